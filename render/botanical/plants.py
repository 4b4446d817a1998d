"""How each species grows. The origin is the middle of the soil, and up is negative."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import NamedTuple

from render.botanical import blooms
from render.botanical.blooms import Bloom, blade, leaf
from render.botanical.foliage import CELL, Clump, clothe, put
from render.botanical.palette import BARK, EVERGREEN, FRESH, GLOSSY, SILVERY, TIMBER, Petals
from render.kit.colour import darker, mix
from render.kit.geometry import Point, between, smooth
from render.kit.pen import Pen
from rules.botanical.components import Species

SOIL_DEPTH = 17

_STRAPS = (GLOSSY.dark, GLOSSY.main, FRESH.main, FRESH.light)  # from the back to the front


class Bed(NamedTuple):
    """The room that a plant has, in cells."""

    columns: int
    rows: int

    @property
    def reach(self) -> float:
        """From the middle to either side."""
        return CELL * self.columns / 2 - 3

    @property
    def height(self) -> float:
        return CELL * self.rows - SOIL_DEPTH - 3

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    @property
    def mound(self) -> Clump:
        return Clump((0, 4 - self.height / 2), self.reach, self.height / 2 + 4)

    def abreast(self, count: int, inset: float) -> list[float]:
        """Places spaced evenly along the soil."""
        span = self.reach - inset
        return [-span + 2 * span * place / (count - 1) for place in range(count)]


def _bush(
    pen: Pen, bed: Bed, petals: Petals, bloom: Bloom, size: float, count: int, greens: Petals
) -> None:
    """A mound of leaves, with about `count` flowers for each cell."""
    clothe(pen, bed.mound, blooms.oval_leaf, greens, 13)
    for number, at in enumerate(_staggered(bed, count * bed.cells, size)):
        put(pen, bloom, petals, at, size * (1 - 0.14 * (number % 2)))


def _staggered(bed: Bed, count: int, size: float) -> list[Point]:
    """Where flowers of this radius go, so that they fill a bed without hiding each other."""
    low, high = -size - 1, size - bed.height + 3
    if bed.cells == 1:
        return [(-23.0, low - 9), (24.0, low - 14), (-2.0, high), (3.0, low + 4)][:count]
    if bed.rows == 1:
        places = bed.abreast(count, size + 6)
        return [(x, high + x * x / 600 if n % 2 else low - 3) for n, x in enumerate(places)]
    if bed.columns == 1:
        climb = (between((0, low), (0, high), n / (count - 1))[1] for n in range(count))
        return [((21 if n % 2 else -21) + 5 * sin(2 * n), y) for n, y in enumerate(climb)]
    return bed.mound.spread(count, size - 2)


def _vine(pen: Pen, bed: Bed, petals: Petals) -> None:
    """Clematis, twining up an obelisk of canes, or over an arch where it has room."""
    if bed.columns == 1:
        top = 8 - bed.height
        pen.path(f"M-38 0 L0 {top} L38 0 M0 0 V{top}", stroke=TIMBER, width=4.5)
        pen.oval((0, top), 6, TIMBER)
        growth = [Clump((0, -up), across, 30) for up, across in ((142, 27), (96, 38), (40, 46))]
        flowers = [(-21, -26), (22, -48), (-18, -76), (18, -104), (-9, -138)]
    else:
        for span in (26, 82):
            pen.path(f"M{-span} 0 V-84 A{span} {span} 0 0 1 {span} -84 V0", None, TIMBER, 5)
        arch = ((-62, -30), (62, -30), (-62, -82), (62, -82), (-46, -130), (46, -130), (0, -146))
        growth = [Clump(at, 35, 33) for at in arch]
        flowers = [(-56, -24), (-70, -64), (-52, -102), (-44, -143), (0, -152)]
        flowers += [(42, -136), (68, -102), (52, -62), (66, -26), (-8, -114)]
    for clump in growth:
        clothe(pen, clump, blooms.oval_leaf, FRESH, 12)
    for at in flowers:
        put(pen, blooms.clematis, petals, at, 21, at[1])


def _bulbs(pen: Pen, bed: Bed, petals: Petals, bloom: Bloom, size: float, strap: float) -> None:
    """Ranks of flowers on single stems, among leaves that are `strap` wide."""
    top, ranks = bed.height - size * 1.25, 1 + bed.rows
    for rank in range(ranks):
        height = top * (1 - rank * (0.58 if bed.rows == 1 else 0.33))
        for number, x in enumerate(bed.abreast(5 * bed.columns + rank, 14)):
            green = _STRAPS[min(rank, 1) + number % (3 if rank else 2)]
            lean = 10 * x / bed.reach + 5 * sin(number * 2.4)
            blade(pen, (x, 2), lean, height * (1 + 0.15 * sin(number * 1.9)), strap, green)
        count = 3 * bed.columns - (ranks + rank) % 2
        for number, x in enumerate(bed.abreast(count, size + (15 if count % 3 else 1))):
            head = x, -height + 7 * (x / bed.reach) ** 2 + 4 * (number % 2 * bed.rows)
            pen.line([(x * 0.85, 0), head], FRESH.main, 3)
            put(pen, bloom, petals, head, size)


def _iris(pen: Pen, bed: Bed, petals: Petals) -> None:
    _bulbs(pen, bed, petals, blooms.iris, 11 + 4 * bed.rows, strap=9)


def _lavender(pen: Pen, bed: Bed, petals: Petals) -> None:
    clothe(pen, Clump((0, -18), bed.reach - 3, 28), blooms.narrow_leaf, SILVERY, 12)
    for stature, count in ((1, 1 + 6 * bed.columns), (0.62, 5 * bed.columns)):
        for number, x in enumerate(bed.abreast(count, 12 / stature)):
            lean = x / bed.reach
            head = x, (19 - bed.height + 20 * lean**2 + 5 * (number % 2)) * stature
            pen.line([(x * 0.7, 0), head], SILVERY.main, 2)
            put(pen, blooms.lavender, petals, head, 17, 28 * lean)


def _foxglove(pen: Pen, bed: Bed, petals: Petals) -> None:
    clothe(pen, Clump((0, -28), bed.reach, 38), blooms.oval_leaf, GLOSSY, 19)
    for x, stature in ((-25, 0.76), (25, 0.86), (-2, 1)):
        top = 4 - bed.height * stature
        pen.line([(x / 2, -10), (x, -50), (x, top)], FRESH.main, 4)
        for bell in range(11):
            side, size = (-1, 1)[bell % 2], 5 + bell * 0.75
            at = x + side * size * 0.6, top + 5 + bell * (6 + bell * 0.4) * stature
            put(pen, blooms.bell, petals, at, size, -30 * side)


def _sunflowers(pen: Pen, bed: Bed, petals: Petals) -> None:
    heads = [(2, -138, 38), (-17, -68, 25)]
    if bed.columns == 2:
        heads = [(-50, -134, 35), (44, -140, 36), (-3, -92, 33), (-63, -58, 28), (62, -66, 29)]
    for x, y, _ in heads:
        pen.line(smooth([(x * 0.5, 0), (x * 0.85 - 3, y / 2), (x, y)]), FRESH.main, 6)
        for pair in range(-y // 34):
            at = x * (0.55 + pair * 0.14), -4 - pair * 27
            leaf(pen, at, 42, -62, GLOSSY.main)
            leaf(pen, (at[0], at[1] - 9), 42, 62, FRESH.main)
    for x, y, radius in heads:
        put(pen, blooms.sunflower, petals, (x, y), radius)


def _tree(pen: Pen, bed: Bed, petals: Petals, foliage: Bloom, size: float, flowering: bool) -> None:
    spread, bark = bed.reach * 0.6, darker(BARK, 0.3)
    pen.path("M-15 2 Q-4 -8 -6 -66 H6 Q4 -8 15 2 Z", bark)
    boughs = f"M0 -28 Q-6 -52 {-spread} -76 M0 -38 Q6 -58 {spread} -84 M0 -50 V-120"
    pen.path(boughs, stroke=bark, width=6)
    pen.path("M-7 0 Q-1 -12 -2 -44", stroke=BARK, width=3)
    crown = [Clump((0, -144), 34, 36), Clump((-10, -108), 37, 32), Clump((9, -76), 38, 32)]
    if bed.columns == 2:
        crown = [Clump((-26, -146), 44, 33), Clump((34, -140), 44, 33), Clump((-54, -94), 43, 38)]
        crown += [Clump((55, -90), 42, 37), Clump((0, -108), 40, 32)]
    for clump in crown:
        clothe(pen, clump, foliage, petals, size)
        for number, at in enumerate(clump.spread(9, 7) if flowering else ()):
            if number % 3 == 2:
                put(pen, blooms.oval_leaf, FRESH, (at[0] + 6, at[1] + 6), 8, 120)
            put(pen, foliage, petals._replace(main=petals.light), at, 9, 40 * number)
    for x in bed.abreast(2 * bed.columns, 24):
        put(pen, foliage, petals, (x, -5), 7, x)


def _holly(pen: Pen, bed: Bed, petals: Petals) -> None:
    tiers = [bed.mound]
    if bed.rows == 2:
        shares = ((32, 1), (76, 0.8), (116, 0.58), (150, 0.36))
        tiers = [Clump((0, -up), max(22, bed.reach * share), 33 - up / 30) for up, share in shares]
    for tier in tiers:
        clothe(pen, tier, blooms.holly_leaf, EVERGREEN, 13)
    for tier in tiers:
        count = max(1, round(tier.across / 20))
        for berry in range(count):
            x = (berry + 0.5 - count / 2) * 35
            put(pen, blooms.berries, petals, (x, tier.centre[1] + (9 if berry % 2 else -7)), 14)


def _wisteria(pen: Pen, bed: Bed, petals: Petals) -> None:
    pen.path("M-82 0 V-160 M82 0 V-160 M-93 -156 H93", stroke=TIMBER, width=6)
    pen.path("M-4 0 C16 -40 -18 -70 0 -112 Q-10 -150 -62 -146", stroke=darker(BARK), width=9)
    pen.path("M8 0 C-14 -40 18 -76 0 -112 Q10 -152 62 -146", stroke=BARK, width=6)
    clothe(pen, Clump((0, -146), bed.reach, 33), blooms.narrow_leaf, FRESH, 13)
    behind = Petals(petals.main, mix(petals.main, petals.dark, 0.6), petals.dark)
    for colours, count, middle in ((behind, 5, -68), (petals, 6, -102)):
        for number, x in enumerate(bed.abreast(count, 46 - 5 * count)):
            put(pen, blooms.raceme, colours, (x, middle + 10 * sin(number * 2.2)), 36)
    for number, x in enumerate(bed.abreast(11, 12)):
        put(pen, blooms.oval_leaf, FRESH, (x, -142 + 6 * sin(number * 2.2)), 12, 180 - x / 2)


HABITS: dict[Species, Callable[[Pen, Bed, Petals], None]] = {
    Species.ASTER: partial(_bush, bloom=blooms.aster, size=19, count=4, greens=FRESH),
    Species.CHERRY: partial(_tree, foliage=blooms.blossom, size=12, flowering=True),
    Species.CLEMATIS: _vine,
    Species.CROCUS: partial(_bulbs, bloom=blooms.crocus, size=17, strap=5),
    Species.FOXGLOVE: _foxglove,
    Species.HELLEBORE: partial(_bush, bloom=blooms.hellebore, size=21, count=3, greens=EVERGREEN),
    Species.HOLLY: _holly,
    Species.HYDRANGEA: partial(_bush, bloom=blooms.hydrangea, size=28, count=2, greens=FRESH),
    Species.IRIS: _iris,
    Species.LAVENDER: _lavender,
    Species.MAPLE: partial(_tree, foliage=blooms.maple_leaf, size=14, flowering=False),
    Species.ROSE: partial(_bush, bloom=blooms.rose, size=19, count=4, greens=GLOSSY),
    Species.SUNFLOWER: _sunflowers,
    Species.TULIP: partial(_bulbs, bloom=blooms.tulip, size=15, strap=12),
    Species.WISTERIA: _wisteria,
}
_NEED_TWO_ROWS = (
    Species.CHERRY,
    Species.CLEMATIS,
    Species.MAPLE,
    Species.SUNFLOWER,
    Species.WISTERIA,
)


def grow(pen: Pen, species: Species, bed: Bed, petals: Petals) -> None:
    """In a low bed, a tall species stands in miniature, once in each cell."""
    if bed.rows > 1 or species not in _NEED_TWO_ROWS:
        HABITS[species](pen, bed, petals)
        return
    full = Bed(2, 2)
    for column in range(bed.columns):
        with pen.at((CELL * (column - (bed.columns - 1) / 2), 0), bed.height / full.height):
            HABITS[species](pen, full, petals)
