"""Each card as it stands in the garden, and the small marks that go with cards."""

from PIL.Image import Image, Resampling

from render.botanical import blooms
from render.botanical.amenities import FURNITURE
from render.botanical.blooms import blade, leaf
from render.botanical.palette import (
    GOLD,
    GRAVEL,
    HEDGE,
    LEAF,
    LEAF_DARK,
    LEAF_LIGHT,
    LOAM,
    PAPER,
    PETALS,
    SAND,
    SLATE,
    SOIL,
    STONE,
    TURF,
)
from render.botanical.plants import CELL, HABITS, SOIL_DEPTH, Bed
from render.kit.cache import drawn_once
from render.kit.colour import INK, WHITE, Colour, darker, lighter, mix
from render.kit.geometry import polar
from render.kit.pen import Fade, Pen
from rules.botanical.components import SPANS, Card, Hue, Kind, Size

# Every card is kept at each of these sizes, so there are few of them.
CELL_SIZES = (92, 64, 48, 38)
FULL_SIZE = CELL_SIZES[0]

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

_FLOWERS_OF_THE_MONTH = (
    (blooms.hellebore, Hue.WHITE),
    (blooms.iris, Hue.PURPLE),
    (blooms.hellebore, Hue.PINK),
    (blooms.tulip, Hue.RED),
    (blooms.blossom, Hue.PINK),
    (blooms.rose, Hue.RED),
    (blooms.clematis, Hue.PURPLE),
    (blooms.sunflower, Hue.YELLOW),
    (blooms.hydrangea, Hue.PINK),
    (blooms.aster, Hue.PURPLE),
    (blooms.clematis, Hue.WHITE),
    (blooms.holly_sprig, Hue.RED),
)

_FLAGSTONES = (
    "M9 9 H58 L50 46 L9 52 Z",
    "M70 9 H122 L128 38 L96 54 L62 45 Z",
    "M134 9 H191 V42 L140 37 Z",
    "M9 64 L44 58 L48 91 H9 Z",
    "M56 57 L91 65 L96 91 H60 Z",
    "M103 64 L134 48 L150 50 L146 91 H108 Z",
    "M162 51 L191 54 V91 H158 Z",
)


@drawn_once
def picture(card: Card, cell: int) -> Image:
    """A card's picture, with cells of this many pixels."""
    bed = Bed(*SPANS[card.size])
    if cell != FULL_SIZE:
        size = bed.columns * cell, bed.rows * cell
        return picture(card, FULL_SIZE).resize(size, Resampling.LANCZOS)
    pen = Pen(bed.columns * cell, bed.rows * cell)
    with pen.at((0, 0), cell / CELL):
        match card.kind:
            case Kind.GRASS:
                _grass(pen)
            case Kind.PATH:
                _path(pen, upright=card.size is Size.TALL)
            case Kind.AMENITY:
                _terrace(pen, bed, lighter(SAND, 0.3), GRAVEL)
                with pen.at((bed.columns * CELL / 2, bed.rows * CELL - SOIL_DEPTH + 2)):
                    FURNITURE[card.name](pen)
            case Kind.PLANT:
                _plant(pen, bed, card)
    return pen.finish()


def _terrace(pen: Pen, bed: Bed, wall: Colour, ground: Colour) -> None:
    """The arched niche that a plant or an amenity stands in."""
    right, bottom = bed.columns * CELL - 1.5, bed.rows * CELL - 1
    arch = f"M1.5 {bottom} V24 Q1.5 1.5 24 1.5 H{right - 22} Q{right} 1.5 {right} 24 V{bottom} Z"
    pen.path(arch, wall, darker(ground, 0.2), 1.5)
    pen.box((1, bottom - SOIL_DEPTH, right + 0.5, bottom + 0.5), ground, radius=2)


def _plant(pen: Pen, bed: Bed, card: Card) -> None:
    assert card.colour
    assert card.species
    _terrace(pen, bed, HEDGE, SOIL)
    width, height = bed.columns * CELL, bed.rows * CELL
    with pen.at((width / 2, height - SOIL_DEPTH)):
        HABITS[card.species](pen, bed, PETALS[card.colour])
    with pen.at((width - 17, height - 16), 1.12):
        _colour_mark(pen, card.colour)
    if card.casts_shade:
        with pen.at((17, height - 16), 1.05):
            _parasol(pen)


def _grass(pen: Pen) -> None:
    pen.box((0.5, 0.5, 99.5, 99.5), TURF, LEAF, 1.5, radius=6)
    for x, y in ((24, 38), (70, 52), (36, 86), (80, 92)):
        for lean, height in ((-11, 17), (0, 24), (11, 18)):
            blade(pen, (x + lean / 4, y), lean, height, 4, LEAF if lean else LEAF_DARK)
    for daisy in ((62, 17), (15, 62)):
        for petal in range(5):
            pen.oval(polar(daisy, 4, 72 * petal), 2.7, WHITE)
        pen.oval(daisy, 2.4, GOLD)


def _path(pen: Pen, upright: bool) -> None:
    with pen.at((CELL * upright, 0), turn=90 * upright):
        pen.box((0, 0, 2 * CELL, CELL), darker(GRAVEL, 0.1), radius=5)
        for number, stone in enumerate(_FLAGSTONES):
            colour = mix(SAND, GRAVEL, (0, 0.3, 0.12)[number % 3])
            pen.path(stone, colour, colour, 7)


def _colour_mark(pen: Pen, hue: Hue) -> None:
    pen.oval((0, 0), 14, LOAM)
    pen.path(_COLOUR_MARKS[hue], mix(PETALS[hue].main, PETALS[hue].light, 0.35))


def _parasol(pen: Pen) -> None:
    pen.oval((0, 0), 14, PAPER, LOAM, 1.5)
    pen.path("M-10 1 A10 10 0 0 1 10 1 Z", HEDGE)
    pen.line([(0, 0), (0, 9)], HEDGE, 2.4)


@drawn_once
def colour_mark(hue: Hue, size: int) -> Image:
    pen = Pen.icon(size)
    with pen.at((50, 50), 3.4):
        _colour_mark(pen, hue)
    return pen.finish()


@drawn_once
def shade_mark(size: int) -> Image:
    pen = Pen.icon(size)
    with pen.at((50, 50), 3.3):
        _parasol(pen)
    return pen.finish()


@drawn_once
def special_badge(size: int) -> Image:
    pen = Pen.icon(size)
    pen.oval((50, 50), 45, "#ffdd33", INK, 6)
    pen.path("M42 22 H58 L54 60 H46 Z", INK, INK, 3)
    pen.oval((50, 74), 7.5, INK)
    return pen.finish()


@drawn_once
def roots(columns: int) -> Image:
    """The buried panel of a card, at full size."""
    pen = Pen(columns * FULL_SIZE, FULL_SIZE)
    with pen.at((0, 0), FULL_SIZE / CELL):
        pen.box((1, 0, columns * CELL - 1, 99), Fade(SOIL, LOAM), radius=4)
        for column in range(columns):
            for mirror in (False, True):
                with pen.at((CELL * (column + 0.5), 0), mirror=mirror):
                    pen.path("M0 0 Q3 40 0 82 M0 8 Q24 16 34 56", stroke=SAND, width=3)
                    fibres = "M1 36 Q16 48 17 74 M18 20 Q32 20 40 32 M27 38 Q22 48 25 58"
                    pen.path(fibres, stroke=GRAVEL, width=1.8)
    return pen.finish()


@drawn_once
def plate(width: int, height: int, fill: Colour, edge: Colour, radius: int = 14) -> Image:
    pen = Pen(width, height)
    pen.box((2, 2, width - 2, height - 2), fill, edge, 3, radius)
    return pen.finish()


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
def card_back(size: int) -> Image:
    pen = Pen.icon(size)
    pen.box((18, 6, 82, 94), HEDGE, radius=10)
    leaf(pen, (42, 78), 60, 16, LEAF_LIGHT)
    return pen.finish()


@drawn_once
def garland(month: int, side: int) -> Image:
    """A spray of the month's flower, for the left (-1) or the right (1) of its name."""
    bloom, hue = _FLOWERS_OF_THE_MONTH[month - 1]
    pen = Pen(230, 90)
    with pen.at((115, 45), mirror=side < 0):
        pen.path("M-90 2 C-40 16 10 -12 92 2", stroke=HEDGE, width=3)
        for number, (x, y) in enumerate(((-64, 7), (-50, 7), (-6, 2), (8, 0), (46, -2), (60, -2))):
            leaf(pen, (x, y), 38 - 2 * number, 130 if number % 2 else 48, LEAF_DARK)
        leaf(pen, (84, 1), 27, 96, LEAF_DARK)
        for at, scale in (((-82, 0), 2.6), ((-20, 3), 2.1), ((36, -2), 1.6)):
            with pen.at(at, scale):
                bloom(pen, PETALS[hue])
    return pen.finish()


@drawn_once
def onward_arrow() -> Image:
    """Joins the end of one line of a wide garden to the start of the next."""
    pen = Pen.icon(34)
    pen.path("M12 50 H84 M56 20 L86 50 L56 80", stroke=GOLD, width=16)
    return pen.finish()
