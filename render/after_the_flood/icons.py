"""Goods, pieces and emblems. Each is drawn on a square that runs from 0 to 100."""

from collections.abc import Callable
from math import atan2, degrees, hypot

from PIL.Image import Image

from render.after_the_flood.palette import (
    BITUMEN,
    CARNELIAN,
    DESERT,
    GOLD,
    LAPIS,
    LAPIS_PALE,
    SHELL,
)
from render.kit.cache import drawn_once
from render.kit.colour import INK, WHITE, darker, lighter
from render.kit.geometry import polar, star
from render.kit.lettering import Style
from render.kit.pen import Fade, Pen
from render.kit.tokens import SEAT_COLOURS, SEAT_INKS, seat_shape
from rules.after_the_flood.components import Good

EDGE = 4


def _grain(pen: Pen) -> None:
    with pen.at((50, 52), turn=28):
        pen.line([(0, 48), (0, -20)], INK, 8)
        pen.line([(0, 48), (0, -20)], "#d9a52f", 3.5)
        kernel = "M0 0 C-11 -6 -10 -20 0 -30 C10 -20 11 -6 0 0Z"
        with pen.at((0, -20)):
            pen.path(kernel, "#f7d86a", INK, 3.5)
        for y in (-4, 13, 30):
            for side in (-1, 1):
                with pen.at((0, y), turn=42 * side):
                    pen.path(kernel, "#f2c94c", INK, 3.5)


def _textile(pen: Pen) -> None:
    for x in range(22, 84, 14):
        pen.line([(x, 74), (x - 2, 92)], INK, 8)
        pen.line([(x, 74), (x - 2, 92)], SHELL, 3.5)
    pen.box((15, 16, 85, 78), "#a8447e", INK, EDGE)
    pen.line([(20 + 10 * i, 56 - 14 * (i % 2)) for i in range(7)], SHELL, 6)
    pen.line([(19, 68), (81, 68)], GOLD, 4)
    pen.box((7, 10, 93, 28), "#c9699f", INK, EDGE, radius=9)


def _wood(pen: Pen) -> None:
    for x, y in ((26, 72), (58, 76), (40, 46)):
        with pen.at((x, y), turn=-32):
            pen.path("M0 -17 L34 -17 C50 -17 50 17 34 17 L0 17Z", "#8a552b", INK, EDGE)
            pen.line([(22, -5), (37, -5)], "#5d3719", 3)
            pen.oval((0, 0), 17, "#efc98c", INK, EDGE)
            pen.oval((0, 0), 7, stroke="#b07c3e", width=3)


def _metal(pen: Pen) -> None:
    pen.path("M5 62 L34 84 L95 58 L86 34 L62 20 L14 40Z", "#6d7884", INK, EDGE)
    pen.path("M14 40 L37 56 L34 84 L5 62Z", "#96a2ad", INK, 3)
    pen.path("M14 40 L62 20 L86 34 L37 56Z", "#dbe3e8", INK, 3)


def _tool(pen: Pen) -> None:
    with pen.at((46, 54), turn=30):
        pen.box((-7, -46, 7, 46), "#c48a4a", INK, EDGE, radius=5)
        blade = "M-14 -36 h24 C20 -36 28 -42 34 -48 C46 -32 46 -14 34 2 C28 -8 20 -14 10 -14 h-24Z"
        pen.path(blade, Fade("#9fdcc8", "#3f9c86"), INK, EDGE)


def _oil(pen: Pen) -> None:
    for handle in ("M38 22 C12 16 12 42 26 48", "M62 22 C88 16 88 42 74 48"):
        pen.path(handle, stroke=INK, width=9)
        pen.path(handle, stroke="#d9793f", width=3.5)
    jar = "M35 7 L65 7 L60 26 C88 40 80 70 59 93 L41 93 C20 70 12 40 40 26Z"
    pen.path(jar, Fade("#e89255", "#bf5528"), INK, EDGE)
    pen.path("M50 42 C62 58 62 71 50 71 C38 71 38 58 50 42Z", INK)


def _gold(pen: Pen) -> None:
    for y in (74, 58, 42):
        pen.path(f"M7 {y} v10 c0 14 56 14 56 0 v-10Z", "#d99a1c", INK, 3.5)
        pen.oval((35, y), (28, 11), "#ffe070", INK, 3.5)
    pen.oval((68, 58), 27, Fade("#ffe98c", "#f2b62a"), INK, EDGE)
    pen.polygon(star((68, 58), 18, 7, 8), "#b9770e")


def _lapis(pen: Pen) -> None:
    gem = "M28 14 L72 14 L94 40 L50 92 L6 40Z"
    pen.path(gem, "#2c55d4")
    pen.path("M28 14 L72 14 L94 40 L6 40Z", "#6f9bff")
    pen.path("M32 40 L68 40 L50 92Z", "#4173ee")
    pen.path("M50 14 L68 40 L32 40Z", "#bcd2ff")
    pen.path(gem, stroke=INK, width=EDGE)


_GOODS: dict[Good, Callable[[Pen], None]] = {
    Good.GRAIN: _grain,
    Good.TEXTILE: _textile,
    Good.WOOD: _wood,
    Good.METAL: _metal,
    Good.TOOL: _tool,
    Good.OIL: _oil,
    Good.GOLD: _gold,
    Good.LAPIS: _lapis,
}


@drawn_once
def good(kind: Good, size: int) -> Image:
    pen = Pen.icon(size)
    _GOODS[kind](pen)
    return pen.finish()


@drawn_once
def tablet(size: int) -> Image:
    """A scribe's clay tablet."""
    pen = Pen.icon(size)
    pen.box((14, 8, 86, 92), Fade("#e6bd86", "#c99559"), INK, EDGE, radius=16)
    for y in (28, 50, 72):
        for x, turn in ((25, 0), (55, 90), (62, 0)) if y != 50 else ((30, 90), (42, 90), (54, 0)):
            with pen.at((x, y - 8 if turn else y), turn=turn):
                pen.path("M0 -6 L7 -1.5 L18 0 L7 1.5 L0 6Z", INK)
    return pen.finish()


@drawn_once
def worker(size: int) -> Image:
    """A labourer in a fleece skirt, with a basket on his head."""
    pen = Pen.icon(size)
    for colour, width in ((INK, 13), ("#c98552", 6)):
        pen.path("M28 16 L22 38 L42 50 L58 50 L78 38 L72 16", stroke=colour, width=width)
    pen.path("M37 46 L63 46 L59 66 L41 66Z", "#c98552", INK, 3.5)
    pen.path("M40 64 L60 64 L72 95 L61 89 L50 96 L39 89 L28 95Z", WHITE, INK, 3.5)
    pen.oval((50, 34), 12, "#c98552", INK, 3.5)
    pen.path("M24 5 L76 5 C72 26 28 26 24 5Z", GOLD, INK, 3.5)
    return pen.finish()


@drawn_once
def army(seat: int | None, size: int) -> Image:
    """A shield over crossed spears, bearing its owner's shape."""
    pen, colour = Pen.icon(size), "#c9ced6" if seat is None else SEAT_COLOURS[seat]
    for turn in (-36, 36):
        with pen.at((50, 54), turn=turn):
            pen.line([(0, 52), (0, -40)], INK, 6)
            pen.path("M0 -64 L9 -44 L0 -36 L-9 -44Z", SHELL, INK, 3.5)
    shield = "M21 28 Q50 16 79 28 C81 62 72 82 50 95 C28 82 19 62 21 28Z"
    pen.path(shield, stroke=WHITE, width=10)
    pen.path(shield, Fade(lighter(colour, 0.12), darker(colour, 0.08)), INK, EDGE)
    if seat is not None:
        pen.polygon(seat_shape(seat, (50, 53), 19), SEAT_INKS[seat])
    return pen.finish()


@drawn_once
def helmet(size: int) -> Image:
    """Stands for equipment."""
    pen = Pen.icon(size)
    cap = "M50 6 C78 22 88 44 86 88 L66 92 L66 58 L55 54 L50 74 L45 54 L34 58 L34 92 L14 88"
    pen.path(f"{cap} C12 44 22 22 50 6Z", Fade("#f3c06a", "#b9722c"), INK, EDGE)
    pen.path("M19 46 Q50 34 81 46", stroke=INK, width=3.5)
    return pen.finish()


_ZIGGURAT = "M4 92 L10 58 L21 58 L25 40 L36 40 L38 24 L62 24 L64 40 L75 40 L79 58 L90 58 L96 92Z"


@drawn_once
def city(seat: int | None, size: int, improved: bool = False) -> Image:
    """A ziggurat. An improved one has the sun rising behind it."""
    pen, colour = Pen.icon(size), DESERT if seat is None else SEAT_COLOURS[seat]
    if improved:
        pen.polygon(star((50, 53), 47, 35, 14), "#ff9d1c", INK, 3)
        pen.oval((50, 53), 31, "#fff6c9")
    pen.path(_ZIGGURAT, stroke=WHITE, width=3 if improved else 9)
    pen.path(_ZIGGURAT, Fade(lighter(colour, 0.2), darker(colour, 0.08)), INK, EDGE)
    pen.path("M21 58 L79 58 M36 40 L64 40", stroke=INK, width=3)
    pen.path("M46 40 v-7 c0 -5 8 -5 8 0 v7Z M45 58 l2 -18 h6 l2 18Z", darker(colour, 0.55))
    if seat is not None:
        pen.polygon(seat_shape(seat, (50, 75), 14), SEAT_INKS[seat])
    return pen.finish()


def luxury(size: int) -> Image:
    pen = Pen.icon(size)
    pen.polygon(star((50, 50), 44, 26, 2), GOLD, INK, EDGE)
    return pen.finish()


@drawn_once
def site(size: int) -> Image:
    """Where a city could stand."""
    pen = Pen.icon(size)
    pen.path(_ZIGGURAT, "#55702e22", "#55702e66", 3)
    return pen.finish()


@drawn_once
def standard(armies: int, size: int) -> Image:
    """The banner of an empire that has yet to rise, with its free armies."""
    pen = Pen.icon(size)
    pen.path("M10 14 L90 14 L90 96 L50 82 L10 96Z", LAPIS, GOLD, 5)
    pen.box((4, 6, 96, 16), GOLD, INK, 3, radius=5)
    pen.text(str(armies), (50, 48), Style(63, SHELL, "bold" if armies < 10 else "narrow"))
    return pen.finish()


@drawn_once
def rosette(points: int, size: int) -> Image:
    """What the most workers in a place score at the end."""
    pen = Pen.icon(size)
    for petal in range(8):
        pen.oval(polar((50, 50), 32, 45 * petal), 17, BITUMEN)
    pen.oval((50, 50), 35, BITUMEN)
    pen.text(str(points), (50, 50), Style(80, lighter(GOLD), "bold"))
    return pen.finish()


@drawn_once
def crew(seat: int, workers: int, size: int) -> Image:
    """A seat's workers in one place."""
    pen, colour = Pen.icon(size), SEAT_COLOURS[seat]
    shape = seat_shape(seat, (50, 52), 47)
    pen.polygon(shape, Fade(lighter(colour, 0.1), colour), darker(colour, 0.65), 5)
    middle = sum(y for _, y in shape) / len(shape)
    face = Style(63, SEAT_INKS[seat], "bold" if workers < 10 else "narrow")
    pen.text(str(workers), (50, middle), face)
    return pen.finish()


@drawn_once
def arrow(across: float, down: float) -> Image:
    """A one-way link, from its tail to a head that lies this far away."""
    pen, length = Pen(round(abs(across)) + 44, round(abs(down)) + 44), hypot(across, down)
    head = 22 + max(0, across), 22 + max(0, down)
    with pen.at(head, turn=degrees(atan2(down, across))):
        shape = f"M0 0 L-26 -17 L-23 -6 L{-length} -4 L{-length} 4 L-23 6 L-26 17Z"
        pen.path(shape, stroke=SHELL, width=6)
        pen.path(shape, BITUMEN)
    return pen.finish()


@drawn_once
def tick(size: int) -> Image:
    """Marks workers who have done their work for the era."""
    pen = Pen.icon(size)
    pen.line([(14, 54), (40, 80), (86, 20)], BITUMEN, 18)
    return pen.finish()


@drawn_once
def die(face: int, size: int) -> Image:
    pen = Pen.icon(size)
    pen.box((4, 4, 96, 96), WHITE, INK, 5, radius=18)
    pairs = [(22, 22), (22, -22), (22, 0)][: face // 2]
    for x, y in pairs + [(0, 0)] * (face % 2):
        for side in (-1, 1):
            pen.oval((50 + side * x, 50 + side * y), 9, INK)
    return pen.finish()


@drawn_once
def era(number: int, current: bool, decline: bool, size: int = 62) -> Image:
    pen = Pen.icon(size)
    if current:
        pen.polygon(star((50, 50), 50, 38, 16), GOLD)
    else:
        pen.oval((50, 50), 34, LAPIS, LAPIS_PALE, 3)
    pen.text(str(number), (50, 50), Style(55, INK if current else LAPIS_PALE, "bold"))
    if decline:
        pen.path("M66 70 L98 70 L82 96Z", CARNELIAN, SHELL, 3)
    return pen.finish()
