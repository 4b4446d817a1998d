"""The small marks that go with cards."""

from itertools import product

from PIL.Image import Image

from render.botanical.blooms import leaf
from render.botanical.palette import (
    GOLD,
    HEDGE,
    LEAF_LIGHT,
    LOAM,
    NIGHT,
    PAPER,
    PETALS,
    SLATE,
    STONE,
    TIMBER,
)
from render.kit.cache import drawn_once
from render.kit.colour import INK, Colour, mix
from render.kit.encoding import packed
from render.kit.geometry import arc, polar
from render.kit.pen import Pen
from rules.botanical.components import SPANS, Hue, Pile, Size

# None is the shape of a seat, and each is drawn some ten units in radius.
_COLOUR_MARKS = {
    Hue.WHITE: "M-3 -9 H3 V-3 H9 V3 H3 V9 H-3 V3 H-9 V-3 H-3 Z",
    Hue.YELLOW: "M0 -11 L3 -3.6 L10.5 -3.2 L4.6 1.8 L6.6 9.4 L0 5 L-6.6 9.4 L-4.6 1.8 "
    "L-10.5 -3.2 L-3 -3.6 Z",
    Hue.PINK: "M0 -2 L8 -8 Q12 0 8 8 L0 2 L-8 8 Q-12 0 -8 -8 Z",
    Hue.RED: "M0 9.5 C-17 -2 -6 -14 0 -4.5 C6 -14 17 -2 0 9.5 Z",
    Hue.PURPLE: "M3 -9.5 A9.7 9.7 0 1 0 9 4.5 A8 8 0 0 1 3 -9.5 Z",
    Hue.BLUE: "M0 -11 C3 -5 7 -2 7 3 A7 7 0 0 1 -7 3 C-7 -2 -3 -5 0 -11 Z",
}


def draw_colour_mark(pen: Pen, hue: Hue) -> None:
    pen.oval((0, 0), 14, LOAM, PAPER, 1.2)
    pen.path(_COLOUR_MARKS[hue], mix(PETALS[hue].main, PETALS[hue].light, 0.5))


def draw_parasol(pen: Pen) -> None:
    pen.oval((0, 0), 14, PAPER, LOAM, 1.5)
    pen.path("M-10 1 A10 10 0 0 1 10 1 Z", HEDGE)
    pen.line([(0, 0), (0, 9)], HEDGE, 2.4)


@drawn_once
def colour_mark(hue: Hue, size: int) -> Image:
    pen = Pen.icon(size)
    with pen.at((50, 50), 3.4):
        draw_colour_mark(pen, hue)
    return pen.finish()


@drawn_once
def shade_mark(size: int) -> Image:
    pen = Pen.icon(size)
    with pen.at((50, 50), 3.3):
        draw_parasol(pen)
    return pen.finish()


@drawn_once
def special_badge(size: int) -> Image:
    pen = Pen.icon(size)
    pen.oval((50, 50), 45, "#ffdd33", INK, 6)
    pen.path("M42 22 H58 L54 60 H46 Z", INK, INK, 3)
    pen.oval((50, 74), 7.5, INK)
    return pen.finish()


@drawn_once
def plate(width: int, height: int, fill: Colour, edge: Colour, radius: int = 14) -> Image:
    pen = Pen(width, height)
    pen.box((2, 2, width - 2, height - 2), fill, edge, 3, radius)
    return packed(pen.finish())


@drawn_once
def rosette(size: int) -> Image:
    """The prize for a winner."""
    pen = Pen.icon(size)
    red = PETALS[Hue.RED]
    pen.path("M36 52 L22 94 L37 88 L46 99 L54 56 M64 52 L78 94 L63 88 L54 99 L46 56", red.main)
    for pleat in range(12):
        pen.oval(polar((50, 38), 26, 30 * pleat), 9, red.main, red.dark, 1.5)
    pen.oval((50, 38), 23, GOLD, PAPER, 3)
    with pen.at((50, 38), 1.5):
        pen.path(_COLOUR_MARKS[Hue.YELLOW], PAPER)
    return pen.finish()


@drawn_once
def trowel(size: int) -> Image:
    """Marks whose turn it is."""
    pen = Pen.icon(size)
    with pen.at((50, 50), turn=-140):
        pen.path("M-18 2 Q-22 -34 0 -58 Q22 -34 18 2 Q0 12 -18 2", STONE, SLATE, 4)
        pen.line([(0, -22), (0, 22)], SLATE, 6)
        pen.box((-8, 20, 8, 56), HEDGE, radius=7)
    return pen.finish()


@drawn_once
def card_back(pile: Pile, height: int = 44) -> Image:
    """A leaf for each cell of a plant, or an arch for an amenity."""
    pen = Pen(round(height * 30 / 38), height)
    with pen.at((0, 0), height / 38):
        pen.box((1, 1, 29, 37), TIMBER if pile is Pile.AMENITY else HEDGE, NIGHT, 1, radius=5)
        if pile is Pile.AMENITY:
            pen.path("M8 30 V16 A7 7 0 0 1 22 16 V30 M8 20 H22", stroke=PAPER, width=2.5)
        else:
            across, up = SPANS[Size(pile)]
            for column, row in product(range(across), range(up)):
                root = 19 - 6 * across + 12 * column, 33 - 7.5 * up + 15 * row
                leaf(pen, root, 15, 18, LEAF_LIGHT)
    return pen.finish()


@drawn_once
def redraw_mark(size: int) -> Image:
    pen = Pen.icon(size)
    pen.line(arc((50, 54), 33, 70, 360), HEDGE, 13)
    pen.polygon([(46, 0), (78, 22), (46, 44)], HEDGE)
    return pen.finish()


@drawn_once
def onward_arrow() -> Image:
    """Joins the end of one line of a wide garden to the start of the next."""
    pen = Pen.icon(34)
    pen.path("M12 50 H84 M56 20 L86 50 L56 80", stroke=GOLD, width=16)
    return pen.finish()
