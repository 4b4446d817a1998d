"""Moves that `expert` must not make."""

import pytest

from rules.amyitis import GAME
from tests.rules.amyitis.positions import BLACK, WHITE, give, play, table


def tried(state):
    return [choice.move for choice in GAME.expertise.shortlist(state, GAME.choices(state))]


@pytest.mark.parametrize(("goods", "hires"), [("salt", True), ("salt palm", False)])
def test_it_pays_for_no_good_that_it_could_only_discard(goods, hires):
    state = table(2)
    play(state, "hire priest 1, temple marduk")
    state.round.groups = state.round.groups[:1]
    give(state, BLACK, goods, camels=0)
    assert ("hire peasant 1" in tried(state)) == hires


def test_a_good_that_opens_no_new_trade_is_not_worth_paying_for():
    state = table(2)
    play(state, "hire priest 1, temple marduk")
    state.round.groups, state.active = state.round.groups[:1], WHITE
    give(state, WHITE, "wine wine", camels=8)
    assert "hire peasant 1" not in tried(state)
