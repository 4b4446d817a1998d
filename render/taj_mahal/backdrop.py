"""What never changes: the land, its roads and cities, and the frame around them."""

from collections.abc import Callable
from math import sin

from PIL.Image import Image, Transpose

from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import WHITE, darker, faint, mix
from render.kit.encoding import paletted
from render.kit.geometry import polar, smooth
from render.kit.lettering import Style
from render.kit.pen import Fade, Pen
from render.taj_mahal import atlas, ornament
from render.taj_mahal.atlas import MAP_HEIGHT
from render.taj_mahal.ornament import FRIEZE, arch, frieze
from render.taj_mahal.palette import (
    DARK_SANDSTONE,
    GOLD,
    LAPIS,
    MARBLE,
    NIGHT,
    PARCHMENT,
    PROVINCE_COLOURS,
    RIVER,
    SANDSTONE,
    SEA,
    SEPIA,
    SHALLOWS,
)
from rules.contract import Edition
from rules.taj_mahal.components import Map, components

CAPTION = (1086, 106)  # in the cartouche, under the title


@drawn_once
def framed_map(edition: Edition) -> Image:
    pen = Pen(WIDTH, MAP_HEIGHT, PARCHMENT)
    _country(pen, components(edition).map)
    _roads_and_cities(pen, components(edition).map)
    _cartouche(pen)
    canvas = Canvas(pen.finish())
    _frame(canvas)
    return paletted(canvas.image)


def spotlight(pen: Pen, land: Map, province: str) -> None:
    """The border of the province being visited, with the roads passing over it."""
    pen.polygon(atlas.outline(province), stroke=DARK_SANDSTONE, width=11)
    pen.polygon(atlas.outline(province), stroke=GOLD, width=3)
    _roads_and_cities(pen, land)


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


def _country(pen: Pen, land: Map) -> None:
    for province in land.provinces:
        colour, outline = PROVINCE_COLOURS[province.name], atlas.outline(province.name)
        pen.polygon(outline, colour)
        with pen.inside(outline):
            pen.polygon(outline, stroke=mix(colour, _deepened(colour), 0.45), width=24)
            pen.polygon(outline, stroke=_deepened(colour), width=11)
    for river in atlas.RIVERS:
        course = [(x + 3 * sin(y / 9), y + 3 * sin(x / 11)) for x, y in smooth(river)]
        pen.line(course, RIVER, 3.5)
    _sea(pen)
    for province in land.provinces:
        pen.polygon(atlas.outline(province.name), stroke=mix(SEPIA, PARCHMENT, 0.3), width=2)
    for scenery, places in ((ornament.peak, atlas.PEAKS), (ornament.palm, atlas.PALMS)):
        for place, size in places:
            with pen.at(place, size):
                scenery(pen)
    with pen.at((1024, 820), 0.85):
        ornament.procession(pen)


def _roads_and_cities(pen: Pen, land: Map) -> None:
    for road in land.roads:
        pen.line(atlas.road(*road), SEPIA, 7)
        pen.line(atlas.road(*road), MARBLE, 3.4)
    for city, place in atlas.CITIES.items():
        with pen.at(place):
            (fortress if city in land.fortresses else town)(pen)


def _deepened(colour: str) -> str:
    """The wash along a border, as on an old map."""
    return mix(darker(colour, 0.06), SANDSTONE, 0.12)


def _sea(pen: Pen) -> None:
    coast = atlas.coast()
    water = [*coast, (0, MAP_HEIGHT)]
    pen.polygon(water, SEA)
    with pen.inside(water):
        for width, share in ((52, 0.3), (32, 0.6), (14, 1)):
            pen.line(coast, mix(SEA, SHALLOWS, share), width)
    for wave in ((44, 730), (128, 752), (214, 770), (226, 872), (122, 880), (282, 888)):
        with pen.at(wave):
            pen.path("M-15 0 q5 5 10 -2 q5 7 10 0 q5 7 10 2", stroke=SHALLOWS, width=2)
    with pen.at((190, 846), 0.9):
        ornament.dhow(pen)
    with pen.at((76, 812)):
        ornament.compass(pen)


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
    pen.box((828, 28, 1174, 184), Fade(NIGHT, "#34478c"), GOLD, 3, radius=14)
    pen.box((835, 35, 1167, 177), stroke=faint(GOLD, 0.5), width=1.2, radius=9)
    pen.oval((868, 62), 11, MARBLE)
    pen.oval((873, 59), 10, mix(NIGHT, LAPIS, 0.7))
    for twinkle in ((900, 48), (962, 56), (984, 74), (848, 84)):
        pen.oval(twinkle, 1.4, WHITE)
    with pen.at((922, 172), 1.55):
        ornament.mausoleum(pen)
    pen.text("Taj Mahal", (CAPTION[0] - 5, 62), Style(34, GOLD, "display"))
