"""Provinces and coasts: each province spreads from its cities until it meets another, or tires."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import dist, sin
from statistics import fmean

from render.kit.canvas import WIDTH
from render.kit.geometry import Point
from render.taj_mahal.atlas import grid
from render.taj_mahal.atlas.grid import COLUMNS, Cell
from render.taj_mahal.atlas.sheet import MAP_HEIGHT, Courses, Line, Places, area
from rules.taj_mahal.geography import Map, Side, backbone

# What a cell belongs to: one of these, or else the province with that index.
SEA, WILD = -1, -2
Owners = dict[Cell, int]

_REACH = 62  # of a province, beyond its cities and the lines between them
_FRAME = 27
_SMALLEST_LAKE = 70  # cells
_CRUMB = 900  # square pixels
_LONGEST_INLAND_ROAD = 280
_EASINGS = 3

# For each neighbour of a cell: the corners between them, clockwise round the cell.
_SIDES = {-COLUMNS: (0, 1), 1: (1, COLUMNS + 1), COLUMNS: (COLUMNS + 1, COLUMNS), -1: (COLUMNS, 0)}


def divided(land: Map, places: Places, courses: Courses) -> Owners:
    ground = grid.terrain()
    reached = grid.spread(_seeds(land, places, courses), ground)
    owners = {cell: found.source for cell, found in reached.items()}
    far = {
        cell
        for cell, found in reached.items()
        if found.distance > _REACH or _under_the_frame(grid.middle_of(cell))
    }
    left, top, right, bottom = places.cartouche
    far.update(grid.within(left - 8, top - 8, right + 8, bottom + 8))
    beyond = grid.spread(_shores(land), {cell: ground[cell] for cell in far})
    owners |= {cell: found.source for cell, found in beyond.items()}
    for part in _parts(far - beyond.keys()):
        if len(part) >= _SMALLEST_LAKE:
            owners |= dict.fromkeys(part, SEA)
    return owners


def _seeds(land: Map, places: Places, courses: Courses) -> Iterator[tuple[float, Cell, int]]:
    """A head start keeps a border away from a city or a name."""
    for index, province in enumerate(land.provinces):
        cities, (x, y) = [places.cities[c] for c in province.cities], places.hearts[province.name]
        lines: list[Line] = [
            [places.cities[city] for city in line] for line in backbone(province, places.cities)
        ]
        lines.append([(x, y), min(cities, key=lambda city: dist(city, (x, y)))])
        lines += [
            course
            for road, course in courses.items()
            if {*road} <= {*province.cities} and dist(course[0], course[-1]) < _LONGEST_INLAND_ROAD
        ]
        yield from ((6, cell, index) for line in lines for cell in grid.along(line))
        for left, top, right, bottom, start in (
            (x - 56, y - 26, x + 56, y + 26, 14),
            *((x - 12, y - 12, x + 12, y + 12, 0) for x, y in cities),
        ):
            yield from ((start, cell, index) for cell in grid.within(left, top, right, bottom))


def _shores(land: Map) -> Iterator[tuple[float, Cell, int]]:
    """Sea or open land spreads in from each side, over what no province has taken."""
    corners = [(0, 0), (WIDTH, 0), (WIDTH, MAP_HEIGHT), (0, MAP_HEIGHT), (0, 0)]
    for side, line in zip(Side, pairwise(corners), strict=True):
        yield from ((0, cell, SEA if side in land.sea else WILD) for cell in grid.along(line))


def _under_the_frame(point: Point) -> bool:
    x, y = point
    edge = min(x, y, WIDTH - x, MAP_HEIGHT - y)
    return edge < 2 * _FRAME and edge < _FRAME + 6 + 12 * grid.swell((2 * x, 2 * y))


def _parts(cells: set[Cell]) -> Iterator[list[Cell]]:
    left = set(cells)
    while left:
        part = [left.pop()]
        for cell in part:
            touching = left.intersection([cell + step for step in _SIDES])
            left -= touching
            part += touching
        yield part


def outlines(owners: Owners) -> dict[int, list[Line]]:
    """Round each owner's cells: clockwise, or anticlockwise round a hole in them."""
    edges: dict[int, dict[Cell, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    joined: dict[Cell, set[Cell]] = defaultdict(set)
    for cell in sorted(owners):
        for step, (first, second) in _SIDES.items():
            if owners.get(cell + step) != owners[cell]:
                edges[owners[cell]][cell + first].append(cell + second)
                joined[cell + first].add(cell + second)
                joined[cell + second].add(cell + first)
    corners = _eased(joined)
    found = {
        owner: [[corners[corner] for corner in loop] for loop in _loops(own)]
        for owner, own in edges.items()
    }
    return {
        owner: [line for line in lines if abs(area(line)) > _CRUMB]
        for owner, lines in found.items()
    }


def _loops(edges: dict[Cell, list[Cell]]) -> Iterator[list[Cell]]:
    for start, ends in edges.items():
        while ends:
            loop = [ends.pop()]
            while loop[-1] != start:
                loop.append(edges[loop[-1]].pop())
            yield loop


def _eased(joined: Mapping[Cell, set[Cell]]) -> dict[Cell, Point]:
    """Each corner moves once for all who share it, so neighbours keep one border."""
    corners = {corner: grid.corner_of(corner) for corner in joined}
    for _ in range(_EASINGS):
        corners = {
            corner: (
                (x + fmean([corners[each][0] for each in joined[corner]])) / 2,
                (y + fmean([corners[each][1] for each in joined[corner]])) / 2,
            )
            for corner, (x, y) in corners.items()
        }
    return {
        corner: (x + 3 * sin(y * 0.15 + x * 0.05), y + 3 * sin(x * 0.14 - y * 0.04))
        for corner, (x, y) in corners.items()
    }
