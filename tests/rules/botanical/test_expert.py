"""Moves that `expert` must not make."""

import pytest

from rules.botanical import GAME
from rules.botanical.components import Light
from rules.botanical.state import Phase
from rules.search.analysis import expert_player
from tests.rules.botanical.positions import CARDS, position


def test_it_adds_no_plant_to_a_full_hand_that_has_nowhere_to_go():
    hand = ["purple autumn aster", "red climbing rose", "red patio rose", "pink climbing rose"]
    state = position(hand=hand)
    state.phase = Phase.DRAW
    tried = GAME.expertise.shortlist(state, GAME.choices(state))
    assert {choice.move for choice in tried} == {"draw path", "draw amenity", "redraw"}
    assert expert_player(GAME, GAME.view(state, 0))[0] == "draw path"


@pytest.mark.parametrize(("tree", "stuck"), [("", True), ("red silver holly", False)])
def test_a_path_in_hand_is_enough_only_if_it_makes_room_for_a_card(tree, stuck):
    hand = [name for name, card in CARDS.items() if card.light is Light.SHADE][:4]
    state = position(hand=[*hand, *filter(None, [tree])], paths=1)
    state.phase = Phase.DRAW
    tried = GAME.expertise.shortlist(state, GAME.choices(state))
    assert ("draw small" not in {choice.move for choice in tried}) == stuck
