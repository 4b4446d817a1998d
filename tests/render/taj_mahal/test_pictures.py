"""What the pictures and texts of Taj Mahal show."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops

from render.artist import Scene
from render.taj_mahal import ARTIST, backdrop, pieces
from render.taj_mahal.atlas import HEARTS
from render.taj_mahal.icons import icon
from rules.taj_mahal import GAME
from rules.taj_mahal.components import SUITS, Card, Good, Special, Symbol
from tests.render.test_every_artist import assert_legible
from tests.rules.taj_mahal.positions import cards, finish_visit, leave, play, position
from tests.tables import NAMES


def scene(state, seat=None):
    return Scene(GAME.view(state, seat), NAMES[:3])


def on_a_grey_phone(sprite):
    ground = Image.new("RGBA", sprite.size, "white")
    return Image.alpha_composite(ground, sprite).convert("L").reduce(3)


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
    assert "Asha (to move): 0 points, 0 cards. Playing red: 1 Elephant, 1 Monk (leads)." in text
    assert "Chen (withdrawn): 0 points, 3 cards." in text


def test_a_finished_board_names_every_winner():
    state = position(visit=12, province="Agra")
    state.deck = cards(*["white elephant"] * 3)
    finish_visit(state)
    assert "Asha and Bruno" in [writing.text for writing in ARTIST.board(scene(state)).writing]
    assert "Won by Asha and Bruno." in ARTIST.text(scene(state))


@pytest.mark.parametrize("province", HEARTS)
def test_every_close_up_names_its_cities_legibly(province, monkeypatch):
    # The country behind has no words, and is slow to draw twelve times.
    monkeypatch.setattr(backdrop, "close_up", lambda *_: Image.new("RGB", backdrop.CLOSE_UP))
    state = position(visit=11, province=province)
    picture = ARTIST.picker(scene(state, 0))
    assert_legible(picture)
    assert {writing.text for writing in picture.writing} == {province, *state.province.cities}
