"""The board and the set-up, against the published figures."""

import json
import re

import pytest

from rules.after_the_flood import GAME
from rules.after_the_flood.components import EDITION, Good, components
from rules.box import pages
from tests.rules.after_the_flood.positions import held, placed

BOX = components(EDITION)
PLACES = BOX.map.places

BORDERS = {
    "sippar": "amorites assyria babylon",
    "babylon": "amorites assyria kassites sippar nippur shuruppak",
    "nippur": "babylon kassites guti umma shuruppak",
    "shuruppak": "babylon nippur umma uruk",
    "umma": "nippur guti elam lagash ur uruk shuruppak",
    "uruk": "shuruppak umma ur",
    "ur": "uruk umma lagash eridu",
    "lagash": "umma elam ur eridu",
    "eridu": "ur lagash",
    "hittites": "mittani amorites",
    "amorites": "egypt hittites mittani assyria sippar babylon",
    "assyria": "amorites mittani kassites sippar babylon",
}


def test_the_map_has_22_regions_31_borders_and_4_one_way_links():
    links = {(place, other) for place, site in PLACES.items() for other in site.exits}
    one_way = {(a, b) for a, b in links if (b, a) not in links}
    assert len(PLACES) == 22 + 4
    assert len(BOX.sumer) == 9
    assert len(links - one_way) == 2 * 31
    assert one_way == {
        ("chaldea", "ur"),
        ("akkad", "babylon"),
        ("isin", "shuruppak"),
        ("larsa", "uruk"),
    }
    for place, neighbours in BORDERS.items():
        assert set(PLACES[place].exits) == set(neighbours.split())


def test_the_final_majorities_are_worth_37():
    worth = {
        4: {"weaving", "amorites", "egypt", "kassites"},
        3: {"irrigation", "hittites", "mittani", "elam", "chaldea"},
        2: {"assyria", "guti", "dilmun"},
    }
    assert sum(site.points for site in PLACES.values()) == 37
    for points, places in worth.items():
        assert {place for place, site in PLACES.items() if site.points == points} == places


@pytest.mark.parametrize(
    ("good", "value", "price", "sellers"),
    [
        ("grain", 1, "", ""),
        ("textile", 2, "", ""),
        ("wood", 2, "grain textile tool", "mittani amorites dilmun"),
        ("metal", 2, "grain textile tool", "hittites mittani elam dilmun"),
        ("tool", 3, "", ""),
        ("oil", 3, "textile tool", "amorites chaldea dilmun"),
        ("gold", 4, "textile tool oil", "egypt dilmun"),
        ("lapis", 5, "tool oil gold", "kassites"),
    ],
)
def test_each_good_has_its_value_price_and_sellers(good, value, price, sellers):
    assert BOX.value(Good(good)) == value
    assert list(BOX.market.goods[good].price) == price.split()
    assert {place for place, site in PLACES.items() if good in site.sells} == set(sellers.split())


def test_fifteen_empires_rise_over_five_eras():
    assert [{e.name: e.armies for e in era} for era in BOX.history.empires] == [
        {"akkad": 10, "guti": 8, "sumer": 3},
        {"amorites": 10, "isin": 5, "larsa": 5},
        {"mittani": 10, "egypt": 5, "sumer": 3},
        {"hittites": 10, "kassites": 10, "egypt": 10},
        {"elam": 8, "assyria": 12, "chaldea": 8},
    ]


def test_everyone_first_acts_with_their_starting_goods_and_one_income():
    state = GAME.setup(3, 1)
    goods = {"grain": 5, "textile": 3, "wood": 1, "metal": 1, "tool": 1, "oil": 1, "gold": 1}
    for seat, player in enumerate(state.players):
        assert held(state, seat) == goods
        assert (player.workers, player.reserve, player.armies) == (10, 13, 0)
    assert placed(state, "irrigation") == placed(state, "weaving") == [1, 1, 1]
    assert not state.cities
    assert not state.garrisons


def test_the_first_turn_order_is_random():
    states = [GAME.setup(3, seed) for seed in range(40)]
    assert len({tuple(state.order) for state in states}) == 6
    assert all(state.active == state.order[0] for state in states)


@pytest.mark.parametrize(
    ("option", "points"), [("3-18", [3, 6, 9, 13, 18]), ("4-20", [4, 7, 10, 14, 20])]
)
def test_the_rules_pages_show_the_improvement_table_in_force(option, points):
    page = next(p for p in pages(GAME, {"improvement_points": option}) if p.title == "Cities")
    assert [int(number) for number in re.findall(r": (\d+) points", page.text)] == points


def test_a_saved_ledger_with_english_names_loads_with_keys():
    state = GAME.setup(3, 1)
    state.award(1, 13, "cities")
    saved = json.loads(GAME.dump(state))
    saved["format"] = 1
    saved["state"]["ledger"] = [
        {"Empires": 0, "Nippur": 0, "Cities": points, "Majorities": 0} for points in (0, 13, 0)
    ]
    assert GAME.load(json.dumps(saved).encode()) == state
    assert set(state.ledger[0]) == set(GAME.sources)


def test_the_box_holds_the_published_numbers_of_pieces():
    assert (BOX.pieces.workers, BOX.pieces.armies, BOX.pieces.cities) == (25, 20, 4)
    assert BOX.market.bank == {"wood": 12, "metal": 12, "tool": 12, "oil": 7, "gold": 7, "lapis": 7}
