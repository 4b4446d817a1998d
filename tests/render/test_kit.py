from itertools import combinations

import pytest
from PIL import Image, ImageChops

from render.chart import score_chart
from render.kit import cache
from render.kit.encoding import paletted
from render.kit.lettering import Style, drawable, measure, shortened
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
        return Image.new("L", (1024, 1024))

    for number in (1, 1, 2, 3, 4, 1):
        third_of_the_budget(number)
    assert drawings == [1, 2, 3, 4, 1]


@pytest.mark.parametrize("scores", [[(0,) * 5], [(0,) * 5, (-3, 140, 140, 139, 7)]])
def test_the_chart_is_legible_with_ties_and_negative_scores(scores):
    assert_legible(score_chart(scores, LONG_NAMES))
