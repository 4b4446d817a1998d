import pytest

from rules.botanical import GAME, names
from rules.botanical.components import components
from rules.botanical.state import Phase
from rules.box import pages
from rules.suite import read
from tests.sets import edited, mistakes, options

PLANTS, AMENITIES = "[plants] › varieties › ", "[amenities] › designs › "


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ('"patio rose"', '"Ice Plant"', PLANTS + "Ice Plant"),
        ('"patio rose"', '"Dwarf  Tulip"', PLANTS[:-3]),
        ('species = "rose"', 'species = "daisy"', PLANTS + "patio rose › species"),
        ("season = [6, 10]", "season = [6, 13]", PLANTS + "patio rose › season › #2"),
        ('\nbonus = { points = 2, beside = "pond"', '\nbonus = { points = 2, beside = "lake"',
         PLANTS + "mophead hydrangea › bonus › beside"),
        ('"snow crocus"', '"snow crocus"\nlight = "sun"', PLANTS + "snow crocus"),
        ('name = "gazebo"', 'name = "pagoda"', AMENITIES + "pagoda"),
        ('name = "gazebo"', 'name = "Grass"\nart = "pond"', AMENITIES + "Grass"),
        ('name = "gazebo"', 'name = "red patio rose"\nart = "pond"', AMENITIES + "red patio rose"),
        ('name = "gazebo"', 'name = "gazebo"\npenalty = 1', AMENITIES + "gazebo › penalty"),
        ("[55, 61,", "[61, 61,", "[grades] › floors › #1"),
    ],
)  # fmt: skip
def test_what_the_rules_cannot_use_is_named_by_its_place(old, new, place):
    assert [told.split("`")[1] for told in mistakes(edited("botanical", old, new))] == [place]


def test_a_deck_needs_a_card_of_each_size_for_each_player():
    text = edited("botanical").replace('size = "large"', 'size = "wide"')
    assert mistakes(text) == [f"`{PLANTS}size = large`: The game needs 4, and here are 0. Add 4."]


def test_a_new_plant_is_shown_as_written_and_typed_without_its_accents():
    chosen = options("botanical", '"patio rose"', '"Rose Trémière"')
    state = GAME.setup(1, 1, chosen)
    GAME.apply(state, "draw path")
    state.hand.cards, state.phase = ["red rose tremiere"], Phase.LAY
    for move in ("lay flat path", "at b50"):
        GAME.apply(state, move)
    for typed in ("plant red rose trémière", "plant tremiere", "red Rose Trémière"):
        assert read(GAME, state, typed).move == "plant red rose tremiere"
    assert str(names.name_of(state.card("red rose tremiere"))) == "red Rose Trémière"
    assert any("`plant red rose tremiere at c52`" in page.text for page in pages(GAME, chosen))


def test_a_new_amenity_takes_one_of_our_pictures_and_can_earn_a_bonus():
    edits = 'name = "gazebo"', 'name = "Tea House"\nart = "Gazebo"'
    edits += (
        '\nbonus = { points = 2, beside = "pond"',
        '\nbonus = { points = 2, beside = "TEA house"',
    )
    cards = components(options("botanical", *edits)["components"]).cards
    assert names.icon(cards["tea house"]) == "garden_gazebo"
    hydrangea = next(card for name, card in cards.items() if "mophead" in name)
    assert cards["tea house"].counts_as(hydrangea.bonus.beside)
