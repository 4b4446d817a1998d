"""Marks that mean the same in every game: whose, what changed, and where you may go."""

from PIL.Image import Image

from render.kit.cache import drawn_once
from render.kit.canvas import SMALLEST_TEXT
from render.kit.colour import INK, WHITE, Colour, darker, lighter
from render.kit.geometry import Point, arc, star
from render.kit.lettering import Style, measure
from render.kit.pen import Fade, Pen
from rules.text import Wording

# Far apart in lightness as well as in hue, and each seat has a shape of its own besides.
SEAT_COLOURS = ("#d23c32", "#1f4fa8", "#f6c636", "#3fae7c", "#f4eefa")
SEAT_INKS = (WHITE, WHITE, INK, INK, INK)  # for a number or an emblem on a seat's colour

CHANGED = "#ff2e88"
OFFERED = "#fff35c"

_SEAT_SHAPES: tuple[list[Point], ...] = (
    arc((0, 0), 0.88),
    [(-0.78, -0.78), (0.78, -0.78), (0.78, 0.78), (-0.78, 0.78)],
    [(0, -0.98), (1, 0.78), (-1, 0.78)],
    [(0, -1), (1, 0), (0, 1), (-1, 0)],
    star((0, 0.08), 1.06, 0.56, 5),
)


def seat_shape(seat: int, centre: Point, radius: float) -> list[Point]:
    """A circle, square, triangle, diamond or star: the outline for anything that a seat owns."""
    return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in _SEAT_SHAPES[seat]]


@drawn_once
def seat_token(seat: int, size: int) -> Image:
    colour, pen = SEAT_COLOURS[seat], Pen.icon(size)
    outline = seat_shape(seat, (50, 50), 42)
    pen.polygon(outline, stroke=WHITE, width=14)
    pen.polygon(outline, Fade(lighter(colour, 0.12), colour), darker(colour, 0.6), 6)
    return pen.finish()


@drawn_once
def change_mark(width: int, height: int, radius: int | None = None) -> Image:
    """A ring for what has changed: this size inside, and fully rounded unless `radius` is given."""
    pen = Pen(width + 16, height + 16)
    edges = (5, 5, width + 11, height + 11)
    rounding = min(width, height) / 2 + 3 if radius is None else radius
    pen.box(edges, stroke=WHITE, width=9, radius=rounding)
    pen.box(edges, stroke=CHANGED, width=5, radius=rounding)
    return pen.finish()


@drawn_once.by_language
def tag(
    text: Wording,
    size: int = SMALLEST_TEXT + 4,
    fill: Colour = OFFERED,
    ink: Colour = INK,
    fine: bool = False,
) -> Image:
    """A short label on a plate. In its default colour it marks a place that can be picked."""
    style = Style(size, ink, "bold", fine=fine)
    width, height = round(measure(text, style) + size * 0.7) + 4, round(size * 1.3) + 4
    pen = Pen(width, height)
    pen.box((2, 2, width - 2, height - 2), fill, INK, 2.5, radius=size * 0.4)
    pen.text(text, (width / 2, height / 2), style)
    return pen.finish()
