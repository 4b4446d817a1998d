"""What a plan is built on, in every game."""

from itertools import pairwise

import pytest
from longtable_pearls.game import GAME as PEARLS

from rules import GAMES
from rules.chance import Chance
from rules.coaching import plans
from rules.coaching.plans import Proviso
from rules.game import clone
from tests.tables import each_table


def saved_positions(table, most):
    """Those at which a match can rest: after a turn, or after a draw or a roll."""
    states = table.positions()
    pairs = pairwise(states[:-1])
    saved = [now for then, now in pairs if (now.turn, now.chance) != (then.turn, then.chance)]
    return [states[0], *saved[:: 1 + len(saved) // most]]


@each_table
def test_a_made_up_position_looks_like_the_view_and_tells_no_secret(table):
    game = table.game
    for number, state in enumerate(saved_positions(table, 8)):
        seat = number % table.players
        view, other = game.view(state, seat), clone(state)
        table.audit.change_secrets(other, seat, Chance("other"))
        other.chance = Chance("other luck")
        imagined = plans.made_up(game, view)
        assert game.view(imagined, seat) == view
        assert plans.made_up(game, game.view(other, seat)) == imagined
        assert game.choices(imagined)


@each_table
def test_moves_that_need_no_luck_lead_to_the_position_that_was_planned(table):
    game = table.game
    for state in saved_positions(table, 8):
        seat = state.active
        imagined, luck = plans.made_up(game, game.view(state, seat)), clone(state.chance)
        while state.active == seat:
            move = game.choices(state)[-1].move
            game.apply(state, move)
            game.apply(imagined, move)
            if state.chance != luck or state.active is None:
                break
            assert plans.digest(game.view(imagined, seat)) == plans.digest(game.view(state, seat))


def holding(*hand):
    state = PEARLS.setup(2, 1)
    state.hands[0] = list(hand)
    return PEARLS.view(state, 0)


def test_only_a_rivals_hand_is_made_up():
    assert [plans.holds_secrets(PEARLS, holding(3), seat) for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize(
    ("hand", "proviso", "why"),
    [
        ((2, 2), Proviso(), None),
        ((2, 3), Proviso(), "The step `sell 2` may no longer be allowed."),
        ((2, 2), Proviso(points=6), None),
        ((2, 2), Proviso(points=7), "It would now score 6 points, not 7."),
        ((2, 2), Proviso(position=plans.digest(holding(2, 2))), None),
        (
            (2, 2, 3),
            Proviso(position=plans.digest(holding(2, 2))),
            "The position is not the one that you planned for.",
        ),
    ],
)
def test_a_proviso(hand, proviso, why):
    unmet = plans.unmet(PEARLS, holding(*hand), ["sell 2", "sell 2", "done"], proviso)
    assert (unmet and str(unmet)) == why


def test_a_sure_turn_stops_at_its_end():
    assert plans.sure_part(PEARLS, holding(3), ["sell 3", "done", "dive"]) == (
        ["sell 3", "done"],
        3,
    )


def test_a_sure_turn_stops_before_a_card_that_was_only_made_up():
    game = GAMES["botanical"]
    view = game.view(game.setup(2, 1), 0)
    state = plans.made_up(game, view)
    before = ["draw amenity", "lay flat path", "at b52"]
    for move in before:
        game.apply(state, move)
    drawn = state.hands[0].cards[-1]
    pick = next(choice.move for choice in game.choices(state) if drawn in choice.move)
    assert plans.sure_part(game, view, [*before, pick]).moves == before
