import pytest

from rules import IllegalMove
from rules.amyitis import GAME
from rules.amyitis.components import Good
from rules.language import Language
from rules.notation import exact_fits
from rules.suite import read
from tests.sets import edited, mistakes, options


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ('"Babylon" }', '"Babylon", wants = "salt" }', "[ring] › cities › Babylon"),
        ('"Mari", wants = "barley"', '"Mari"', "[ring] › cities › Mari"),
        ('"Mari", wants = "barley"', '"Mari", wants = "wine"', "[ring] › cities › Mari › wants"),
        ('"Mari"', '"UR"', "[ring] › cities › UR"),
        ('"Mari"', '"Ur Kasdim"', "[ring] › cities › Ur"),
        ('"Mari"', '"Khyber Pass"', "[ring] › cities › Khyber Pass"),
        ('"banker", "caravaneer"]', '"banker", "banker"]', "[ring] › cities › Susa › cards"),
        ('[{ quality = 1 }, { quality = 2, extra = "palm" }],', "", "[plants] › dealt"),
        ("camels = 1, talents = 2", "camels = 2, talents = 2", "[tiles] › others › #19"),
        ("banker = [1, 1, 1]", "banker = [1, 1]", "[supply] › lines › 2 › banker"),
        ("steps = [0, 2, 4]", "steps = [1, 2, 4]", "[court] › caravaneer_steps"),
        ("tiles = 7", "tiles = 2", "[ending] › favours › 2 › tiles"),
    ],
)
def test_what_the_rules_cannot_use_is_named_by_its_place(old, new, place):
    assert [told.split("`")[1] for told in mistakes(edited("amyitis", old, new))] == [place]


def test_too_few_tiles_of_a_quality_are_counted():
    edit = "quality = 3, points = 8", "quality = 2, points = 8"
    assert mistakes(edited("amyitis", *edit, *edit)) == [
        "`[tiles] › others › quality = 3`: The game needs 3, and here are 2. Add 1."
    ]


def travelling(*edits):
    state = GAME.setup(2, 1, options("amyitis", *edits))
    state.player.camels, state.player.goods = 9, [Good.BARLEY]
    return state


@pytest.mark.parametrize("typed", ["caravan são tomé", "caravan sao", "go to Sao Tome", "São Tomé"])
def test_a_clubs_city_can_be_typed(typed):
    assert read(GAME, travelling('"Susa"', '"São Tomé"'), typed).move == "caravan sao tome"


def test_a_city_out_of_reach_is_never_read_as_short_for_another():
    state = travelling('"Susa"', '"Marib"')
    assert exact_fits(GAME, state, "caravan mari", GAME.choices(state)) == []
    with pytest.raises(IllegalMove, match="Mari"):
        read(GAME, state, "caravan mari")


def test_only_our_own_names_are_translated():
    class Shouting:
        def gettext(self, message):
            return message.upper() if message in ("Babylon", "Board") else message

    state = travelling('"Susa"', '"Board"')
    state.caravan.at = 1
    names = [choice.name for choice in GAME.choices(state)]
    shown = {name.render(Language("de", Shouting())) for name in names}
    assert {"Go to BABYLON", "Go to Board"} <= shown
