"""A map as it is drawn, in the pixels of the whole board."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from render.kit.canvas import WIDTH, Box
from render.kit.colour import Colour
from render.kit.geometry import Point
from render.kit.pen import Pen
from rules.taj_mahal.geography import City, Map, Road

MAP_HEIGHT = 916
CARTOUCHE = 346, 156
_INSIDE_THE_FRAME = 27

Line = Sequence[Point]
Courses = Mapping[Road, Line]


class Places(NamedTuple):
    cities: Mapping[City, Point]
    hearts: Mapping[str, Point]  # where each province's name and tile go
    cartouche: Box


class Ornament(NamedTuple):
    draw: Callable[[Pen], None]
    at: Point
    size: float = 1


class Country(NamedTuple):
    """What lies under the roads and cities."""

    outlines: Mapping[str, Sequence[Line]]  # of each province's parts
    colours: Mapping[str, Colour]
    seas: Sequence[Line]
    islands: Sequence[Line]
    rivers: Sequence[Line]
    ornaments: Sequence[Ornament]  # from the back to the front


@dataclass(frozen=True, eq=False)  # so that it is quick to find a sprite by it
class Atlas:
    land: Map
    fortresses: Sequence[City]
    places: Places
    courses: Courses
    country: Country


def cartouche_at(right: bool, bottom: bool) -> Box:
    width, height = CARTOUCHE
    left = WIDTH - _INSIDE_THE_FRAME - width if right else _INSIDE_THE_FRAME
    top = MAP_HEIGHT - _INSIDE_THE_FRAME - height if bottom else _INSIDE_THE_FRAME
    return left, top, left + width, top + height


def clamped(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def inside(point: Point, edge: Point) -> Point:
    """The nearest point that is so far from the map's sides, and from its top and bottom."""
    (x, y), (across, down) = point, edge
    return clamped(x, across, WIDTH - across), clamped(y, down, MAP_HEIGHT - down)


def kept_clear(point: Point, cartouche: Box, margin: Point, edge: Point) -> Point:
    """Likewise, and `margin` from the cartouche."""
    x, y = inside(point, edge)
    left, top, right, bottom = cartouche
    across = max(0, right + margin[0] - x) if left < WIDTH / 2 else min(0, left - margin[0] - x)
    down = max(0, bottom + margin[1] - y) if top < MAP_HEIGHT / 2 else min(0, top - margin[1] - y)
    return (x + across, y) if abs(across) < abs(down) else (x, y + down)


def share_along(point: Point, start: Point, end: Point) -> float:
    """How far from `start` to `end` a line is nearest to a point, from 0 to 1."""
    across, down = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * across + (point[1] - start[1]) * down
    return clamped(along / (hypot(across, down) ** 2 or 1), 0, 1)


def area(outline: Line) -> float:
    """Negative for one that runs anticlockwise."""
    pairs = zip(outline, [*outline[1:], outline[0]], strict=True)
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairs) / 2
