"""What makes a club's map a picture: its colours, rivers, mountains and ships."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from math import dist
from random import Random
from typing import NamedTuple

from render.kit.canvas import WIDTH
from render.kit.colour import Colour, rgba
from render.kit.pen import Pen
from render.taj_mahal import ornament
from render.taj_mahal.atlas import borders, grid
from render.taj_mahal.atlas.borders import SEA, WILD, Owners
from render.taj_mahal.atlas.grid import COLUMNS, Cell
from render.taj_mahal.atlas.sheet import MAP_HEIGHT, Country, Courses, Line, Ornament, Places, area
from render.taj_mahal.palette import PROVINCE_COLOURS
from rules.taj_mahal.geography import City, Map

_RIVERS = 4
_SHORTEST_RIVER, _BETWEEN_SPRINGS = 110, 240
_BANK = 36  # a river that comes so near another joins it
_FRAME = 20


class _Kind(NamedTuple):
    draw: Callable[[Pen], None]
    ground: int | None  # None is any province
    box: tuple[int, int, int, int]  # the room that it needs, from where it stands
    sizes: Sequence[float]  # the first that fits is used
    most: int
    rows: tuple[float, float] = (0, 1)  # as shares of the map's height


_KINDS = (
    _Kind(ornament.compass, SEA, (-48, -48, 48, 48), (1, 0.8), 1),
    _Kind(ornament.dhow, SEA, (-56, -80, 62, 16), (0.9, 0.7), 1),
    _Kind(ornament.dhow, SEA, (-150, -110, 150, 50), (0.6,), 1),
    _Kind(ornament.wave, SEA, (-34, -18, 34, 18), (1,), 22),
    _Kind(ornament.procession, WILD, (0, -24, 100, 90), (0.85, 0.7), 1, (0.5, 1)),
    _Kind(ornament.peak, WILD, (-22, -30, 22, 0), (1.15, 0.9, 0.7), 60, (0.08, 0.55)),
    _Kind(ornament.palm, WILD, (-26, -56, 26, 4), (1, 0.7), 9, (0.55, 1)),
    _Kind(ornament.peak, None, (-62, -76, 62, 22), (0.6,), 5, (0, 0.45)),
    _Kind(ornament.palm, None, (-48, -80, 48, 22), (0.65,), 6, (0.45, 1)),
)


def country(land: Map, places: Places, courses: Courses, owners: Owners, capital: City) -> Country:
    outlines = borders.outlines(owners)
    shores = outlines.get(SEA, [])
    names = [province.name for province in land.provinces]
    colours = _colours(owners, len(names), names.index(land.province_of[capital].name))
    rivers = list(_rivers(owners, places))
    return Country(
        {name: [o for o in outlines[index] if area(o) > 0] for index, name in enumerate(names)},
        dict(zip(names, colours, strict=True)),
        [shore for shore in shores if area(shore) > 0],
        [shore for shore in shores if area(shore) < 0],
        rivers,
        _ornaments(owners, _taken(places, [*courses.values(), *rivers])),
    )


def _colours(owners: Owners, provinces: int, capital: int) -> list[Colour]:
    """The capital's is marble, and each other is as unlike its neighbours' as can be."""
    neighbours: dict[int, set[int]] = defaultdict(set)
    for cell, owner in owners.items():
        for other in (owners.get(cell + 1, owner), owners.get(cell + COLUMNS, owner)):
            neighbours[owner].add(other)
            neighbours[other].add(owner)
    *free, marble = PROVINCE_COLOURS
    chosen = {capital: marble}
    for province in sorted({*range(provinces)} - {capital}):
        beside = [rgba(chosen[each]) for each in neighbours[province] if each in chosen]
        colour = max(free, key=lambda c: min((dist(rgba(c), b) for b in beside), default=0))
        free.remove(colour)
        chosen[province] = colour
    return [chosen[province] for province in range(provinces)]


def _rivers(owners: Owners, places: Places) -> Iterator[Line]:
    """From the places furthest inland to the sea or to another river, round the names."""
    mouths = [cell for cell, owner in owners.items() if owner == SEA] or [
        max(owners) - COLUMNS // 2
    ]
    names = set(_under_names(places))
    ground = {**grid.terrain(), **dict.fromkeys(names, 9)}
    reached = grid.spread(((0, cell, 0) for cell in mouths), ground)
    springs = [
        found
        for found in reached.values()
        if owners[found.cell] >= 0 and found.cell not in names and found.distance > _SHORTEST_RIVER
    ]
    banks: dict[Cell, Cell] = {}  # each with the cell of its river
    for _ in range(_RIVERS):
        if not springs:
            return
        course = [max(springs).cell]
        while course[-1] not in banks and reached[course[-1]].distance:
            course.append(reached[course[-1]].before)
        course[-1] = banks.get(course[-1], course[-1])
        for cell in course[::4]:
            x, y = grid.middle_of(cell)
            banks |= dict.fromkeys(grid.within(x - _BANK, y - _BANK, x + _BANK, y + _BANK), cell)
        points = [grid.middle_of(cell) for cell in (*course[:-2:4], course[-1])]
        yield points
        springs = [
            found
            for found in springs
            if dist(at := grid.middle_of(found.cell), points[0]) > _BETWEEN_SPRINGS
            and all(dist(at, point) > _SHORTEST_RIVER for point in points)
        ]


def _under_names(places: Places) -> Iterator[Cell]:
    for x, y in places.hearts.values():
        yield from grid.within(x - 80, y - 44, x + 80, y + 44)


def _taken(places: Places, lines: Collection[Line]) -> set[Cell]:
    taken = set(grid.CELLS) - set(grid.within(_FRAME, _FRAME, WIDTH - _FRAME, MAP_HEIGHT - _FRAME))
    taken.update(grid.within(*places.cartouche), _under_names(places))
    for x, y in places.cities.values():
        taken.update(grid.within(x - 40, y - 34, x + 40, y + 30))
    return taken.union(*map(grid.along, lines))


def _ornaments(owners: Owners, taken: set[Cell]) -> list[Ornament]:
    """Each kind in turn, wherever there is room for it."""
    cells = sorted(owners.keys() - taken)
    Random(0).shuffle(cells)
    placed = []
    for kind in _KINDS:
        first, last = (MAP_HEIGHT * share for share in kind.rows)
        spots = [
            cell
            for cell in cells
            if (owners[cell] >= 0 if kind.ground is None else owners[cell] == kind.ground)
            and first <= grid.middle_of(cell)[1] <= last
        ]
        left = kind.most
        for size in kind.sizes:
            origin = grid.cell_at((0, 0))
            room = [
                cell - origin
                for cell in grid.within(*(size * edge + grid.CELL / 2 for edge in kind.box))
            ]
            for cell in spots:
                if left and all(
                    cell + step not in taken and owners.get(cell + step) == owners[cell]
                    for step in room
                ):
                    taken.update(cell + step for step in room)
                    placed.append(Ornament(kind.draw, grid.middle_of(cell), size))
                    left -= 1
    return sorted(placed, key=lambda each: each.at[1])
