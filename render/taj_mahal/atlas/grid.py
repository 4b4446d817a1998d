"""The map as small square cells, over which land spreads and water runs."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from heapq import heapify, heappop, heappush
from itertools import pairwise
from math import ceil, dist, floor, hypot, sin
from typing import NamedTuple

from render.kit.canvas import WIDTH
from render.kit.geometry import Point, between
from render.taj_mahal.atlas.sheet import MAP_HEIGHT, Line

CELL = 12
_BEYOND = 4  # cells outside the picture, so that no coast runs along its edge
COLUMNS, ROWS = (ceil(length / CELL) + 2 * _BEYOND for length in (WIDTH, MAP_HEIGHT))

Cell = int  # counted along each row in turn
CELLS = range(COLUMNS * ROWS)

_STEPS = [
    (across + COLUMNS * down, CELL * hypot(across, down))
    for across in (-1, 0, 1)
    for down in (-1, 0, 1)
    if across or down
]


class Reached(NamedTuple):
    distance: float
    cell: Cell
    source: int  # as its seed gave it
    before: Cell  # on the way from its seed


def cell_at(point: Point) -> Cell:
    return floor(point[0] / CELL) + _BEYOND + COLUMNS * (floor(point[1] / CELL) + _BEYOND)


def corner_of(cell: Cell) -> Point:
    """Its top left one."""
    row, column = divmod(cell, COLUMNS)
    return (column - _BEYOND) * CELL, (row - _BEYOND) * CELL


def middle_of(cell: Cell) -> Point:
    x, y = corner_of(cell)
    return x + CELL / 2, y + CELL / 2


def _on_the_rim(cell: Cell) -> bool:
    row, column = divmod(cell, COLUMNS)
    return row in (0, ROWS - 1) or column in (0, COLUMNS - 1)


def within(left: float, top: float, right: float, bottom: float) -> Iterator[Cell]:
    first, last = cell_at((left, top)), cell_at((right, top))
    for row in range(0, cell_at((left, bottom)) - first + 1, COLUMNS):
        yield from range(first + row, last + row + 1)


def along(line: Line) -> Iterator[Cell]:
    for start, end in pairwise(line):
        steps = ceil(2 * dist(start, end) / CELL) or 1
        yield from (cell_at(between(start, end, step / steps)) for step in range(steps + 1))


def swell(point: Point) -> float:
    """From -1 to 1, rising and falling like hills."""
    x, y = point
    broad = sin(x * 0.021 + 2 * sin(y * 0.013)) * sin(y * 0.024 + 2 * sin(x * 0.017))
    return 0.7 * broad + 0.3 * sin(x * 0.052 - y * 0.031) * sin(y * 0.063 + x * 0.019)


def spread(
    seeds: Iterable[tuple[float, Cell, int]], ground: Mapping[Cell, float]
) -> dict[Cell, Reached]:
    """Over some `terrain`, from the nearest seed. Each has a start, a cell and a source."""
    queue = [(start, cell, source, cell) for start, cell, source in seeds]
    heapify(queue)
    reached: dict[Cell, Reached] = {}
    best: dict[Cell, float] = {}
    while queue:
        distance, cell, source, _ = found = heappop(queue)
        if cell in reached or cell not in ground:
            continue
        reached[cell] = Reached(*found)
        pace = ground[cell]
        for step, length in _STEPS:
            if (further := distance + length * pace) < best.get(cell + step, further + 1):
                best[cell + step] = further
                heappush(queue, (further, cell + step, source, cell))
    return reached


@cache
def terrain() -> Mapping[Cell, float]:
    """How hard each cell is to cross. It is uneven, so that no border or river is straight."""
    return {cell: 1 + 0.55 * swell(middle_of(cell)) for cell in CELLS if not _on_the_rim(cell)}
