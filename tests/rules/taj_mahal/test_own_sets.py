"""A club's own map and cards."""

import pytest

from rules.box import pages
from rules.sets import files
from rules.suite import read
from rules.taj_mahal import GAME
from rules.taj_mahal.components import Bonus, Card
from tests.maps import EXAMPLE, random_map
from tests.rules.taj_mahal.audit import check_pieces
from tests.rules.taj_mahal.positions import cards, finish_visit, give_palaces, make
from tests.sets import edited, mistakes, options
from tests.tables import Table

KABUL = "[map] › provinces › Kabul › cities"


def building(chosen, province):
    """Seat 0 is about to build two palaces there."""
    state = GAME.setup(3, 1, chosen)
    place = [each.name for each in state.box.map.provinces].index(province)
    state.route.remove(place)
    state.route.insert(0, place)
    state.visit.displays[0].cards = cards("red general monk")
    make(state, "withdraw")
    return state


@pytest.mark.parametrize(
    ("old", "new", "place", "said"),
    [
        ('["Baramulla"]', '["Baramula"]', f"{KABUL} › Jalalabad › roads", "mean `Baramulla`?"),
        ('["Baramulla"]', '["Paris"]', f"{KABUL} › Jalalabad › roads", "no city `Paris`"),
        ('["Baramulla"]', '["JALALABAD"]', f"{KABUL} › Jalalabad › roads", "to itself"),
        (
            'name = "Kabul"\n',
            'name = "Kabul"\nring = false\n',
            f"{KABUL} › Kabul › roads",
            "No road",
        ),
        ("[286, 112]", "[2860, 112]", f"{KABUL} › Jalalabad › at", "far from the others"),
        ("[286, 112]", "[150, 68]", f"{KABUL} › Jalalabad › at", "same place as `Kabul`"),
        ("[286, 112]", "[440, 90]", f"{KABUL} › Jalalabad › at", "`Kashmir` lies between"),
        ("[286, 112]", "[286]", f"{KABUL} › Jalalabad › at", "exactly 2"),
        ('"Jalalabad"', '"kabul"', "[map] › cities › kabul", "could also mean `Kabul`"),
        ('"Jalalabad"', '"Crown Hill"', "[map] › cities › Crown Hill", "the word `crown`"),
        ('name = "Kashmir"', 'name = "KABUL"', "[map] › provinces", "here twice"),
        ('    { name = "Jalalabad"', "#", KABUL, "from 4 to 6"),
        ("[286, 112]", "[286, 112], fortress = true", "[bonuses] › tiles", "Add 1."),
        ("[150, 68], fortress = true", "[150, 68]", "[bonuses] › tiles", "Remove 1."),
        ("{}, {}, {}", '{}, {}, { good = "tea", points = 1 }', "[bonuses] › tiles › #15", "both"),
        ('city = "Agra"', 'city = "Agar"', "[capital] › city", "mean `Agra`?"),
        ('    ["rice"],\n', "", "[province_tiles] › goods", "needs 12, and here are 11"),
        ('["red", "yellow"]', '["red", "white"]', "[pairings] › #1 › colours", "[whites]"),
        ('["mogul", "vizier"]', '["mogul"]', "[pairings] › #1 › cards › #1 › symbols", "exactly 2"),
    ],
)
def test_a_mistake_is_named_by_its_place_with_its_fix(old, new, place, said):
    (told,) = mistakes(edited("taj-mahal", old, new))
    assert told.split("`")[1] == place
    assert said in told


def test_a_deck_must_fill_five_hands_and_the_supply():
    few = (
        '[suits]\ncards = []\n[[pairings]]\ncolours = "red"\ncards = [{symbols = ["monk", "monk"]}]'
    )
    (told,) = mistakes(f'game = "taj-mahal"\nname = "Thin"\n{few}')
    assert "needs 39, and here are 13" in told


def test_provinces_that_are_specks_on_their_map_are_refused():
    tables = files.standard_tables(GAME)
    specks = [
        province
        | {
            "cities": [
                city | {"at": [300 * (n % 4) + 20 * (k % 2), 300 * (n // 4) + 20 * (k // 2)]}
                for k, city in enumerate(province["cities"])
            ]
        }
        for n, province in enumerate(tables["map"]["provinces"])
    ]
    with pytest.raises(files.BadSet, match="too close together"):
        files.from_tables(GAME, "Specks", {"map": {"provinces": specks}})


def test_a_road_may_be_written_at_both_its_ends_and_a_card_in_either_order():
    ours = GAME.setup(3, 1).box
    theirs = GAME.setup(
        3,
        1,
        options(
            "taj-mahal",
            *("[392, 84]", '[392, 84], roads = ["jalalabad", "SRINAGAR"]'),
            *('["mogul", "vizier"]', '["Vizier", "Mogul"]', 'city = "Agra"', 'city = "agra"'),
        ),
    ).box
    assert len(theirs.map.roads) == len(ours.map.roads) == 79
    assert theirs.map.neighbours == ours.map.neighbours
    assert (theirs.deck, theirs.fortresses) == (ours.deck, ours.fortresses)
    assert Card.named(["red", "mogul", "vizier"]) in theirs.deck


def test_a_match_visits_each_of_its_provinces_and_ends_at_its_capital():
    state, visited = GAME.setup(3, 1, EXAMPLE), []
    assert state.bonuses["Malé"] == Bonus(points=5)
    while state.active is not None:
        visited.append(state.province.name)
        finish_visit(state)
    assert (len(set(visited)), len(visited), visited[-1]) == (8, 8, "Maldives")


def test_links_follow_the_clubs_roads_and_a_province_need_have_no_ring():
    state = building(EXAMPLE, "Malabar")
    assert state.box.map.neighbours["Goa"] == {"Mangalore", "Surat"}
    give_palaces(state, 0, "Surat", "Diu", "Muscat", "Galle")
    told = make(state, "palace 1a", "palace 1d")
    assert "Asha scores 3 points for building, with links to Gujarat and Oman." in told


@pytest.mark.parametrize("typed", ["palace St. Ägid's", "palace st agids", "build at st agid's"])
def test_a_city_can_be_typed_by_its_own_name(typed):
    state = building(options("taj-mahal", '"Jalalabad"', '"St. Ägid\'s"'), "Kabul")
    assert read(GAME, state, typed).move == "palace 1b"


def test_the_rules_pages_follow_the_set():
    ours, theirs = ("\n".join(page.text for page in pages(GAME, each)) for each in ({}, EXAMPLE))
    assert "12 provinces, and the last is Agra" in ours
    assert "8 provinces, and the last is Maldives" in theirs
    assert "Agra" not in theirs


@pytest.mark.parametrize("seed", range(6))
def test_a_random_map_is_played_to_its_end(seed):
    for state in Table("taj-mahal", 3 + seed % 3, (("components", random_map(seed)),)).positions():
        check_pieces(state)
    assert state.active is None


def test_one_wild_number_on_a_grid_blames_only_its_city():
    corners = (0, 0), (2, 0), (2, 1.5), (0, 1.5)
    provinces = [
        {
            "name": province["name"],
            "cities": [
                {"name": city["name"], "at": [4 * (n % 2) + x, 3 * (n // 2) + y]}
                for city, (x, y) in zip(province["cities"], corners, strict=True)
            ],
        }
        for n, province in enumerate(files.standard_tables(GAME)["map"]["provinces"][:6])
    ]
    provinces[4]["cities"][3]["at"] = [0, 75]  # for 7.5
    with pytest.raises(files.BadSet) as refused:
        files.from_tables(GAME, "Grid", {"map": {"provinces": provinces}})
    assert [each.at[-2] for each in refused.value.mistakes if each.at[-1] == "at"] == ["Thatta"]


def test_one_misspelt_heading_does_not_lose_its_province():
    heading = '[[map.provinces]]\nname = "Sindh"'
    (told,) = mistakes(edited("taj-mahal", heading, heading.replace("provinces", "province")))
    assert told == "`[map] › province`: I don't know this key. Did you mean `provinces`?"


def test_a_line_that_cannot_be_read_is_not_misquoted():
    (told,) = mistakes(edited("taj-mahal", '"Jalalabad"', "Jalalabad"))
    assert '`name = Jalalabad, at = [286, 112], roads = ["Baramulla"]`' in told
