"""A menu's spots on a grid of buttons that lies as the garden does."""

from collections.abc import Iterator, Sequence
from itertools import count, product

from render.artist import Area, Grid
from rules.botanical.grid import Cell, cell_named, spot_name
from rules.text import trc

SIDE = 5  # buttons, each way
MOST_AREAS = 9
ACROSS, UP = 0, 1

Cells = list[Cell]


def cells_named(spots: Sequence[str]) -> Cells:
    return sorted({cell for spot in spots if (cell := cell_named(spot))})


def narrow(spots: Sequence[str]) -> Grid:
    """A button for each spot if they can lie as in the garden, or else for up to nine areas."""
    cells = cells_named(spots)
    if _lines_up(cells):
        columns, rows = _lines(cells, ACROSS), _lines(cells, UP)
        return [[_area([(x, y)]) if (x, y) in cells else None for x in columns] for y in rows[::-1]]
    strips = min(_divisions(cells), key=_trouble)
    numbers = count(1)
    return [
        [_area(strip[level], numbers) if level < len(strip) else None for strip in strips]
        for level in reversed(range(max(map(len, strips))))
    ]


def _area(cells: Cells, numbers: Iterator[int] | None = None) -> Area:
    spots = tuple(map(spot_name, cells))
    if numbers is None or len(cells) == 1:
        return Area(spots[0], spots[0], spots)
    columns, rows = _lines(cells, ACROSS), _lines(cells, UP)
    first, last = spot_name((columns[0], rows[0])), spot_name((columns[-1], rows[-1]))
    extent = trc("cells", "{first} to {last}", first=first, last=last)
    return Area(str(next(numbers)), extent, spots)


def _lines(cells: Cells, axis: int) -> list[int]:
    """The columns or rows that hold a spot. Empty ones take no button."""
    return sorted({cell[axis] for cell in cells})


def _lines_up(cells: Cells) -> bool:
    return all(len(_lines(cells, axis)) <= SIDE for axis in (ACROSS, UP))


def _divisions(cells: Cells) -> Iterator[list[list[Cells]]]:
    """Ways to cut the spots into strips from left to right, and each strip from the bottom up."""
    for across, up, by_spots in product(range(1, SIDE + 1), range(1, SIDE + 1), (False, True)):
        if 1 < across * up <= MOST_AREAS:
            strips = _cut(cells, ACROSS, across, by_spots)
            yield [_cut(strip, UP, up, by_spots) for strip in strips]


def _cut(cells: Cells, axis: int, parts: int, by_spots: bool) -> list[Cells]:
    """Into parts with about as many lines each, or about as many spots. No line is split."""
    ranked = sorted(cell[axis] for cell in cells) if by_spots else _lines(cells, axis)
    part_of = {
        line: int((ranked.index(line) + ranked.count(line) / 2) * parts / len(ranked))
        for line in set(ranked)
    }
    cut = ([cell for cell in cells if part_of[cell[axis]] == part] for part in range(parts))
    return [part for part in cut if part]


def _trouble(strips: list[list[Cells]]) -> tuple[int, ...]:
    """Worst is an area that needs a further press, and the bigger the worse."""
    areas = [area for strip in strips for area in strip]
    return max((len(area) for area in areas if not _lines_up(area)), default=0), len(areas)
