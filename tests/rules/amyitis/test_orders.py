import pytest

from rules.amyitis import GAME
from rules.amyitis.components import Row
from tests.rules.amyitis.positions import (
    BLACK,
    WHITE,
    finish_round,
    give,
    hold_procession,
    moves,
    play,
    table,
)
from tests.tables import Table


def orders(state, seat):
    return {order.key: order for order in GAME.orders(GAME.view(state, seat))}


def answer(state, key):
    return next(move for move in orders(state, state.active)[key].moves if move in moves(state))


def test_routine_orders_answer_every_question_that_closes_a_round_and_no_other():
    for state in Table("amyitis", 3).positions()[:300]:
        routine = [order for order in orders(state, state.active).values() if order.routine]
        answered = {move for order in routine for move in order.moves} & set(moves(state))
        assert bool(answered) == (state.player.passed and state.step != "swap for")


def test_an_order_to_pass_holds_for_one_round():
    state = table()
    order = orders(state, BLACK)["pass"]
    assert (order.moves, order.routine) == (("pass",), False)
    play(state, "pass")
    assert "pass" not in orders(state, WHITE)
    finish_round(state)
    assert orders(state, BLACK)["pass"].condition != order.condition


@pytest.mark.parametrize(("worked", "move"), [(3, "reap top salt"), (4, "reap bottom wine")])
def test_tammouzs_order_takes_wine_before_its_own_row(worked, move):
    state = table()
    state.fields[Row.BOTTOM] = [BLACK] * worked
    hold_procession(state, tammouz=[WHITE])
    assert answer(state, "tammouz-top") == move


@pytest.mark.parametrize(
    ("goods", "good"), [("barley salt salt", "salt"), ("palm wine wine", "palm")]
)
def test_the_discard_order_sheds_doubles_first_and_wine_last(goods, good):
    state = table()
    give(state, WHITE, goods)
    hold_procession(state)
    assert answer(state, "discard") == f"discard {good}"
