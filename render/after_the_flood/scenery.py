"""Ornament: mountains, dunes, palms, waves, a boat and bands of inlay."""

from PIL.Image import Image

from render.after_the_flood.palette import (
    BORDER,
    CARNELIAN,
    DUNE,
    GOLD,
    LAPIS,
    PALM,
    ROCK,
    SHALLOWS,
    SHELL,
)
from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH
from render.kit.colour import darker, lighter
from render.kit.geometry import Point
from render.kit.pen import Pen

MOUNTAINS: list[Point] = [
    (660, 30), (712, 25), (764, 43), (800, 70), (1010, 194), (1070, 189), (1130, 197), (1176, 209),
    (1040, 230), (1100, 235), (1156, 250), (1024, 275), (1078, 280), (1134, 294), (1182, 302),
    (1168, 508), (1118, 516), (1064, 516),
    (1020, 529),
]  # fmt: skip
DUNES: list[Point] = [
    (466, 501), (470, 544), (520, 634), (312, 711), (610, 743), (616, 781), (330, 826),
    (380, 843), (340, 897), (400, 928), (760, 928), (850, 937),
]  # fmt: skip
PALMS: list[Point] = [
    (486, 531), (526, 686), (648, 756), (714, 918), (896, 940), (396, 898),
    (316, 942), (322, 781),
]  # fmt: skip
CEDARS: list[Point] = [(176, 224), (170, 264), (190, 292), (384, 367), (68, 92), (284, 134)]
HILLS: list[Point] = [
    (262, 359), (326, 364), (704, 210), (540, 197), (940, 269), (1140, 406), (968, 434),
    (1140, 698), (66, 124),
]  # fmt: skip
REEDS: list[Point] = [
    (486, 381), (700, 392), (940, 551), (786, 553), (926, 803),
    (768, 868),
]  # fmt: skip
PYRAMIDS: list[Point] = [(186, 436), (74, 366)]
WAVES: list[Point] = [
    (34, 179), (84, 199), (96, 294), (36, 307), (1090, 750), (1140, 766), (1024, 780), (972, 935),
]  # fmt: skip


def wilds(pen: Pen) -> None:
    """The land that no army crosses."""
    for at in DUNES:
        with pen.at(at):
            pen.path("M-24 4 Q-10 -10 2 -2 Q12 4 24 2 M-6 12 Q6 4 18 12", stroke=DUNE, width=2.5)
    for x, y in sorted(MOUNTAINS, key=lambda at: at[1]):
        with pen.at((x, y), scale=0.85 + (x * 7 + y) % 5 / 12):
            peak = "M-34 18 L-16 -8 L-10 -4 L2 -28 L16 -4 L21 -7 L36 18"
            pen.path(peak, lighter(ROCK, 0.35))
            pen.path("M2 -28 L16 -4 L21 -7 L36 18 L4 18 L8 4 L0 -8Z", ROCK)
            pen.path("M2 -28 L9 -16 L3 -18 L-1 -12 L-5 -15Z", SHELL)
            pen.path(peak, stroke=BORDER, width=2)
    for at in PALMS:
        with pen.at(at):
            _palm(pen)


def landmarks(pen: Pen) -> None:
    """Small things within the regions, kept pale and clear of the pieces."""
    for points, draw in ((CEDARS, _cedar), (HILLS, _hill), (REEDS, _reeds), (PYRAMIDS, _pyramid)):
        for at in points:
            with pen.at(at):
                draw(pen)


def _cedar(pen: Pen) -> None:
    pen.line([(0, 0), (0, -12)], ROCK, 3)
    pen.path("M-16 -7 L-6 -16 L-12 -16 L-3 -25 L-7 -25 L0 -34 L0 -7Z", lighter(PALM, 0.45))
    pen.path("M16 -7 L6 -16 L12 -16 L3 -25 L7 -25 L0 -34 L0 -7Z", lighter(PALM, 0.25))


def _hill(pen: Pen) -> None:
    pen.path("M-20 0 Q-8 -24 6 -4 M0 -10 Q12 -20 22 0", stroke=lighter(DUNE, 0.25), width=2.5)
    pen.path("M-6 -8 l3 7 M-1 -5 l2 5 M12 -8 l3 7", stroke=lighter(DUNE, 0.25), width=1.5)


def _reeds(pen: Pen) -> None:
    blades = "M0 0 v-17 M-2 0 q-1 -9 -7 -13 M2 0 q1 -9 7 -13 M-10 1 h20"
    pen.path(blades, stroke=lighter(PALM, 0.25), width=2)


def _pyramid(pen: Pen) -> None:
    pen.path("M-16 0 L0 -22 L6 2Z", lighter(DUNE, 0.45))
    pen.path("M6 2 L0 -22 L18 -2Z", DUNE)


def _palm(pen: Pen) -> None:
    pen.path("M0 0 Q-3 -16 2 -30", stroke=BORDER, width=4)
    for mirror in (False, True):
        for turn in (-48, -10, 28):
            with pen.at((2, -30), turn=-turn if mirror else turn, mirror=mirror):
                pen.path("M0 0 Q12 -11 22 3 Q11 -2 0 0Z", PALM, darker(PALM, 0.3), 1)


def seafaring(pen: Pen) -> None:
    for at in WAVES:
        with pen.at(at):
            pen.path("M-16 0 q4 -7 8 0 q4 -7 8 0 q4 -7 8 0 q4 -7 8 0", stroke=SHALLOWS, width=2)
    with pen.at((66, 262)):
        pen.line([(0, 0), (0, -50)], BORDER, 3)
        pen.path("M-20 -46 L20 -46 Q27 -28 20 -12 L-20 -12 Q-13 -28 -20 -46Z", SHELL, BORDER, 1.5)
        pen.path("M-5 -45 h10 q7 16 0 32 h-10 q7 -16 0 -32Z", CARNELIAN)
        hull = "M-40 -22 Q-34 -2 0 -3 Q34 -2 40 -22 Q44 12 0 12 Q-44 12 -40 -22Z"
        pen.path(hull, GOLD, BORDER, 2)
        pen.path("M-22 -4 v13 M-8 -3 v14 M8 -3 v14 M22 -4 v13", stroke=BORDER, width=1.5)


@drawn_once
def band() -> Image:
    """The inlay at the top of a picture that has no backdrop."""
    pen = Pen(WIDTH, 24, LAPIS)
    inlay(pen, 1, WIDTH)
    return pen.finish()


def inlay(pen: Pen, top: float, width: float, height: float = 20) -> None:
    """A band of shell and red lozenges set in lapis."""
    pen.box((0, top, width, top + height), LAPIS)
    middle, half = top + height / 2, height / 2 - 3
    for number, x in enumerate(range(0, round(width) + 20, 20)):
        lozenge = [(x - 9, middle), (x, middle - half), (x + 9, middle), (x, middle + half)]
        pen.polygon(lozenge, CARNELIAN if number % 2 else SHELL)
    for y in (top, top + height):
        pen.line([(0, y), (width, y)], GOLD, 2)
