from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.botanical import GAME
from rules.botanical.components import EDITION, PLANT_PILES, Pile, Species, components
from rules.botanical.grid import cell_name, cell_named
from rules.botanical.names import MONTHS, name_of, special_rules
from tests.rules.botanical.positions import CARDS

BOX = components(EDITION)
PLANTS = [CARDS[name] for pile in PLANT_PILES for name in BOX.piles[pile]]


def test_there_are_four_piles_of_24_plants_and_20_amenities():
    assert [len(BOX.piles[pile]) for pile in Pile] == [24, 24, 24, 24, 20]
    assert BOX.piles[Pile.AMENITY].count("trellis") == 3


def test_every_plant_has_a_colour_and_a_species_and_no_amenity_has_either():
    assert all(plant.colour and plant.species for plant in PLANTS)
    assert {plant.species for plant in PLANTS} == set(Species)
    assert not any(CARDS[name].colour or CARDS[name].species for name in BOX.piles[Pile.AMENITY])


def test_at_least_15_in_100_plants_are_in_season_in_every_month():
    in_season = Counter(month for plant in PLANTS for month in plant.season)
    assert min(in_season[month] for month in MONTHS) >= 0.15 * len(PLANTS)


def test_a_season_may_run_through_the_new_year():
    assert CARDS["white winter hellebore"].season == (12, 1, 2, 3)


def test_every_bonus_is_for_something_in_the_box():
    for bonus in {card.bonus for card in CARDS.values() if card.bonus}:
        assert any(card.counts_as(bonus.beside) for card in CARDS.values())


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("red giant sunflower", ["Sun only", "−3 out of season"]),
        ("purple meadow crocus", ["Needs no path", "+1 per grass"]),
        ("red climbing rose", ["+2 beside trellis"]),
        ("bench", ["+2 beside tree"]),
        ("red patio rose", []),
    ],
)
def test_a_cards_text_states_each_of_its_rules(name, rules):
    assert [str(rule) for rule in special_rules(CARDS[name], CARDS)] == rules


def test_in_english_a_card_is_shown_as_it_is_typed():
    assert [str(name_of(card)) for card in CARDS.values()] == list(CARDS)


def test_a_plants_icon_is_of_its_own_colour():
    assert all(name_of(plant).icon == f"garden_{plant.colour}" for plant in PLANTS)


@pytest.mark.parametrize("players", GAME.player_counts)
def test_each_grade_takes_more_than_the_last(players):
    floors = BOX.grade_floors[players]
    assert list(floors) == sorted(set(floors))


@pytest.mark.parametrize(
    ("cell", "name"),
    [((0, 0), "a50"), ((-1, 2), "c49"), ((-50, 25), "z0"), ((-51, 26), "aa01"), ((70, 1), "b120")],
)
def test_cells_are_named_without_a_minus_sign(cell, name):
    assert cell_name(cell) == name


@given(st.tuples(st.integers(-500, 500), st.integers(0, 500)))
def test_a_cells_name_leads_back_to_it(cell):
    assert cell_named(cell_name(cell)) == cell
