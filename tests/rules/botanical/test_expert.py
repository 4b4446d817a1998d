"""Moves that `expert` must not make."""

from rules.botanical import GAME
from rules.botanical.state import Phase
from rules.search.analysis import expert_player
from tests.rules.botanical.positions import position


def test_it_adds_no_plant_to_a_full_hand_that_has_nowhere_to_go():
    hand = ["purple autumn aster", "red climbing rose", "red patio rose", "pink climbing rose"]
    state = position(hand=hand)
    state.phase = Phase.DRAW
    tried = GAME.expertise.shortlist(state, GAME.choices(state))
    assert {choice.move for choice in tried} == {"draw path", "draw amenity", "redraw"}
    assert expert_player(GAME, GAME.view(state, 0))[0] == "draw path"
