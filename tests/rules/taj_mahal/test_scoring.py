"""Goods, links and the last hand."""

from rules.taj_mahal import GAME
from rules.taj_mahal.components import Bonus, Good, Special
from rules.taj_mahal.scoring import hand_points
from rules.taj_mahal.state import Player
from tests.rules.taj_mahal.positions import (
    cards,
    finish_visit,
    give_palaces,
    last_one_in,
    leave,
    position,
)


def palace_score(sites, mine=(), crowned=(), rival=(), face="red general monk"):
    """For building in Ajmer: a is Bikaner, b Amber, c Chittor and d Jodhpur."""
    state = position([face])
    give_palaces(state, 0, *mine)
    give_palaces(state, 0, *crowned, crowned=True)
    give_palaces(state, 1, *rival)
    last_one_in(state, face)
    leave(state, *sites)
    return state.ledger[0]["palaces"]


def test_tea_gems_and_spice_score_eight_beside_four_tea_a_gem_and_a_rice():
    state = position(["red elephant monk"], visit=5)
    state.players[0].goods = [Good.TEA] * 4 + [Good.GEMS, Good.RICE]
    state.bonuses = {"Chittor": Bonus(good=Good.SPICE)}
    last_one_in(state, "red elephant monk")
    leave(state, "palace 5c")
    assert state.ledger[0]["goods"] == 8
    assert len(state.players[0].goods) == 9


def test_two_spices_score_nine_beside_three():
    state = position(["red general monk"], province="Sindh")
    state.players[0].goods = [Good.SPICE] * 3
    state.bonuses = dict.fromkeys(["Umarkot", "Thatta"], Bonus(good=Good.SPICE))
    last_one_in(state, "red general monk")
    leave(state, "palace 1c", "palace 1d")
    assert state.ledger[0]["goods"] == 9


def test_one_palace_unlinked_and_one_linked_to_three_provinces_score_four():
    chain = ["Mathura", "Hisar", "Sirhind", "Kishtwar"]
    assert palace_score(["palace 1d", "palace 1b"], mine=chain) == 4


def test_any_number_of_unlinked_palaces_scores_one():
    assert palace_score(["palace 1a", "palace 1b"]) == 1


def test_no_palace_scores_nothing_whatever_stands_next_door():
    assert palace_score([], mine=["Mathura"], face="red elephant elephant") == 0


def test_a_province_reached_twice_counts_once():
    assert palace_score(["palace 1a", "palace 1b"], mine=["Lahore", "Jalandhar"]) == 2


def test_links_from_different_palaces_add_up():
    assert palace_score(["palace 1b", "palace 1d"], mine=["Mathura", "Sukkur"]) == 3


def test_a_chain_back_into_this_province_does_not_count_it_again():
    assert palace_score(["palace 1b", "palace 1c"], mine=["Mathura", "Bayana"]) == 2


def test_an_empty_city_or_a_rival_s_palace_breaks_a_chain():
    sites = ["palace 1b", "palace 1d"]
    assert palace_score(sites, mine=["Hisar"]) == 1
    assert palace_score(sites, mine=["Hisar"], rival=["Mathura"]) == 1


def test_a_chain_cannot_pass_through_an_empty_city_of_this_province():
    assert palace_score(["palace 1a", "palace 1b"], mine=["Sukkur"]) == 1


def test_an_old_crown_palace_links_through_a_city_shared_with_a_rival():
    sites = ["palace 1b", "palace 1d"]
    assert palace_score(sites, mine=["Hisar"], crowned=["Mathura"], rival=["Mathura"]) == 3


def test_the_crown_palace_alone_scores_the_point_and_its_links():
    assert palace_score(["crown 1b"], mine=["Mathura"], face="red elephant mogul") == 2


def test_two_whites_the_colour_change_and_four_greens_score_seven():
    hand = ["white monk"] * 2 + ["green mogul monk"] * 4 + ["violet mogul monk"] * 2
    assert hand_points(Player(cards(*hand, "red general monk"), [Special.COLOUR_CHANGE])) == 7


def test_only_one_of_two_equally_long_suits_counts():
    assert hand_points(Player(cards(*["green mogul monk", "red general monk"] * 2))) == 2


def test_white_is_not_a_suit():
    assert hand_points(Player(cards(*["white elephant"] * 3, "red general monk"))) == 4


def test_hands_score_after_the_last_picks_and_a_tie_is_shared():
    state = position(visit=12, province="Agra")
    state.deck = cards(*["white elephant"] * 3)
    finish_visit(state)
    assert [points["hand"] for points in state.ledger] == [3, 3, 2]
    assert GAME.result(state).winners == GAME.view(state, None).winners == (0, 1)


def test_a_rival_s_palace_in_this_province_scores_nothing_for_those_who_leave_later():
    state = position()
    give_palaces(state, 1, "Amber")
    leave(state)
    assert state.scores[0] == 0


def test_every_special_in_the_last_hand_scores_one():
    assert hand_points(Player([], specials=list(Special))) == 4


def test_the_last_hand_is_counted_as_the_board_counts_it():
    state = position(visit=12, province="Agra")
    state.players[2].specials = [Special.COLOUR_CHANGE]
    told = finish_visit(state)
    held = GAME.view(state, None).players[2].hand_size
    assert f"Chen ends with {held} cards and 1 special card in hand" in str(told)
