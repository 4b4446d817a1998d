"""The end of a visit, and of the game."""

import pytest

from rules.taj_mahal import GAME
from rules.taj_mahal.components import Bonus, Special, Symbol
from tests.rules.taj_mahal.positions import (
    finish_visit,
    last_one_in,
    leave,
    play,
    position,
)


def about_to_pair(courtier, **where):
    state = position([f"red elephant {courtier}"], **where)
    state.players[0].tiles = [Symbol(courtier)]
    return state


def test_there_are_twelve_visits_in_order_and_the_first_turn_moves_clockwise():
    state = GAME.setup(5, 1)
    route, visited, openers = GAME.view(state, None).route, [], []
    while state.active is not None:
        visited.append(state.province)
        openers.append(state.active)
        finish_visit(state)
    assert tuple(visited) == route
    assert openers == [0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1]


def test_a_new_visit_has_a_full_court_and_a_new_supply():
    state = position(["red mogul vizier"])
    last_one_in(state, "red mogul vizier")
    leave(state)
    assert state.visit.claimed == {}
    assert state.visit.still_in == [0, 1, 2]
    assert len(state.visit.supply) == 5
    assert len(state.palaces) == 2


def test_unclaimed_goods_and_bonus_tiles_leave_the_game_and_no_reward_piles_up():
    state = position([], ["red elephant monk"])
    state.bonuses = {"Chittor": Bonus(points=2), "Agra": Bonus(points=4)}
    assert "Nobody wins the goods of Ajmer." in finish_visit(state)
    assert list(state.bonuses) == ["Agra"]
    play(state, "red elephant monk")
    leave(state)
    leave(state)
    assert leave(state)[0] == "Bruno withdraws and wins Elephant and Monk."
    assert (state.players[1].goods, state.players[1].tiles) == (["rice", "tea"], ["monk"])


@pytest.mark.parametrize(
    ("courtier", "special"),
    [
        ("vizier", Special.MOGUL),
        ("general", Special.ELEPHANT),
        ("monk", Special.COLOUR_CHANGE),
        ("princess", Special.POINTS),
    ],
)
def test_two_like_tiles_buy_their_special(courtier, special):
    state = about_to_pair(courtier)
    play(state, f"red elephant {courtier}")
    finish_visit(state)
    assert (state.players[0].tiles, state.players[0].specials) == ([], [special])


def test_unlike_tiles_buy_nothing():
    state = position(["red general monk"])
    play(state, "red general monk")
    finish_visit(state)
    assert (state.players[0].tiles, state.players[0].specials) == (["general", "monk"], [])


def test_a_special_is_taken_from_its_holder_only_when_the_visit_ends():
    state = about_to_pair("princess")
    state.players[1].hand = list(state.players[0].hand)
    state.players[1].specials = [Special.POINTS]
    state.visit.displays[0].cards, state.players[0].hand = state.players[0].hand, []
    leave(state)
    play(state, "red elephant princess", "special points")
    told = finish_visit(state)
    assert "Asha returns 2 Princess tiles and takes the card “special +2” from Bruno." in told
    assert [player.specials for player in state.players] == [[Special.POINTS], [], []]


def test_a_holder_who_pairs_again_returns_the_tiles_and_keeps_the_card():
    state = about_to_pair("monk")
    state.players[0].specials = [Special.COLOUR_CHANGE]
    play(state, "red elephant monk")
    finish_visit(state)
    assert (state.players[0].tiles, state.players[0].specials) == ([], [Special.COLOUR_CHANGE])


def test_a_special_bought_in_the_last_visit_scores_in_the_hand_and_agra_scores_four():
    state = about_to_pair("monk", visit=12, province="Agra")
    state.bonuses = {"Agra": state.box.capital.bonus}
    last_one_in(state, "red elephant monk")
    leave(state, "palace 12b")
    assert state.ledger[0] == {
        "goods": 2,
        "palaces": 1,
        "bonus tiles": 4,
        "special card": 0,
        "hand": 2,
    }
    assert GAME.result(state).winners == (0,)


def test_trading_a_pair_leaves_a_player_s_other_tiles():
    state = about_to_pair("monk")
    state.players[0].tiles.append(Symbol.VIZIER)
    last_one_in(state, "red elephant monk")
    leave(state)
    assert state.players[0].tiles == [Symbol.VIZIER]
