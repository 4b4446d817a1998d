"""The plan of the gardens: sixteen squares, and the irrigation areas between them.

The summit is at row 0, column 0, and the river runs past the last row and the last column. Seen
from the river's bend, each floor is a V. Squares are named by their floor and a letter, and areas
are numbered from the river up, both from left to right.
"""

from collections.abc import Iterator
from itertools import combinations, product
from string import ascii_lowercase
from typing import NamedTuple

FLOORS = 4
FIRST_DOUBLED_FLOOR = 3
UNUSED = {2: ("1f", "1g", "2e"), 3: (), 4: ()}  # squares, by the number of players

Corner = tuple[float, float]  # row and column; the halves of a doubled side meet at a fraction


class Square(NamedTuple):
    name: str
    floor: int
    row: int
    column: int


class Area(NamedTuple):
    ends: tuple[Corner, Corner]
    between: tuple[Square, Square]  # the higher first, if one is


def _squares() -> Iterator[Square]:
    for row, column in product(range(FLOORS), repeat=2):
        depth = max(row, column)
        floor = FLOORS - depth
        yield Square(f"{floor}{ascii_lowercase[depth + column - row]}", floor, row, column)


def _areas() -> Iterator[Area]:
    for back, front in combinations(_squares(), 2):
        if abs(back.row - front.row) + abs(back.column - front.column) == 1:
            start, end = (front.row, front.column), (back.row + 1, back.column + 1)
            if back.floor < FIRST_DOUBLED_FLOOR:
                yield Area((start, end), (back, front))
            else:
                middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
                yield Area((start, middle), (back, front))
                yield Area((middle, end), (back, front))


def _reading_order(area: Area) -> tuple[int, float]:
    floors = sum(square.floor for square in area.between)
    return floors, sum(column - row for row, column in area.ends)


SQUARES = {square.name: square for square in sorted(_squares())}
AREAS = {str(n): area for n, area in enumerate(sorted(_areas(), key=_reading_order), start=1)}

RIVERSIDE = frozenset(
    number for number, area in AREAS.items() if any(FLOORS in end for end in area.ends)
)
# The areas that water reaches from each area.
LINKS = {
    number: frozenset(n for n, other in AREAS.items() if set(area.ends) & set(other.ends))
    - {number}
    for number, area in AREAS.items()
}
# The areas that meet at each corner.
JUNCTIONS = [
    meeting
    for corner in dict.fromkeys(end for area in AREAS.values() for end in area.ends)
    if len(meeting := [number for number, area in AREAS.items() if corner in area.ends]) > 1
]
# Each square's sides: the areas that it shares with each of its neighbours.
SIDES = {
    name: {
        neighbour.name: shared
        for neighbour in SQUARES.values()
        if (shared := frozenset(n for n, a in AREAS.items() if {*a.between} == {square, neighbour}))
    }
    for name, square in SQUARES.items()
}
AROUND = {name: frozenset().union(*sides.values()) for name, sides in SIDES.items()}
