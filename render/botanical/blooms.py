"""Single flowers and leaves. Each is drawn about the origin, some ten units in radius."""

from collections.abc import Callable, Iterator
from math import sqrt

from render.botanical.palette import FRESH, GOLD, HEDGE, LEAF, LOAM, SOIL, Petals
from render.kit.colour import Colour, lighter, mix
from render.kit.geometry import Point, arc, polar, star
from render.kit.pen import Fade, Pen

Bloom = Callable[[Pen, Petals], None]

_GOLDEN_ANGLE = 137.5
_FLORET = "M-1 -1 C-2 -4 2 -4 1 -1 C4 -2 4 2 1 1 C2 4 -2 4 -1 1 C-4 2 -4 -2 -1 -1 Z"


def scatter(centre: Point, across: float, down: float, count: int) -> list[Point]:
    """Points spread through an ellipse as seeds are in a sunflower: evenly, but not in rows."""
    ring = (polar((0, 0), sqrt((n + 0.3) / count), n * _GOLDEN_ANGLE + 20) for n in range(count))
    return [(centre[0] + x * across, centre[1] + y * down) for x, y in ring]


def _around(pen: Pen, count: int, start: float = 0) -> Iterator[None]:
    """Turn the pen to face each of several petals."""
    for petal in range(count):
        with pen.at((0, 0), turn=start + 360 * petal / count):
            yield


def leaf(pen: Pen, at: Point, length: float, turn: float, colour: Colour = LEAF) -> None:
    with pen.at(at, length / 20, turn):
        pen.path("M0 0 C-8 -5 -6 -14 0 -20 C6 -14 8 -5 0 0", colour)
        pen.line([(0, -1), (0, -14)], f"{HEDGE}66", 0.9)


def blade(pen: Pen, foot: Point, lean: float, height: float, width: float, colour: Colour) -> None:
    """A strap of a leaf, rising from the ground."""
    with pen.at(foot):
        knee = -height * 0.6
        pen.path(
            f"M{-width / 3} 0 Q{lean * 0.2 - width} {knee} {lean} {-height} "
            f"Q{lean * 0.2 + width} {knee} {width / 3} 0 Z",
            colour,
        )


def rose(pen: Pen, petals: Petals) -> None:
    for _ in _around(pen, 5):
        pen.oval((0, -5.2), (5.4, 4.8), petals.main, petals.dark, 0.6)
    pen.oval((0, 0), 6, Fade(petals.light, petals.main), petals.dark, 0.7)
    spiral = [polar((0, 0), 0.5 + step * 0.15, step * 22) for step in range(30)]
    pen.line(spiral, petals.dark, 0.9)


def aster(pen: Pen, petals: Petals) -> None:
    pen.oval((0, 0), 9.6, petals.dark)
    for _ in _around(pen, 12):
        pen.oval((0, -6.2), (1.6, 4.3), mix(petals.main, petals.light, 0.4))
    pen.oval((0, 0), 4.3, petals.light)
    pen.oval((0, 0), 3.1, GOLD)


def clematis(pen: Pen, petals: Petals) -> None:
    for _ in _around(pen, 6):
        pen.path("M0 0 Q-6 -5.5 0 -11.5 Q6 -5.5 0 0", petals.main, petals.dark, 0.5)
        pen.line([(0, -2), (0, -8)], petals.light, 1.1)
    pen.polygon(star((0, 0), 3.3, 1.7, 8), "#fff3b8")


def hellebore(pen: Pen, petals: Petals) -> None:
    for _ in _around(pen, 5):
        outline = "M0 0 C-8 -3 -6 -9 0 -10.8 C6 -9 8 -3 0 0"
        pen.path(outline, Fade(petals.light, petals.main), petals.dark, 0.6)
    pen.oval((0, 0), 3.6, LEAF)
    for _ in _around(pen, 7):
        pen.oval((0, -3.1), 0.9, "#fff3b8")


def sunflower(pen: Pen, petals: Petals) -> None:
    for start, colour in ((15, petals.dark), (0, petals.main)):
        for _ in _around(pen, 12, start):
            pen.path("M0 -3 Q-3.4 -7 0 -11 Q3.4 -7 0 -3", colour)
    pen.oval((0, 0), 4.9, SOIL, LOAM, 0.8)
    for seed in scatter((0, 0), 3.7, 3.7, 13):
        pen.oval(seed, 0.5, "#c8903c")


def hydrangea(pen: Pen, petals: Petals) -> None:
    pen.oval((0, 0), (10.6, 9.8), petals.dark)
    for number, at in enumerate(reversed(scatter((0, 0), 8.4, 7.6, 14))):
        with pen.at(at, turn=number * 31):
            floret = petals.main if number % 3 else petals.light
            pen.path(_FLORET, floret, petals.dark, 0.25)
            pen.oval((0, 0), 0.45, petals.dark)


def blossom(pen: Pen, petals: Petals) -> None:
    lobes = [point for n in range(5) for point in arc(polar((0, 0), 6, 72 * n), 4.2, *_lobe(n))]
    pen.polygon(lobes, mix(petals.light, petals.main, 0.4), petals.dark, 0.7)
    pen.oval((0, 0), 2.3, "#d9577f")


def _lobe(petal: int) -> tuple[int, int]:
    return 72 * petal - 115, 72 * petal + 115


def tulip(pen: Pen, petals: Petals) -> None:
    pen.path("M-5 -5 L0 -12 L5 -5 L0 6 Z", petals.dark)
    pen.path("M0 9 C10 9 10 -3 7.5 -11 C2 -7 -3 0 0 9", petals.main, petals.dark, 0.6)
    front = "M1 9 C-10 10 -10 -3 -7.5 -11 C0 -7 6 2 1 9"
    pen.path(front, Fade(petals.light, petals.main), petals.dark, 0.6)


def crocus(pen: Pen, petals: Petals) -> None:
    petal = "M0 0 C-6 -6 -5 -15 0 -19 C5 -15 6 -6 0 0"
    for turn, colour in ((0, petals.dark), (-33, petals.main), (33, petals.main)):
        with pen.at((0, 10), turn=turn):
            pen.path(petal, colour, petals.dark, 0.4)
    pen.path("M0 0 L-1.8 -7 M0 0 L0 -8 M0 0 L1.8 -7", stroke="#ff9420", width=1.3)
    with pen.at((0, 10), 0.72):
        pen.path(petal, petals.light, petals.dark, 0.5)


def iris(pen: Pen, petals: Petals) -> None:
    for mirror in (False, True):
        with pen.at((0, 0), mirror=mirror):
            pen.path("M0 1 C4 -5 13 -2 11 8 C7 8 4 4 0 1", petals.main, petals.dark, 0.5)
            pen.path("M0 1 C7 -2 8 -7 5 -10 C2 -7 0 -4 0 1", petals.main, petals.dark, 0.5)
    pen.path("M0 1 C-5 -3 -4 -9 0 -13 C4 -9 5 -3 0 1", petals.light, petals.dark, 0.5)
    pen.path("M0 0 C-6 4 -4 10 0 11.5 C4 10 6 4 0 0", petals.main, petals.dark, 0.5)
    pen.oval((0, 4.4), (1.1, 2.8), "#fff3b8")


def maple_leaf(pen: Pen, petals: Petals) -> None:
    half = [(0, -11), (2.4, -3.6), (9, -7), (5, -0.4), (10.5, 3), (3.4, 3.6), (4, 7.4), (0, 5)]
    pen.polygon(half + [(-x, y) for x, y in reversed(half)], petals.main, petals.dark, 0.6)
    pen.line([(0, 4), (0, -6)], petals.light, 0.7)


def oval_leaf(pen: Pen, greens: Petals) -> None:
    pen.path("M0 10 C-9 5 -6 -4 0 -11 C6 -4 9 5 0 10", greens.main, greens.dark, 0.6)
    pen.line([(0, 8), (0, -5)], greens.light, 0.7)


def narrow_leaf(pen: Pen, greens: Petals) -> None:
    pen.path("M0 11 Q-6 0 0 -12 Q6 0 0 11", greens.main, greens.dark, 0.5)


def holly_leaf(pen: Pen, greens: Petals) -> None:
    half = [(0, -12), (2, -6.5), (6.5, -6), (4, -1.5), (7.5, 2), (3, 4.5), (0, 10)]
    pen.polygon(half + [(-x, y) for x, y in reversed(half)], greens.main, greens.light, 0.6)
    pen.line([(0, 7), (0, -6)], greens.dark, 0.7)


def berries(pen: Pen, petals: Petals) -> None:
    for x, y in ((0, -4.5), (-4.6, 3), (4.6, 3)):
        pen.oval((x, y), 5.2, petals.main, petals.dark, 0.6)
        pen.oval((x - 1.2, y - 1.4), 2.3, lighter(petals.light, 0.5))


def holly_sprig(pen: Pen, petals: Petals) -> None:
    for _ in _around(pen, 3, 60):
        with pen.at((0, -6), 0.6):
            holly_leaf(pen, FRESH)
    with pen.at((0, 0), 0.65):
        berries(pen, petals)


def bell(pen: Pen, petals: Petals) -> None:
    pen.path("M0 -10 C-5 -8 -4 1 -6.5 8 H6.5 C4 1 5 -8 0 -10", petals.main, petals.dark, 0.6)
    pen.oval((0, 8), (6.2, 3.3), petals.dark, petals.light, 1.5)


def lavender(pen: Pen, petals: Petals) -> None:
    for whorl in range(6):
        colour = petals.light if whorl % 2 else petals.main
        pen.oval((0, 8 - 3.4 * whorl), (4.2 - whorl * 0.45, 2.4), colour, petals.dark, 0.45)


def raceme(pen: Pen, petals: Petals) -> None:
    for pea in reversed(range(10)):
        width = 2.4 * (1 - pea / 11)
        for side in (-1, 1):
            colour = petals.light if (pea + (side > 0)) % 3 == 0 else petals.main
            at = side * width * 0.8, pea * 2.2 - 9 + side * 0.6
            pen.oval(at, 0.7 + width * 0.6, colour, petals.dark, 0.2)
