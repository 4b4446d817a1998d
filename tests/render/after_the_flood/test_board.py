"""What the board and its words show."""

import pytest
from PIL import ImageChops

from render.after_the_flood import ARTIST, pictures
from render.after_the_flood.geography import CENTRES, SUMER_SIGN
from render.artist import Scene
from rules.after_the_flood import GAME
from rules.after_the_flood.components import Place
from rules.after_the_flood.pieces import Battle, Stage
from tests.render.test_every_artist import LONG_NAMES, assert_fit_to_be_inline, assert_legible
from tests.rules.after_the_flood.positions import (
    NAMES,
    all_pass,
    employ,
    hold,
    load_dice,
    play,
    reign,
    settle,
    table,
)


def scene(state, **extras):
    return Scene(GAME.view(state, 0), NAMES, **extras)


def written(state):
    return {writing.text for writing in ARTIST.board(scene(state)).writing}


@pytest.mark.parametrize(
    ("place", "change"),
    [
        ("ur", lambda state: settle(state, 1, "ur")),
        ("umma", lambda state: settle(state, 0, "umma", improved=True)),
        ("egypt", lambda state: state.players[2].placed.update(egypt=1)),
        ("elam", lambda state: reign(state, 0, elam=2)),
    ],
)
def test_a_change_is_drawn_and_marked_where_it_happened(place, change):
    state = table()
    settle(state, 0, "umma")
    reign(state, 0, elam=1)
    before = scene(state)
    change(state)
    plain = ARTIST.board(scene(state)).image
    x, y = CENTRES[place]
    nearby = x - 90, y - 80, x + 90, y + 80
    for other in (before, scene(state, before=before.view)):
        assert ImageChops.difference(plain, ARTIST.board(other).image).crop(nearby).getbbox()


def test_the_board_shows_the_improvement_table_in_force():
    assert {"14", "20"} <= written(table(improvement_points="4-20"))
    assert {"13", "18"} <= written(table())


def test_the_board_says_who_won():
    state = table(era=5)
    all_pass(state)
    assert "Wins the match." in written(state)
    assert "Asha wins." in str(ARTIST.text(scene(state)))


def test_a_crowded_board_stays_legible_and_its_words_fit():
    state = table(era=4)
    for seat, player in enumerate(state.players):
        employ(state, seat, **dict.fromkeys(state.box.workplaces, 1) | {"scribes": 2})
        settle(state, seat, *state.box.sumer[seat::3], improved=True)
        reign(state, seat, 12, **dict.fromkeys(state.box.sumer[seat::3], 2))
        hold(state, seat, grain=28, textile=22, wood=4, metal=4, tool=4, oil=2, gold=2, lapis=2)
        player.used_scribes, player.used_toolmakers = 2, 1
        state.award(seat, 188, "cities")
    assert_legible(ARTIST.board(scene(state)))
    assert len(str(ARTIST.text(scene(state)))) <= 3000
    assert len(str(ARTIST.hand_text(scene(state)))) <= 900
    for state.action.stage in Stage:
        crowded = Scene(GAME.view(state, 0), LONG_NAMES[:3])
        for picture in (*ARTIST.panel_pictures(crowded), *ARTIST.post_pictures()):
            assert len(str(picture.describe(crowded))) <= 1024
        assert_fit_to_be_inline(ARTIST.panel_pictures(crowded)[0](crowded))


def test_the_words_give_the_position():
    state = table()
    play(state, "start sumer equip gold done at ur station 2, pass bid oil done")
    words = str(ARTIST.text(scene(state)))
    assert "Empire: Sumer. Available armies: 1. Equipment: value 4.\nArmies: Ur 2." in words
    assert "Passed with a bid of 3." in words
    assert str(ARTIST.headline(scene(state).view)) == "Era 1 of 5 · Actions with a fee"


def test_the_words_say_what_touches_the_regions_in_question():
    state = table()
    assert "Akkad: Babylon." in str(ARTIST.text(scene(state)))
    reign(state, 0, 3, eridu=1)
    play(state, "expand")
    assert str(ARTIST.text(scene(state))).splitlines()[-3:] == [
        "Eridu: Ur, Lagash.",
        "Ur: Uruk, Umma, Lagash, Eridu.",
        "Lagash: Umma, Elam, Ur, Eridu.",
    ]
    assert len(str(pictures.BORDERS.describe(scene(state))).splitlines()) == 1 + 21  # no Dilmun


def test_the_market_gives_a_goods_value_by_that_name():
    assert "Wood: value 2" in str(pictures.MARKET.describe(scene(table())))


def test_the_dice_are_under_the_map_until_the_next_step():
    state = table()
    reign(state, 1, umma=2)
    reign(state, 0, 6, ur=1)
    load_dice(state, 8, 6, 7)
    play(state, "expand attack umma risk 3")
    _, dice = ARTIST.panel_pictures(scene(state))
    shown = [writing.text for writing in dice(scene(state)).writing]
    assert shown == ["Umma", "need 7+", "8: hit", "6: miss", "7: hit"]
    play(state, "into uruk")
    assert ARTIST.panel_pictures(scene(state)) == (pictures.MAP,)


def test_the_longest_fight_still_fits_its_strip():
    state = table()
    state.action.battle = Battle(Place.SHURUPPAK, 7, ((1, 2),) * 19 + ((6, 6),))
    assert_fit_to_be_inline(pictures.DICE(scene(state)))


def test_sumer_is_named_on_its_sign():
    left, top, right, bottom = SUMER_SIGN
    writing = ARTIST.board(scene(table())).writing
    inside = [
        w for w in writing if left < w.box[0] < right and top < (w.box[1] + w.box[3]) / 2 < bottom
    ]
    assert [each.text.lower() for each in inside] == ["sumer"]
