"""What never changes: the land, its roads and cities, and the frame around them."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from math import sin

from PIL.Image import Image, Transpose

from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import WHITE, Colour, darker, faint, mix
from render.kit.encoding import paletted
from render.kit.geometry import polar, smooth
from render.kit.lettering import Style
from render.kit.pen import Fade, Pen
from render.taj_mahal import ornament
from render.taj_mahal.atlas.sheet import CARTOUCHE, MAP_HEIGHT, Atlas, Country, Line, area
from render.taj_mahal.ornament import FRIEZE, arch, frieze
from render.taj_mahal.palette import (
    DARK_SANDSTONE,
    GOLD,
    LAPIS,
    MARBLE,
    NIGHT,
    PARCHMENT,
    RIVER,
    SANDSTONE,
    SEA,
    SEPIA,
    SHALLOWS,
)

CAPTION = 258, 78  # from the corner of the cartouche: under its title
_SHALLOWS = (52, 0.3), (32, 0.6), (14, 1)  # the width and the paleness of each band


@drawn_once
def framed_map(atlas: Atlas) -> Image:
    pen = Pen(WIDTH, MAP_HEIGHT, PARCHMENT)
    _country(pen, atlas.country)
    _roads_and_cities(pen, atlas)
    with pen.at(atlas.places.cartouche[:2]):
        _cartouche(pen)
    canvas = Canvas(pen.finish())
    _frame(canvas)
    return paletted(canvas.image)


def spotlight(pen: Pen, atlas: Atlas, province: str) -> None:
    """The border of the province being visited, with the roads passing over it."""
    for outline in atlas.country.outlines[province]:
        pen.polygon(outline, stroke=DARK_SANDSTONE, width=11)
        pen.polygon(outline, stroke=GOLD, width=3)
    _roads_and_cities(pen, atlas)


def _frame(canvas: Canvas) -> None:
    width, height = canvas.image.size
    for x in (0, width - FRIEZE):
        canvas.paste(border(height).transpose(Transpose.ROTATE_90), (x, 0))
    for y in (0, height - FRIEZE):
        canvas.paste(border(width), (0, y))


@drawn_once
def border(length: int) -> Image:
    pen = Pen(length, FRIEZE, LAPIS)
    frieze(pen, length)
    return pen.finish()


def _country(pen: Pen, country: Country) -> None:
    shapes: list[tuple[Line, Callable[[Pen, Line], None]]] = [
        *((outline, _sea) for outline in country.seas),
        *((outline, _island) for outline in country.islands),
        *(
            (outline, partial(_province, country.colours[name]))
            for name, outlines in country.outlines.items()
            for outline in outlines
        ),
    ]
    # The largest first, since one may lie within another.
    for outline, draw in sorted(shapes, key=lambda shape: -round(abs(area(shape[0])))):
        draw(pen, outline)
    for river in country.rivers:
        course = [(x + 3 * sin(y / 9), y + 3 * sin(x / 11)) for x, y in smooth(river)]
        pen.line(course, RIVER, 3.5)
    for outline in chain.from_iterable(country.outlines.values()):
        pen.polygon(outline, stroke=mix(SEPIA, PARCHMENT, 0.3), width=2)
    for each in country.ornaments:
        with pen.at(each.at, each.size):
            each.draw(pen)


def _province(colour: Colour, pen: Pen, outline: Line) -> None:
    pen.polygon(outline, colour)
    with pen.inside(outline):
        pen.polygon(outline, stroke=mix(colour, _deepened(colour), 0.45), width=24)
        pen.polygon(outline, stroke=_deepened(colour), width=11)


def _roads_and_cities(pen: Pen, atlas: Atlas) -> None:
    for course in atlas.courses.values():
        pen.line(course, SEPIA, 7)
        pen.line(course, MARBLE, 3.4)
    for city, place in atlas.places.cities.items():
        with pen.at(place):
            (fortress if city in atlas.fortresses else town)(pen)


def _deepened(colour: str) -> str:
    """The wash along a border, as on an old map."""
    return mix(darker(colour, 0.06), SANDSTONE, 0.12)


def _sea(pen: Pen, outline: Line) -> None:
    pen.polygon(outline, SEA)
    with pen.inside(outline):
        for width, share in _SHALLOWS:
            pen.polygon(outline, stroke=mix(SEA, SHALLOWS, share), width=width)


def _island(pen: Pen, outline: Line) -> None:
    for width, share in _SHALLOWS:
        pen.polygon(outline, stroke=mix(SEA, SHALLOWS, share), width=width)
    pen.polygon(outline, PARCHMENT)


def town(pen: Pen) -> None:
    pen.oval((0, 0), 15, MARBLE, SEPIA, 3)
    ornament.flower(pen, (0, 0), 9, "#c9a469", SEPIA)


def fortress(pen: Pen) -> None:
    for bearing in range(45, 360, 90):
        pen.oval(polar((0, 0), 27, bearing), 8, SANDSTONE, DARK_SANDSTONE, 2)
    pen.box((-21, -21, 21, 21), SANDSTONE, DARK_SANDSTONE, 2)
    pen.polygon(arch((-9, -12, 9, 13), 11), DARK_SANDSTONE)


def site(draw: Callable[[Pen], None], size: int) -> Image:
    """A town or a fortress by itself."""
    pen = Pen.icon(size)
    with pen.at((50, 50), 1.6):
        draw(pen)
    return pen.finish()


def _cartouche(pen: Pen) -> None:
    width, height = CARTOUCHE
    pen.box((0, 0, width, height), Fade(NIGHT, "#34478c"), GOLD, 3, radius=14)
    pen.box((7, 7, width - 7, height - 7), stroke=faint(GOLD, 0.5), width=1.2, radius=9)
    pen.oval((40, 34), 11, MARBLE)
    pen.oval((45, 31), 10, mix(NIGHT, LAPIS, 0.7))
    for twinkle in ((72, 20), (134, 28), (156, 46), (20, 56)):
        pen.oval(twinkle, 1.4, WHITE)
    with pen.at((94, 144), 1.55):
        ornament.mausoleum(pen)
    pen.text("Taj Mahal", (CAPTION[0] - 5, 34), Style(34, GOLD, "display"))
