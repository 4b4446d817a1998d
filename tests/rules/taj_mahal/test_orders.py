"""The standing order to withdraw."""

from rules.taj_mahal import GAME
from tests.rules.taj_mahal.positions import finish_visit, leave, moves, position
from tests.tables import Table


def orders(state, seat):
    return GAME.orders(GAME.view(state, seat))


def test_anyone_still_in_can_order_a_withdrawal_which_lapses_with_the_visit():
    state = position()
    leave(state)
    assert orders(state, 0) == []
    (order,) = orders(state, 2)
    assert (order.moves, order.routine) == (("withdraw",), False)
    leave(state)
    assert orders(state, 2)[0].period == order.period == 1
    finish_visit(state)
    assert orders(state, 2)[0].period == 2


def test_an_order_left_at_any_point_can_rank_every_step_of_the_withdrawal():
    rankable, checked = {}, 0
    for state in Table("taj-mahal", 5).positions()[:-1]:
        for seat in state.visit.still_in:
            offered = {choice.move for choice in orders(state, seat)[0].follow_ups}
            key = state.visit.number, seat
            rankable[key] = rankable.get(key, offered) & offered
        if state.visit.withdrawal:
            assert set(moves(state)) <= rankable[state.visit.number, state.active]
            checked += 1
    assert checked >= 60
