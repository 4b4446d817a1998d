import random
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw

from render.chart import rating_span, score_chart
from render.kit import cache, lettering
from render.kit.canvas import Canvas
from render.kit.encoding import packed, paletted
from render.kit.lettering import Style, drawable, drawn_names, fitted, layers, measure, shortened
from render.kit.pen import Pen
from render.kit.tokens import SEAT_COLOURS, seat_token
from tests.render.test_every_artist import LONG_NAMES, assert_legible


def test_seats_differ_in_shape_so_greyscale_tells_them_apart():
    outlines = [seat_token(seat, 40).getchannel("A") for seat in range(5)]
    for one, other in combinations(outlines, 2):
        differing = sum(ImageChops.difference(one, other).histogram()[128:])
        assert differing > 0.08 * 40 * 40


def test_flat_colours_survive_the_palette_exactly():
    pen = Pen(600, 200, "#efe0bd")
    for seat, colour in enumerate(SEAT_COLOURS):
        pen.oval((60 + 120 * seat, 100), 50, colour)
    image = pen.finish()
    encoded = paletted(image).convert("RGB")
    for spot in [(2, 2), *((60 + 120 * seat, 100) for seat in range(5))]:
        assert encoded.getpixel(spot) == image.getpixel(spot)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("Zoë", "Zoë"), ("Дарья", "Дарья"), ("Ann 🎲", "Ann"), ("𝓐𝓷𝓷", "Ann"), ("陈 Chen", "account")],
)
def test_a_name_is_drawn_without_empty_boxes(name, drawn):
    assert drawable(name, "account") == drawn


@pytest.mark.parametrize(
    ("names", "accounts", "drawn"),
    [
        (["🇧🇷 2", "2"], ["ana", "two"], ["ana", "2"]),
        (["🎲", "★ !"], [], ["Player 1", "Player 2"]),
        (["Bob 🎲", "bob", "Cy"], [], ["Bob #1", "bob #2", "Cy"]),
        (["Bob", "Bob", "Bob #1"], [], ["Bob #1", "Bob #2", "Bob #1 #3"]),
        (["Amber", "Computer 1", "Computer 2"], [], ["Amber", "Computer 1", "Computer 2"]),
        (["Player 2", "陈"], ["p", "陈"], ["Player 2 #1", "Player 2 #2"]),
        (["Bartholomew I", "Bartholomew II"], [], ["Bartholomew I #1", "Bartholomew II #2"]),
        (["Bob", "Bob [EU]"], [], ["Bob", "Bob [EU]"]),
    ],
)
def test_a_name_keeps_its_substance_and_no_two_are_drawn_alike(names, accounts, drawn):
    assert drawn_names(names, accounts) == drawn


@pytest.mark.parametrize("face", ["plain", "bold", "narrow", "display"])
def test_a_line_pasted_from_letters_is_what_pillow_would_have_set(face):
    line, style = "Avja fly, Tq̃ 12…", Style(34, face=face, halo="#ffffff")
    for outline, (_, mask) in zip((4, 0), layers(line, style), strict=True):
        whole = Image.new("L", mask.size)
        font = lettering._font(face, 34)
        ImageDraw.Draw(whole).text((8, 39), line, 255, font, "ls", stroke_width=outline)
        assert mask.copy() == whole


def test_a_name_cut_short_keeps_its_number():
    cut = [shortened(name, Style(34), 130) for name in ("Computer 2", "Bartholomew II #2")]
    assert [name.partition("…")[2] for name in cut] == ["2", "#2"]


def test_a_window_shows_its_part_of_the_board_at_its_scale():
    canvas = Canvas.inline("#ffffff", (300, 100, 1200, 500))
    canvas.stamp(seat_token(1, 100), (750, 300))
    assert canvas.image.size == (720, 320)
    assert canvas.image.getpixel((360, 160)) != (255, 255, 255)
    assert canvas.image.getpixel((360 + 45, 160)) == (255, 255, 255)


def test_a_changed_copy_of_a_kept_sprite_is_not_mistaken_for_it():
    plain, turned = (Canvas.inline("#ffffff", (0, 0, 1200, 120)) for _ in range(2))
    plain.stamp(seat_token(2, 100), (60, 60))
    turned.stamp(seat_token(2, 100).rotate(180), (60, 60))
    assert plain.image != turned.image


def test_a_title_with_letters_that_its_face_lacks_is_set_in_one_that_has_them():
    title = Style(34, face="display")
    assert fitted("Île", title, None) == ("Île", title)
    assert fitted("Κρήτη", title, None) == ("Κρήτη", title._replace(face="plain"))


def test_a_long_name_is_shortened_to_its_room():
    short = shortened("Bartholomew the Unready", Style(30), 150)
    assert short.startswith("Barth")
    assert short.endswith("…")
    assert measure(short, Style(30)) <= 150


def test_the_cache_forgets_the_oldest_once_its_budget_is_spent():
    drawings = []

    @cache.Store(megabytes=3)
    def third_of_the_budget(number):
        drawings.append(number)
        return Image.frombytes("L", (1024, 1024), random.Random(number).randbytes(2**20))

    for number in (1, 1, 2, 3, 4, 1):
        third_of_the_budget(number)
    assert drawings == [1, 2, 3, 4, 1]


@pytest.mark.parametrize("form", [lambda image: image, paletted, packed])
def test_a_stored_image_is_the_same_after_its_pixels_were_put_away(form):
    store = cache.Store(megabytes=1)
    drawn = form(Image.radial_gradient("L").convert("RGB"))
    stored = store.keep("small", lambda: drawn)
    for _ in range(2):
        assert stored.convert("RGBA").tobytes() == drawn.convert("RGBA").tobytes()
        assert store.keep("huge", lambda: Image.new("RGB", (2000, 2000), "red")).getbbox()
        assert "im" not in vars(stored)


@pytest.mark.parametrize("scores", [[(0,) * 5], [(0,) * 5, (-3, 140, 140, 139, 7)]])
def test_the_chart_is_legible_with_ties_and_negative_scores(scores):
    assert_legible(score_chart(scores, LONG_NAMES))


def test_a_rating_chart_says_how_many_matches_it_spans():
    assert [str(rating_span(n)) for n in (1, 2)] == [
        "Over 1 rated match",
        "Over the last 2 rated matches",
    ]
