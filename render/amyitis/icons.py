"""Sprites for the pieces: goods, money, cards and cubes."""

from PIL.Image import Image

from render.amyitis import motifs
from render.amyitis.motifs import Motif
from render.amyitis.palette import (
    CARDS,
    CRAFTS,
    DARK_LEAF,
    DEEP_LAPIS,
    GOLD,
    GOODS,
    LEAF,
    LINEN,
    SILVER,
    STONE,
    TEMPLES,
    WATER,
    YOUNG_LEAF,
)
from render.kit.cache import drawn_once
from render.kit.colour import INK, WHITE, Colour, darker, faint, lighter
from render.kit.encoding import packed
from render.kit.geometry import polar, star
from render.kit.lettering import Style
from render.kit.pen import Fade, Pen
from render.kit.tokens import seat_token
from rules.amyitis.components import Card, Craft, Good, Temple
from rules.amyitis.pieces import NEUTRAL, Cube

CRAFT_CARD = (90, 100)

_GOODS: dict[Good, Motif] = {
    Good.BARLEY: motifs.barley,
    Good.DATES: motifs.dates,
    Good.PALM: motifs.frond,
    Good.SALT: motifs.salt,
    Good.WINE: motifs.amphora,
}
_CRAFTS: dict[Craft, Motif] = {
    Craft.PEASANT: motifs.sickle,
    Craft.PRIEST: motifs.altar,
    Craft.ENGINEER: motifs.spade,
    Craft.MERCHANT: motifs.camel,
}
_CARDS: dict[Card | None, Motif] = {
    Card.BANKER: motifs.scales,
    Card.CARAVANEER: motifs.tent,
    Card.PALACE: motifs.gate,
    Card.GARDENER: motifs.watering_pot,
    None: motifs.crown,
}


@drawn_once
def good(kind: Good | None, size: int) -> Image:
    """A round token. None stands for any good."""
    pen = Pen.icon(size)
    if kind is None:
        for place, colour in enumerate(GOODS.values()):
            rim = [polar((50, 50), 47, 72 * place + step) for step in range(0, 73, 6)]
            pen.polygon([(50, 50), *rim], colour)
        pen.oval((50, 50), 47, stroke=INK, width=4)
        pen.oval((50, 50), 27, WHITE)
        pen.text("?", (50, 50), Style(48, INK, "bold", fine=True))  # an emblem
    else:
        pen.oval((50, 50), 47, GOODS[kind], darker(GOODS[kind], 0.6), 4)
        with pen.at((10, 10), 0.8):
            _GOODS[kind](pen)
    return pen.finish()


@drawn_once
def camel(size: int) -> Image:
    pen = Pen.icon(size)
    motifs.camel(pen)
    return pen.finish()


@drawn_once
def talents(size: int, number: int = 1) -> Image:
    """One coin, or a few fanned out."""
    pen, scale = Pen.icon(size), 1 - 0.24 * (number - 1)
    for place in range(number):
        with pen.at((24 * place, 24 * (number - 1 - place)), scale):
            motifs.talent(pen)
    return pen.finish()


@drawn_once
def card(kind: Card | None, size: int) -> Image:
    """A framed Court card. None stands for a free choice."""
    pen, colour = Pen.icon(size), CARDS[kind] if kind else "#6e2153"
    pen.box((5, 3, 95, 97), colour, darker(colour, 0.6), 4, radius=12)
    pen.box((10, 8, 90, 92), stroke=GOLD, width=2.5, radius=8)
    with pen.at((16, 16), 0.68):
        _CARDS[kind](pen)
    return pen.finish()


@drawn_once
def plant(quality: int, size: int) -> Image:
    pen = Pen.icon(size)
    motifs.sprout(pen, quality)
    pen.text(str(quality), (50, 72), Style(59, WHITE, "bold"))
    return pen.finish()


@drawn_once
def garden_tile(size: int) -> Image:
    pen = Pen.icon(size)
    pen.polygon([(50, 44), (97, 70), (50, 96), (3, 70)], Fade(YOUNG_LEAF, LEAF), "#164a28", 4)
    with pen.at((10, -4), 0.8):
        motifs.palm_tree(pen)
    return pen.finish()


@drawn_once
def craft_card(kind: Craft | None) -> Image:
    """A Craft card with room for its name. None is one that lies face down."""
    width, height = CRAFT_CARD
    pen, edges = Pen(width, height), (1.5, 1.5, width - 1.5, height - 1.5)
    if kind is None:
        pen.box(edges, LINEN, darker(LINEN, 0.15), 2, radius=9)
        pen.polygon(star((width / 2, height / 2), 24, 11, 8), darker(LINEN, 0.15))
    else:
        colour = CRAFTS[kind]
        pen.box(edges, colour, darker(colour, 0.55), 2.5, radius=9)
        with pen.at((12, 6), 0.66):
            _CRAFTS[kind](pen)
    return pen.finish()


def craft(kind: Craft, size: int) -> Image:
    """A craft's emblem by itself."""
    pen = Pen.icon(size)
    pen.box((3, 3, 97, 97), CRAFTS[kind], darker(CRAFTS[kind], 0.55), 4, radius=12)
    with pen.at((10, 10), 0.8):
        _CRAFTS[kind](pen)
    return pen.finish()


def temple(kind: Temple, size: int) -> Image:
    """A stepped front in a temple's colour, with its initial."""
    pen, colour = Pen.icon(size), TEMPLES[kind]
    pen.path("M4 94 V38 h13 V22 h13 V6 H70 V22 h13 V38 h13 V94 Z", colour, darker(colour, 0.6), 4)
    pen.text(kind[0].upper(), (50, 58), Style(62, WHITE, "bold"))
    return pen.finish()


def leaves(quality: int, size: int) -> Image:
    """As they stand on a tile."""
    pen = Pen.icon(size)
    for place in range(quality):
        motifs.leaf(pen, (50, 82), 62, 44 * (place - (quality - 1) / 2), LEAF, DARK_LEAF)
    return pen.finish()


@drawn_once
def water(size: int) -> Image:
    pen = Pen.icon(size)
    pen.oval((50, 50), 47, WATER, DEEP_LAPIS, 4)
    for y in (38, 64):
        motifs.ripple(pen, (50, y), 68)
    return pen.finish()


@drawn_once
def swap(size: int) -> Image:
    pen = Pen.icon(size)
    for turn in (0, 180):
        with pen.at((50, 50), turn=turn):
            pen.path("M-42 -31 H12 V-47 L46 -23 L12 1 V-15 H-42 Z", DARK_LEAF)
    return pen.finish()


@drawn_once
def medal(place: int, size: int) -> Image:
    """For a temple's prize that nobody would win yet."""
    pen, metal = Pen.icon(size), GOLD if place == 1 else SILVER
    pen.polygon(star((50, 50), 48, 39, 12), metal, darker(metal, 0.45), 4)
    pen.text(str(place), (50, 50), Style(66, INK, "bold", fine=True))
    return pen.finish()


def cube(owner: Cube, size: int) -> Image:
    return _neutral_cube(size) if owner == NEUTRAL else seat_token(owner, size)


@drawn_once
def _neutral_cube(size: int) -> Image:
    pen, middle = Pen.icon(size), (50, 50)
    corners = [polar(middle, 36, 60 * corner) for corner in range(6)]
    pen.polygon(corners, STONE)
    pen.polygon([middle, corners[5], corners[0], corners[1]], lighter(STONE, 0.5))
    pen.polygon([middle, *corners[1:4]], darker(STONE))
    pen.polygon(corners, stroke=darker(STONE, 0.6), width=5)
    return pen.finish()


@drawn_once
def plate(width: int, height: int, fill: Colour, edge: Colour = DEEP_LAPIS) -> Image:
    pen = Pen(width, height)
    pen.box((2, 2, width - 2, height - 2), fill, edge, 4, radius=12)
    return packed(pen.finish())


@drawn_once
def faded(kind: Card, size: int) -> Image:
    """A Court card that is not held."""
    ghost = card(kind, size).copy()
    ghost.putalpha(ghost.getchannel("A").point(lambda alpha: alpha // 6))
    return ghost


@drawn_once
def arrow(size: int) -> Image:
    pen = Pen.icon(size)
    pen.polygon([(22, 12), (86, 50), (22, 88), (36, 50)], faint(INK, 0.7))
    return pen.finish()


@drawn_once
def slash(height: int) -> Image:
    """Between two things of which only one can be had."""
    pen = Pen(14, height)
    pen.line([(11, 4), (3, height - 4)], faint(INK, 0.8), 3)
    return pen.finish()


@drawn_once
def pointer(size: int) -> Image:
    """Whose turn it is."""
    pen = Pen.icon(size)
    pen.polygon([(20, 8), (88, 50), (20, 92)], WHITE, DEEP_LAPIS, 9)
    return pen.finish()


@drawn_once
def crown(size: int) -> Image:
    pen = Pen.icon(size)
    pen.oval((50, 50), 47, DEEP_LAPIS, WHITE, 5)
    with pen.at((18, 14), 0.64):
        motifs.crown(pen)
    return pen.finish()
