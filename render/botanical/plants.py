"""How each species grows. The origin is the middle of the soil, and up is negative."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import NamedTuple

from render.botanical import blooms
from render.botanical.blooms import Bloom, blade, leaf, scatter
from render.botanical.palette import BARK, LEAF, LEAF_DARK, LEAF_LIGHT, SAGE, Petals
from render.kit.colour import mix
from render.kit.geometry import Point, between, smooth
from render.kit.pen import Pen
from rules.botanical.components import Species

CELL = 100
SOIL_DEPTH = 13

_HOLLY_GREEN = "#27663c"


class Bed(NamedTuple):
    """The room that a plant has, in cells."""

    columns: int
    rows: int

    @property
    def reach(self) -> float:
        """From the middle to either side."""
        return CELL * self.columns / 2 - 7

    @property
    def height(self) -> float:
        return CELL * self.rows - SOIL_DEPTH - 7

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    def abreast(self, count: int, inset: float) -> list[float]:
        """Places spaced evenly along the soil."""
        span = self.reach - inset
        return [-span + 2 * span * place / (count - 1) for place in range(count)]


def _bush(pen: Pen, bed: Bed, petals: Petals, bloom: Bloom, size: float, count: int) -> None:
    """A mound of leaves, with `count` flowers for each cell."""
    middle = 0, -bed.height / 2
    pen.path(f"M0 0 V{middle[1]} M0 0 L-14 -24 M0 0 L14 -24", stroke=LEAF_DARK, width=3.5)
    foliage = scatter(middle, bed.reach - 14, bed.height / 2 - 14, 15 * bed.cells)
    for number, (x, y) in enumerate(reversed(foliage)):
        turn = 110 * x / bed.reach + 55 * sin(number * 2.4)
        leaf(pen, (x, y + 8), 24, turn, (LEAF, LEAF_DARK, LEAF_DARK)[number % 3])
    for number, at in enumerate(_staggered(bed, count * bed.cells, size)):
        with pen.at(at, size / 10 * (1 - 0.08 * (number % 3)), number * 47):
            bloom(pen, petals)


def _staggered(bed: Bed, count: int, size: float) -> list[Point]:
    """Where flowers of this radius go, so that they fill a bed without hiding each other."""
    low, high = -size - 7, size - bed.height + 1
    if bed.columns == bed.rows == 1:
        return [(-20, low - 5), (21, low - 1), (3, high)]
    if bed.rows == 1:
        places = bed.abreast(count - 1, size + 2)
        return [(x, high + 1 if n % 2 else low - 2) for n, x in enumerate(places)]
    if bed.columns == 1:
        climb = (between((0, low - 4), (0, high), n / (count - 1))[1] for n in range(count))
        return [(18 if n % 2 else -18, y) for n, y in enumerate(climb)]
    return scatter((0, (low + high) / 2), bed.reach - size + 3, (low - high) / 2 + 3, count)


def _vine(pen: Pen, bed: Bed, petals: Petals) -> None:
    """Clematis, twining up canes."""
    for x in bed.abreast(1 + bed.columns, 22):
        pen.line([(x, 0), (x * 0.6, -bed.height)], "#cdb27a", 3)
        turns = [(x * (1 - n / 20) + (13 if n % 2 else -13), -n * 21.0) for n in range(8)]
        pen.line(smooth(turns), LEAF, 2.4)
        for number, at in enumerate(turns[1:]):
            leaf(pen, at, 19, -50 if number % 2 else 50, LEAF_DARK if number % 3 else LEAF)
    for number, at in enumerate(_staggered(bed, 4 * bed.columns, 24)):
        with pen.at(at, 2.2, number * 23):
            blooms.clematis(pen, petals)


def _bulbs(
    pen: Pen, bed: Bed, petals: Petals, bloom: Bloom, size: float, strap: float, stature: float = 1
) -> None:
    """Flowers on single stems, among leaves that are `strap` wide."""
    places = bed.abreast(3 if bed.columns == 1 else 5, size + 1)
    top = bed.height * stature - size * 1.25
    for x in places:
        for side, colour in ((-1, LEAF_DARK), (1, LEAF)):
            blade(pen, (x * 0.85, 0), side * 13, top * 0.8, strap, colour)
    for number, x in sorted(enumerate(places), key=lambda place: -(place[0] % 2)):
        head = x, -top * (1 if number % 2 else 0.66 - 0.06 * number * (bed.rows - 1))
        pen.line([(x * 0.85, 0), head], LEAF_LIGHT, 2.8)
        with pen.at(head, size / 10, x / bed.reach * 12):
            bloom(pen, petals)


def _iris(pen: Pen, bed: Bed, petals: Petals) -> None:
    _bulbs(pen, bed, petals, blooms.iris, 11 + 5 * bed.rows, strap=5)


def _lavender(pen: Pen, bed: Bed, petals: Petals) -> None:
    for number, x in enumerate(bed.abreast(1 + 5 * bed.columns, 7)):
        foot, lean = (x * 0.45, 0.0), abs(x) / bed.reach
        tip = x, -bed.height + 5 + 18 * lean**2 + 7 * (number % 2)
        pen.line([foot, tip], SAGE, 1.8)
        blade(pen, foot, x * 0.3 + 5, 30, 4, SAGE if number % 2 else LEAF)
        for whorl in range(6):
            at = between(foot, tip, 0.52 + whorl * 0.096)
            colour = petals.light if whorl % 2 else petals.main
            pen.oval(at, (7 - whorl * 0.75, 4), colour, petals.dark, 0.7)


def _foxglove(pen: Pen, bed: Bed, petals: Petals) -> None:
    for turn in (-68, 68, -35, 35, 0):
        leaf(pen, (0, 0), 44, turn, LEAF if abs(turn) == 35 else LEAF_DARK)
    for x, height in ((17, bed.height * 0.8), (-14, bed.height)):
        pen.line([(x / 2, 0), (x, -40), (x, -height + 3)], LEAF_LIGHT, 3)
        for bell in range(11):
            at = x, -height + 5 + bell * (5 + bell * 0.36) * height / bed.height
            with pen.at(at, 0.45 + bell * 0.085, 36 if bell % 2 else -36):
                pen.path(
                    "M0 0 C-5 2 -4 11 -6.5 18 H6.5 C4 11 5 2 0 0", petals.main, petals.dark, 0.6
                )
                pen.oval((0, 18), (6.2, 3.3), petals.dark, petals.light, 1.5)


def _sunflowers(pen: Pen, bed: Bed, petals: Petals) -> None:
    heads = (
        [(0, -137, 3.8)] if bed.columns == 1 else [(-2, -141, 3.4), (-54, -92, 3.3), (53, -88, 3.5)]
    )
    for x, y, _ in heads:
        pen.line(smooth([(x * 0.5, 0), (x * 0.85 - 3, y / 2), (x, y)]), LEAF, 5.5)
        for pair in range(-y // 38):
            at = x * (0.6 + pair * 0.2) - 1, -12 - pair * 29
            leaf(pen, at, 38, -66, LEAF_DARK)
            leaf(pen, (at[0], at[1] - 9), 38, 66, LEAF)
    for x, y, scale in heads:
        with pen.at((x, y), scale):
            blooms.sunflower(pen, petals)


def _trunk(pen: Pen, bed: Bed) -> None:
    spread = bed.reach * 0.5
    pen.path("M-12 0 Q-4 -8 -5 -66 H5 Q4 -8 12 0 Z", BARK)
    boughs = f"M0 -36 Q-6 -56 {-spread} -80 M0 -42 Q6 -60 {spread} -84 M0 -50 V-120"
    pen.path(boughs, stroke=BARK, width=5.5)


def _cherry(pen: Pen, bed: Bed, petals: Petals) -> None:
    _trunk(pen, bed)
    crown = scatter((0, -116), bed.reach - 17, 47, 7 * bed.cells)
    for x, y in crown:
        pen.oval((x, y + 4), 18, petals.dark)
    for at in crown:
        pen.oval(at, 16, petals.main)
    for number, at in enumerate(scatter((0, -117), bed.reach - 11, 52, 6 * bed.cells)):
        with pen.at(at, 0.75 + 0.15 * (number % 3), number * 29):
            blooms.blossom(pen, petals)


def _maple(pen: Pen, bed: Bed, petals: Petals) -> None:
    _trunk(pen, bed)
    pen.oval((0, -116), (bed.reach - 10, 54), mix(petals.dark, BARK, 0.15))
    crown = scatter((0, -115), bed.reach - 13, 53, 11 * bed.cells)
    for number, (x, y) in enumerate(reversed(crown)):
        with pen.at((x, y), 1.6, x * 0.9 + 30 * sin(number)):
            blooms.maple_leaf(pen, petals.light if number % 3 == 0 else petals.main, petals.dark)


def _holly(pen: Pen, bed: Bed, petals: Petals) -> None:
    side, top = bed.reach - 3, -bed.height
    pen.box((-5, -14, 5, 0), BARK)
    if bed.rows == 1:
        pen.box((-side, top + 6, side, -6), _HOLLY_GREEN, radius=24)
    else:
        cone = f"M{-side} -22 Q{-side} {top / 2} 0 {top} Q{side} {top / 2} {side} -22"
        pen.path(f"{cone} Q0 2 {-side} -22", _HOLLY_GREEN)
    tiers = [(0, -148), (-25, -110), (25, -108), (-48, -72), (0, -74), (48, -70)]
    tiers += [(-64, -35), (-22, -34), (22, -36), (64, -33)]
    sprigs = tiers if bed.cells == 4 else _staggered(bed, 7 - bed.rows, 22)
    for number, (x, y) in enumerate(sprigs):
        taper = 1.2 - y / top if bed.columns == 1 else 1
        with pen.at((x * taper, y), 1.55, number * 50):
            blooms.holly_sprig(pen, petals)


def _wisteria(pen: Pen, bed: Bed, petals: Petals) -> None:
    pen.path("M-4 0 C16 -40 -18 -70 0 -112 Q-10 -150 -62 -146", stroke=BARK, width=7)
    pen.path("M8 0 C-14 -40 18 -76 0 -112 Q10 -152 62 -146", stroke=mix(BARK, SAGE, 0.3), width=5)
    for number, x in enumerate(bed.abreast(6, 15)):
        top, drop = -152 + 20 * (x / bed.reach) ** 2, (11, 13, 9, 10, 13, 10)[number]
        for pea in reversed(range(drop)):
            width = 8.5 * (1 - pea / (drop + 2))
            for side in (-1, 1):
                colour = petals.light if (pea + (side > 0)) % 3 == 0 else petals.main
                at = x + side * width * 0.8, top + pea * 8 + side * 2
                pen.oval(at, 2 + width * 0.6, colour, petals.dark, 0.7)
    for number, x in enumerate(bed.abreast(13, 20)):
        at = x, -153 + 20 * (x / bed.reach) ** 2
        leaf(pen, at, 23, x * 0.6 + 50 * sin(number * 2), LEAF if number % 2 else LEAF_LIGHT)


HABITS: dict[Species, Callable[[Pen, Bed, Petals], None]] = {
    Species.ASTER: partial(_bush, bloom=blooms.aster, size=19, count=4),
    Species.CHERRY: _cherry,
    Species.CLEMATIS: _vine,
    Species.CROCUS: partial(_bulbs, bloom=blooms.crocus, size=17, strap=2.5, stature=0.92),
    Species.FOXGLOVE: _foxglove,
    Species.HELLEBORE: partial(_bush, bloom=blooms.hellebore, size=20, count=3),
    Species.HOLLY: _holly,
    Species.HYDRANGEA: partial(_bush, bloom=blooms.hydrangea, size=26, count=2),
    Species.IRIS: _iris,
    Species.LAVENDER: _lavender,
    Species.MAPLE: _maple,
    Species.ROSE: partial(_bush, bloom=blooms.rose, size=19, count=3),
    Species.SUNFLOWER: _sunflowers,
    Species.TULIP: partial(_bulbs, bloom=blooms.tulip, size=15, strap=8),
    Species.WISTERIA: _wisteria,
}
