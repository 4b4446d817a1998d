"""Arches, flowers and the small scenes that decorate the map."""

from render.kit.colour import INK, WHITE, Colour, darker, faint
from render.kit.geometry import Point, polar, star, trace
from render.kit.pen import Fade, Pen
from render.taj_mahal.icons import elephant
from render.taj_mahal.palette import (
    GOLD,
    IVORY,
    LAPIS,
    LEAF,
    MARBLE,
    OLD_GOLD,
    ROCK,
    SANDSTONE,
    SEPIA,
    SHALLOWS,
)

FRIEZE = 18

_CUSPS = trace("M-1 1 Q-1.04 .62 -.78 .6 Q-.74 .26 -.42 .3 Q-.3 .1 -.14 .1 Q-.04 .08 0 0")[0]


def arch(edges: tuple[float, float, float, float], rise: float) -> list[Point]:
    """The outline of a cusped arch, whose head is `rise` tall."""
    left, top, right, bottom = edges
    middle, half = (left + right) / 2, (right - left) / 2
    rising = [(middle + x * half, top + y * rise) for x, y in _CUSPS]
    falling = [(2 * middle - x, y) for x, y in reversed(rising)]
    return [(left, bottom), *rising, *falling, (right, bottom)]


def flower(pen: Pen, centre: Point, radius: float, petal: Colour, heart: Colour) -> None:
    for bearing in range(0, 360, 60):
        pen.oval(polar(centre, radius * 0.6, bearing), radius * 0.38, petal)
    pen.oval(centre, radius * 0.34, heart)


def frieze(pen: Pen, length: float) -> None:
    """A band of inlaid flowers on a vine, running to the right from the pen's origin."""
    repeats = round(length / 40)
    for repeat in range(repeats):
        with pen.at(((repeat + 0.5) * length / repeats, FRIEZE / 2)):
            pen.path("M7 0 Q13 -7 20 0 Q13 3 7 0 M-7 0 Q-13 7 -20 0 Q-13 -3 -7 0", "#5da36a")
            flower(pen, (0, 0), 6, MARBLE if repeat % 2 else "#e8705a", GOLD)
    for y in (1, FRIEZE - 1):
        pen.line([(0, y), (length, y)], GOLD, 2)


def mausoleum(pen: Pen) -> None:
    """The Taj Mahal, 100 wide, standing on the pen's origin."""
    marble, shade, edge = Fade(WHITE, IVORY), "#8d93b5", 0.7
    pen.path("M0 -70 V-80", stroke=GOLD, width=1.4)
    pen.path("M-11 -38 V-44 C-22 -58 -6 -65 0 -72 C6 -65 22 -58 11 -44 V-38 Z", marble, shade, edge)
    for mirror in (False, True):
        with pen.at((0, 0), mirror=mirror):
            pen.path(
                "M15 -30 V-37 C11 -43 18 -45 20 -49 C22 -45 29 -43 25 -37 V-30", marble, shade, edge
            )
            pen.path("M0 -5 V-32 H30 V-5 Z", marble, shade, edge)
            pen.path(
                "M41 -5 L42.5 -48 C40 -52 43 -53 44 -56 C45 -53 48 -52 45.5 -48 L47 -5", marble
            )
            pen.path("M41 -19 H47 M41 -33 H47 M41 -47 H47", stroke=GOLD, width=1.2)
            for x in (14, 22.5):
                for y in (-29, -17):
                    pen.polygon(arch((x, y, x + 5.5, y + 9.5), 4), shade)
    pen.box((-11.5, -39, 11.5, -5), marble, shade, edge)
    pen.polygon(arch((-7.5, -33, 7.5, -5), 10), "#4a5285")
    pen.box((-50, -5, 50, 0), marble, shade, edge)


def peak(pen: Pen) -> None:
    outline = "M-42 0 L-24 -28 L-17 -24 L0 -56 L14 -34 L20 -37 L42 0"
    pen.path(outline, Fade(ROCK, faint(ROCK, 0.55)))
    pen.path("M0 -56 L14 -34 L20 -37 L42 0 H8 L2 -18 L5 -32 Z", Fade("#77655a", "#77655a66"))
    pen.path("M0 -56 L14 -34 L8 -37 L4 -29 L-2 -36 L-8 -29 L-12 -33 Z", WHITE)
    pen.path(outline, stroke=SEPIA, width=1.6)


def palm(pen: Pen) -> None:
    pen.path("M-2 0 Q4 -20 0 -40", stroke=SEPIA, width=3.5)
    for turn in (-105, -60, -18, 25, 65, 108):
        with pen.at((0, -40), turn=turn, mirror=turn < 0):
            pen.path("M0 0 Q-9 -14 4 -25 Q3 -12 0 0", LEAF, darker(LEAF, 0.35), 1)


def dhow(pen: Pen) -> None:
    pen.path("M2 -8 V-68 M-24 -10 V-42", stroke=SEPIA, width=2.5)
    pen.path("M-10 -76 Q34 -58 44 -22 Q18 -26 -8 -16 Q2 -46 -10 -76", MARBLE, SEPIA, 1.5)
    pen.path("M-36 -52 Q-14 -40 -12 -20 L-36 -20 Q-30 -36 -36 -52", IVORY, SEPIA, 1.5)
    pen.path("M-46 -20 L-30 -12 H26 L54 -20 Q40 4 22 6 H-28 Q-42 0 -46 -20", SANDSTONE, INK, 1.5)
    pen.path("M-34 -5 H34", stroke=GOLD, width=2)


def wave(pen: Pen) -> None:
    pen.path("M-15 0 q5 5 10 -2 q5 7 10 0 q5 7 10 2", stroke=SHALLOWS, width=2)


def compass(pen: Pen) -> None:
    pen.oval((0, 0), 27, stroke=MARBLE, width=2)
    with pen.at((0, 0), turn=45):
        pen.polygon(star((0, 0), 28, 8, 4), GOLD, OLD_GOLD, 1)
    pen.polygon(star((0, 0), 42, 10, 4), MARBLE, LAPIS, 1.4)
    pen.path("M0 -42 L7 -7 L0 0 L-7 -7 Z", SANDSTONE)
    pen.oval((0, 0), 4, GOLD, LAPIS, 1.2)


def procession(pen: Pen) -> None:
    """The Mogul's elephant, with his howdah on its back."""
    pen.path("M24 8 V-6 M47 8 V-6", stroke=SEPIA, width=2.5)
    pen.path("M19 -5 C22 -18 32 -16 35.5 -24 C39 -16 49 -18 52 -5 Z", GOLD, INK, 2)
    pen.box((21, 8, 50, 24), GOLD, INK, 2, radius=3)
    elephant(pen)
