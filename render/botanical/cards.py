"""Each card as it stands in the garden."""

from math import sin

from PIL import Image, ImageFilter

from render.botanical import blooms
from render.botanical.amenities import FURNITURE
from render.botanical.blooms import blade, scatter
from render.botanical.foliage import CELL, FULL_SIZE, SCALE, put
from render.botanical.icons import draw_colour_mark, draw_parasol
from render.botanical.palette import (
    BRICK,
    GRAVEL,
    HEDGE,
    LEAF,
    LEAF_DARK,
    LOAM,
    PETALS,
    SAND,
    SLATE,
    SOIL,
    STONE,
    TURF,
)
from render.botanical.plants import SOIL_DEPTH, Bed, grow
from render.kit.cache import drawn_once
from render.kit.colour import WHITE, Colour, darker, faint, lighter, mix
from render.kit.encoding import packed
from render.kit.pen import Fade, Pen
from rules.botanical.components import SPANS, Card, Hue, Kind, Size

_FLAGSTONES = (
    "M6 7 H58 L50 46 L6 52 Z",
    "M69 7 H122 L128 38 L96 54 L61 45 Z",
    "M133 7 H194 V42 L139 37 Z",
    "M6 63 L44 57 L48 93 H6 Z",
    "M55 56 L91 64 L96 93 H59 Z",
    "M102 63 L134 47 L150 49 L146 93 H107 Z",
    "M161 50 L194 53 V93 H157 Z",
)


@drawn_once
def picture(card: Card, cell: int) -> Image.Image:
    """A card's picture, with cells of this many pixels."""
    return packed(scaled(_original(card), cell))


def scaled(sprite: Image.Image, cell: int) -> Image.Image:
    size = sprite.width * cell // FULL_SIZE, sprite.height * cell // FULL_SIZE
    return sprite.convert("RGBA").resize(size, Image.Resampling.HAMMING)


@drawn_once
def _original(card: Card) -> Image.Image:
    """At full size."""
    bed = Bed(*SPANS[card.size])
    pen = Pen(bed.columns * FULL_SIZE, bed.rows * FULL_SIZE)
    with pen.at((0, 0), SCALE):
        if card.kind is Kind.GRASS:
            _turf(pen)
        elif card.kind is Kind.PATH:
            (_steps if card.size is Size.TALL else _paving)(pen)
        else:
            _stand(pen, bed, card)
    return packed(pen.finish())


def _stand(pen: Pen, bed: Bed, card: Card) -> None:
    """A plant in its raised bed or an amenity on its plinth, under a hoop that shows its cells."""
    width, height = bed.columns * CELL, bed.rows * CELL
    hoop = f"M2 {height} V28 Q2 2 28 2 H{width - 28} Q{width - 2} 2 {width - 2} 28 V{height}"
    pen.path(hoop, faint(WHITE, 0.3), faint(HEDGE, 0.45), 1.5)
    pen.stamp(_inked(_growth(bed, card)), (width / 2, height / 2))
    with pen.at((0, height - SOIL_DEPTH)):
        if card.colour:
            _wall(pen, width, BRICK)
            with pen.at((width - 19, -1), 1.2):
                draw_colour_mark(pen, card.colour)
        else:
            _wall(pen, width, mix(STONE, SLATE, 0.4))
        if card.casts_shade:
            with pen.at((19, -1), 1.2):
                draw_parasol(pen)


def _growth(bed: Bed, card: Card) -> Image.Image:
    pen = Pen(bed.columns * FULL_SIZE, bed.rows * FULL_SIZE)
    with pen.at((0, 0), SCALE), pen.at((bed.columns * CELL / 2, bed.rows * CELL - SOIL_DEPTH)):
        if card.species and card.colour:
            pen.box((4 - bed.reach, -5, bed.reach - 4, 5), SOIL, radius=5)
            grow(pen, card.species, bed, PETALS[card.colour])
        elif card.art:
            draw, size = FURNITURE[card.art]
            across, up = SPANS[size]
            with pen.at((0, 0), min(bed.columns / across, bed.height / Bed(across, up).height)):
                draw(pen)
    return pen.finish()


def _inked(sprite: Image.Image) -> Image.Image:
    """With a dark line around it, so that a white flower shows against snow or sky."""
    line = Image.new("RGBA", sprite.size, darker(HEDGE))
    spread = sprite.getchannel("A").filter(ImageFilter.BoxBlur(1.5))
    line.putalpha(spread.point([min(235, 3 * level) for level in range(256)]))
    return Image.alpha_composite(line, sprite)


def _wall(pen: Pen, width: int, colour: Colour) -> None:
    pen.box((2, 1, width - 2, SOIL_DEPTH - 0.5), Fade(colour, darker(colour, 0.2)), LOAM, 1.4)
    joints = "".join(f" M{x} 4 V10 M{x - 10} 10 V16" for x in range(20, width, 20))
    pen.path(f"M3 10 H{width - 3}{joints}", stroke=lighter(colour, 0.4), width=1)
    pen.box((0.7, -1, width - 0.7, 4), lighter(colour, 0.6), LOAM, 1.2, radius=2)


def _turf(pen: Pen) -> None:
    pen.box((-1, -1, CELL + 1, CELL + 1), TURF)
    pen.box((-1, -1, CELL / 2, CELL + 1), lighter(TURF, 0.07))
    for number, (x, y) in enumerate(scatter((50, 58), 44, 42, 11)):
        green = (LEAF_DARK, lighter(TURF, 0.3), darker(LEAF, 0.1))[number % 3]
        for lean, height in ((-7, 11), (0, 16), (7, 12)):
            blade(pen, (x + lean / 4, y), lean, height, 3, green)
    for at, hue in (((66, 22), Hue.WHITE), ((20, 58), Hue.WHITE), ((76, 74), Hue.YELLOW)):
        put(pen, blooms.aster, PETALS[hue], at, 5)


def _paving(pen: Pen) -> None:
    pen.box((-1, -1, 2 * CELL + 1, CELL + 1), GRAVEL)
    for number, stone in enumerate(_FLAGSTONES):
        colour = mix(lighter(SAND, 0.2), GRAVEL, (0, 0.36, 0.16)[number % 3])
        with pen.at((0, 2)):
            pen.path(stone, None, darker(GRAVEL, 0.2), 6)
        pen.path(stone, colour, colour, 6)


def _steps(pen: Pen) -> None:
    pen.box((-1, -1, CELL + 1, 2 * CELL + 1), GRAVEL)
    for step in range(6):
        top, joint = step * CELL / 3, 50 + 22 * sin(step * 2.4)
        pen.box((2, top + 16, 98, top + 33), Fade(darker(GRAVEL, 0.3), GRAVEL))
        pen.box((1, top + 1, 99, top + 21), Fade(SAND, lighter(SAND, 0.4)), radius=4)
        pen.line([(joint, top + 2), (joint - 2, top + 20)], GRAVEL, 1.6)


@drawn_once
def roots(columns: int, cell: int) -> Image.Image:
    """The buried panel of a card."""
    pen = Pen(columns * cell, cell)
    with pen.at((0, 0), cell / CELL):
        pen.box((2, 0, columns * CELL - 2, 99), Fade(SOIL, LOAM), radius=4)
        for column in range(columns):
            for mirror in (False, True):
                with pen.at((CELL * (column + 0.5), 0), mirror=mirror):
                    pen.path("M0 0 Q3 40 0 82 M0 8 Q24 16 34 56", stroke=SAND, width=3)
                    fibres = "M1 36 Q16 48 17 74 M18 20 Q32 20 40 32 M27 38 Q22 48 25 58"
                    pen.path(fibres, stroke=GRAVEL, width=1.8)
    return pen.finish()
