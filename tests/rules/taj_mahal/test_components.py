"""The box, and the set-up."""

from collections import Counter

import pytest

from rules.taj_mahal import GAME
from rules.taj_mahal.components import EDITION, SUITS, Bonus, Colour, Good, components

BOX = components(EDITION)
LAND = BOX.map


@pytest.mark.parametrize("suit", SUITS)
def test_a_suit_is_21_cards_of_two_symbols(suit):
    faces = [card.symbols for card in BOX.deck if card.colour is suit]
    assert [len(face) for face in faces] == [2] * 21
    symbols = Counter(symbol for face in faces for symbol in face)
    assert symbols == {
        "elephant": 18,
        "mogul": 4,
        "vizier": 5,
        "general": 5,
        "monk": 5,
        "princess": 5,
    }
    assert [face for face in faces if face[0] == face[1]] == [("elephant", "elephant")] * 2
    assert faces.count(("elephant", "mogul")) == 2


def test_each_pair_without_an_elephant_occurs_twice_in_the_deck():
    pairs = Counter(card.symbols for card in BOX.deck if len(card.symbols) == 2)
    assert [copies for pair, copies in pairs.items() if "elephant" not in pair] == [2] * 10


def test_red_is_paired_like_yellow_and_green_like_violet():
    red, yellow, green, violet = (
        {card.symbols for card in BOX.deck if card.colour is suit} for suit in SUITS
    )
    assert red == yellow != green == violet
    assert ("mogul", "vizier") in red - green


def test_the_twelve_white_cards_are_seven_elephants_and_one_of_each_other_symbol():
    whites = Counter(card.symbols for card in BOX.deck if card.colour is Colour.WHITE)
    assert whites.pop(("elephant",)) == 7
    assert whites == {(s,): 1 for s in ("mogul", "vizier", "general", "monk", "princess")}
    assert len(BOX.deck) == 96


def test_the_bonus_tiles_are_two_of_each_good_four_of_two_points_and_three_cards():
    goods = {Bonus(good=good): 2 for good in Good}
    assert Counter(BOX.bonuses.tiles) == {**goods, Bonus(points=2): 4, Bonus(): 3}


def test_only_the_first_province_tile_has_a_single_good():
    assert [len(BOX.goods(visit)) for visit in range(1, 13)] == [1] + [2] * 11


def test_there_are_49_cities_in_twelve_provinces_and_16_are_fortresses():
    sizes = {province.name: len(province.cities) for province in LAND.provinces}
    assert sizes.pop("Agra") == 5
    assert list(sizes.values()) == [4] * 11
    assert len(LAND.province_of) == 49
    fortified = Counter(LAND.province_of[city].name for city in set(BOX.fortresses))
    assert sorted(fortified.values()) == [1] * 8 + [2] * 4


def test_each_province_has_a_ring_of_roads_and_every_city_two_to_four_roads():
    for city, province in LAND.province_of.items():
        assert len(LAND.neighbours[city] & set(province.cities)) == 2
        assert len(LAND.neighbours[city]) <= 4
    assert sum(LAND.province_of[a] != LAND.province_of[b] for a, b in LAND.roads) == 30


def test_roads_lead_from_agra_to_every_city():
    reached = {"Agra"}
    for _ in LAND.province_of:
        reached |= {end for city in reached for end in LAND.neighbours[city]}
    assert len(reached) == 49


@pytest.mark.parametrize(("players", "supply"), [(3, 5), (4, 7), (5, 9)])
def test_everyone_is_dealt_six_cards_and_the_supply_is_one_short_of_two_each(players, supply):
    state = GAME.setup(players, 1)
    assert [len(player.hand) for player in state.players] == [6] * players
    assert len(state.visit.supply) == supply
    assert state.scores == (0,) * players


def test_the_route_and_the_bonus_tiles_are_shuffled_but_agra_is_last_and_has_four_points():
    one, other = (GAME.view(GAME.setup(3, seed), None) for seed in (1, 2))
    assert one.route != other.route
    assert one.bonuses != other.bonuses
    for view in (one, other):
        assert set(view.route) == set(LAND.provinces)
        assert view.route[11].name == "Agra"
        assert set(view.bonuses) == set(BOX.fortresses)
        assert view.bonuses["Agra"] == Bonus(points=4)


def test_every_city_has_its_own_code_made_of_its_visit_and_a_letter():
    codes = GAME.view(GAME.setup(3, 1), None).codes
    assert len(set(codes.values())) == 49
    assert (codes["Mathura"], codes["Bayana"]) == ("12a", "12e")
