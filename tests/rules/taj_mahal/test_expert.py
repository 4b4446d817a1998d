"""Moves that `expert` must not make, or miss."""

import pytest

from rules.search.analysis import expert_player
from rules.taj_mahal import GAME
from rules.taj_mahal.components import Special
from tests.rules.taj_mahal.positions import last_one_in, position


def turn(state):
    return expert_player(GAME, GAME.view(state, state.active))


@pytest.mark.parametrize("visit", [2, 8, 12])
def test_the_last_one_in_spends_no_card_on_what_is_already_won(visit):
    hand = ["red elephant monk"] * 2 + ["red elephant elephant"] * 2 + ["green mogul monk"] * 4
    state = position(hand, visit=visit)
    last_one_in(state, "red elephant monk")
    assert turn(state)[0] == "withdraw"


def test_but_spends_one_to_carry_the_two_points():
    state = position(["red elephant monk"] * 2 + ["green mogul monk"] * 4, visit=12)
    last_one_in(state, "red elephant monk")
    state.players[0].specials = [Special.POINTS]
    assert turn(state)[:3] == ["play red elephant monk", "add special points", "withdraw"]
