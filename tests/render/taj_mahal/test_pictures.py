"""What the pictures and texts of Taj Mahal show."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops

from render.artist import Scene
from render.taj_mahal import ARTIST, pieces
from render.taj_mahal.atlas import HEARTS
from render.taj_mahal.icons import icon
from rules.taj_mahal import GAME
from rules.taj_mahal.components import SUITS, Card, Good, Special, Symbol
from tests.render.test_every_artist import assert_fit_to_be_inline, assert_legible
from tests.rules.taj_mahal.positions import cards, finish_visit, leave, play, position
from tests.tables import NAMES


def scene(state, seat=None):
    return Scene(GAME.view(state, seat), NAMES[:3])


def on_a_grey_phone(sprite):
    ground = Image.new("RGBA", sprite.size, "white")
    return Image.alpha_composite(ground, sprite.convert("RGBA")).convert("L").reduce(3)


@pytest.mark.parametrize(
    "sprites",
    [
        lambda: [pieces.palace(seat, 56, crown) for seat in range(5) for crown in (False, True)],
        lambda: [icon(good, 32) for good in Good],
        lambda: [icon(symbol, 48) for symbol in Symbol],
        lambda: [pieces.card(Card(suit, (Symbol.MOGUL, Symbol.MONK)), 70) for suit in SUITS],
    ],
    ids=["palaces", "goods", "symbols", "suits"],
)
def test_pieces_differ_sharply_somewhere_even_small_and_in_greyscale(sprites):
    for one, other in combinations(map(on_a_grey_phone, sprites()), 2):
        assert ImageChops.difference(one, other).getextrema()[1] > 64


def test_a_seat_s_own_view_adds_nothing_to_the_public_pictures():
    state = position(["red general monk", "white monk"])
    for draw in (ARTIST.board, *ARTIST.details.values()):
        assert draw(scene(state, 0)).image == draw(scene(state)).image
    assert ARTIST.text(scene(state, 0)) == ARTIST.text(scene(state))


def test_a_hand_of_one_of_everything_fits_its_picture_and_its_text():
    state = position()
    state.players[0].hand = list(dict.fromkeys(state.box.deck))
    state.players[0].specials = list(Special)
    picture = ARTIST.hand(scene(state, 0))
    assert_legible(picture)
    assert picture.image.height <= 1600
    assert len(ARTIST.hand_text(scene(state, 0))) <= 900


def test_the_hand_s_text_groups_colours_and_counts_copies():
    state = position(["white monk", "red elephant monk", "red mogul vizier", "red elephant monk"])
    state.players[0].specials = [Special.POINTS]
    assert ARTIST.hand_text(scene(state, 0)).splitlines() == [
        "Red: Elephant+Monk ×2, Mogul+Vizier",
        "White: Monk",
        "Special: +2 card",
        "Worth 5 at the end.",
    ]


def test_the_text_says_who_leads_who_has_left_and_who_is_to_move():
    state = position(["red elephant monk"], ["green elephant vizier"])
    play(state, "red elephant monk")
    play(state, "green elephant vizier")
    leave(state)
    text = ARTIST.text(scene(state))
    assert text.startswith("Visit 1 of 12: Ajmer.")
    assert "Asha (to play): 0 points, 0 cards. Playing red: 1 Elephant, 1 Monk (leads)." in text
    assert "Chen (withdrawn): 0 points, 3 cards." in text


def test_a_finished_board_names_every_winner():
    state = position(visit=12, province="Agra")
    state.deck = cards(*["white elephant"] * 3)
    finish_visit(state)
    assert "Asha and Bruno" in [writing.text for writing in ARTIST.board(scene(state)).writing]
    assert "Won by Asha and Bruno." in ARTIST.text(scene(state))


@pytest.mark.parametrize("province", HEARTS)
def test_every_close_up_names_its_cities_and_its_neighbours_and_dates_those_to_come(province):
    state = position(visit=1, province=province)
    land = state.box.map
    picture = ARTIST.picker(scene(state, 0))
    assert_fit_to_be_inline(picture)
    written = " ".join(writing.text for writing in picture.writing)
    assert all(f"{code} {city}" in written for city, code in state.codes.items())
    route = [each.name for each in GAME.view(state, 0).route]
    for end in {end for city in state.province.cities for end in land.neighbours[city]}:
        neighbour = land.province_of[end].name
        assert neighbour in written
        assert str(route.index(neighbour) + 1) in [w.text for w in picture.inscriptions]


def test_a_panel_shows_the_court_to_play_the_province_to_build_and_the_supply_to_take():
    def shown():
        return [picture.name for picture in ARTIST.panel_pictures(scene(state, state.active))]

    state = position(["red elephant monk"], ["green elephant vizier"], ["red mogul general"])
    assert shown() == ["court", "hand"]
    for card in ("red elephant monk", "green elephant vizier", "red mogul general"):
        play(state, card)
    GAME.apply(state, "withdraw")
    assert shown() == ["province"]
    GAME.apply(state, GAME.choices(state)[0].move)
    assert shown() == ["supply", "hand"]


def test_the_biggest_hand_fits_a_panel_under_the_fullest_court():
    state = GAME.setup(5, 1)
    state.players[0].hand, state.players[0].specials = list(state.box.deck), list(Special)
    full = Scene(GAME.view(state, 0), NAMES)
    images = [picture(full).image for picture in ARTIST.panel_pictures(full)]
    assert sum(320 * image.height / image.width for image in images) <= 360


def test_the_discards_are_shown_and_told_however_many_they_are():
    state, discards = position(), ARTIST.detail_picture("Discards")
    state.discards = cards("white monk", "red elephant monk", "red elephant monk")
    assert discards.alt(scene(state)) == "Discards: 3 cards.\nRed: Elephant+Monk ×2\nWhite: Monk"
    assert [w.text for w in discards(scene(state)).inscriptions] == ["R", "W", "2"]
    state.discards = list(state.box.deck)
    assert_fit_to_be_inline(discards(scene(state)))
    assert len(discards.describe(scene(state))) <= 1024
