"""Cards, tiles and palaces, as sprites of any size."""

from PIL.Image import Image

from render.kit.cache import drawn_once
from render.kit.colour import INK, WHITE, darker, lighter
from render.kit.encoding import packed
from render.kit.geometry import Point, arc, star
from render.kit.lettering import Style
from render.kit.pen import Fade, Pen
from render.kit.tokens import SEAT_COLOURS, SEAT_INKS, seat_shape
from render.taj_mahal.icons import crown, draw_icon
from render.taj_mahal.ornament import arch, flower
from render.taj_mahal.palette import (
    DARK_SANDSTONE,
    GOLD,
    IVORY,
    LAPIS,
    MARBLE,
    OLD_GOLD,
    SANDSTONE,
    SUIT_COLOURS,
    SYMBOL_COLOURS,
)
from rules.taj_mahal.components import (
    SPECIAL_POINTS,
    SUITS,
    Bonus,
    Card,
    Colour,
    Good,
    Special,
    Symbol,
)

CARD_SHAPE = 1.9  # height to width


def ink_on(colour: Colour) -> str:
    return INK if colour in (Colour.WHITE, Colour.YELLOW) else WHITE


@drawn_once
def card(face: Card | Special, width: int) -> Image:
    """A card's symbols in an arch, under its colour's letter, the same in every language."""
    pen = Pen(width, round(width * CARD_SHAPE))
    with pen.at((0, 0), width / 100):
        ground = SUIT_COLOURS[face.colour] if isinstance(face, Card) else LAPIS
        edge = darker(ground, 0.55) if isinstance(face, Card) else GOLD
        pen.box((1.5, 1.5, 98.5, 188.5), ground, edge, 3, radius=10)
        window = IVORY if ground == WHITE else MARBLE
        # A small card gives more of itself to its letter, which stands in for its colour.
        letter, head, size = (33, 26, 66) if width > 100 else (49, 44, 58)
        pen.polygon(
            arch((11, head, 89, 180), 28), window, GOLD if ground == LAPIS else OLD_GOLD, 2.5
        )
        middle = (head + 196) / 2
        if isinstance(face, Card):
            ink = ink_on(face.colour)
            corner = 7 + letter / 2, 5 + letter / 2
            pen.text(face.colour[0].upper(), corner, Style(letter, ink, "bold"))
            flower(pen, (82, 18), 9, OLD_GOLD if ink == INK else GOLD, ground)
            for place, symbol in enumerate(face.symbols):
                y = middle + (size - 1) * (place - (len(face.symbols) - 1) / 2)
                draw_icon(pen, symbol, (50, y), size)
        else:
            for x in (18, 82):
                pen.polygon(star((x, 18), 11, 5, 8), GOLD)
            _power(pen, face, (50, middle), 68)
    return packed(pen.finish())


def _power(pen: Pen, special: Special, centre: Point, size: float) -> None:
    if special.symbols:
        draw_icon(pen, special.symbols[0], centre, size)
    elif special is Special.POINTS:
        style = Style(
            round(size * 0.8), SYMBOL_COLOURS[Symbol.PRINCESS], "bold", fine=True
        )  # an emblem
        pen.text(f"+{SPECIAL_POINTS}", centre, style)
    else:
        for quarter, suit in enumerate(SUITS):
            wedge = arc(centre, size * 0.46, 90 * quarter, 90 * quarter + 90)
            pen.polygon([centre, *wedge], SUIT_COLOURS[suit], INK, size / 28)
        pen.oval(centre, size * 0.15, MARBLE, INK, size / 28)


@drawn_once
def suit_badge(colour: Colour, size: int) -> Image:
    """Any card of a colour."""
    pen, ground = Pen.icon(size), SUIT_COLOURS[colour]
    pen.box((12, 3, 88, 97), ground, darker(ground, 0.6), 5, radius=12)
    pen.text(colour[0].upper(), (50, 50), Style(66, ink_on(colour), "bold"))
    return pen.finish()


@drawn_once
def special_badge(special: Special, size: int) -> Image:
    pen = Pen.icon(size)
    pen.box((7, 4, 93, 96), MARBLE, LAPIS, 8, radius=12)
    _power(pen, special, (50, 50), 72)
    return pen.finish()


@drawn_once
def influence_tile(courtier: Symbol, size: int) -> Image:
    pen = Pen.icon(size)
    pen.oval((50, 50), 45, MARBLE, SYMBOL_COLOURS[courtier], 7)
    draw_icon(pen, courtier, (50, 49), 68)
    return pen.finish()


@drawn_once
def lead(symbol: Symbol, height: int) -> Image:
    """The arch behind a total that leads."""
    pen, colour = Pen(round(0.85 * height), height), SYMBOL_COLOURS[symbol]
    with pen.at((0, 0), height / 80):
        pen.polygon(arch((3, 2, 65, 77), 24), colour, darker(colour, 0.4), 2)
    return pen.finish()


def _card_back(pen: Pen) -> None:
    pen.box((-23, -35, 23, 35), LAPIS, MARBLE, 5, radius=7)
    flower(pen, (0, 0), 14, GOLD, SANDSTONE)


@drawn_once
def card_backs(size: int) -> Image:
    pen = Pen.icon(size)
    for x, turn in ((36, -14), (62, 12)):
        with pen.at((x, 50), 1.15, turn):
            _card_back(pen)
    return pen.finish()


@drawn_once
def bonus_tile(bonus: Bonus, size: int) -> Image:
    pen = Pen.icon(size)
    pen.box((4, 4, 96, 96), MARBLE, GOLD, 6, radius=18)
    if bonus.good:
        draw_icon(pen, bonus.good, (50, 50), 78)
    elif bonus.points:
        pen.text(f"+{bonus.points}", (49, 50), Style(68, DARK_SANDSTONE, "bold"))
    else:
        with pen.at((50, 50), 1.1, 10):
            _card_back(pen)
    return pen.finish()


@drawn_once
def province_tile(visit: int, goods: tuple[Good, ...], height: int, current: bool) -> Image:
    """The number of a province's visit, and the goods that its Elephant wins."""
    width = 112 + 84 * len(goods) if goods else 100
    pen = Pen(round(width * height / 100), height)
    with pen.at((0, 0), height / 100):
        pen.box((3, 6, width - 3, 94), MARBLE, OLD_GOLD, 4, radius=44)
        pen.oval((50, 50), 47, SANDSTONE if current else LAPIS, GOLD, 5)
        pen.text(str(visit), (50, 50), Style(68, WHITE, "bold" if visit < 10 else "narrow"))
        for place, good in enumerate(goods):
            draw_icon(pen, good, (140 + 80 * place, 50), 74)
    return pen.finish()


@drawn_once
def palace(seat: int | None, size: int, crowned: bool = False) -> Image:
    """A domed pavilion that bears its owner's shape, or in plain marble for nobody's."""
    colour = IVORY if seat is None else SEAT_COLOURS[seat]
    wall, edge, pen = Fade(lighter(colour, 0.18), colour), darker(colour, 0.7), Pen.icon(size)
    towers = "M7 94 V44 C2 36 11 33 14 25 C17 33 26 36 21 44 V94 Z"
    towers += "M93 94 V44 C98 36 89 33 86 25 C83 33 74 36 79 44 V94 Z"
    dome = "" if crowned else "M33 42 C16 22 43 16 50 4 C57 16 84 22 67 42 Z"
    hall = "M19 41 H81 V94 H19 Z"
    pen.path(towers + dome + hall, stroke=WHITE, width=10)
    pen.path(towers + dome, wall, edge, 3.5)
    pen.path(hall, wall, edge, 3.5)
    if seat is None:
        pen.polygon(arch((36, 54, 64, 94), 18), edge)
    else:
        pen.polygon(seat_shape(seat, (50, 68), 22), SEAT_INKS[seat])
    if crowned:
        with pen.at((20, -3), 0.6):
            crown(pen)
    return pen.finish()
