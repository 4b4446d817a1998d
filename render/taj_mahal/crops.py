"""How the province of a visit is shown: where its cities' codes go, and the close-ups of it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import dist

from render.kit.canvas import WIDTH, Box
from render.kit.geometry import Point, polar
from render.taj_mahal.atlas.sheet import MAP_HEIGHT, Atlas, clamped, inside
from rules.taj_mahal.geography import City, Province

CLOSE_UP = 900, 672
INSET = 440, 360
ZOOMS = 1, 1.25, 1.5, 2, 2.5  # how much more an inset takes in, for a larger province

# Half the width and the height of each.
_CODE, _CITY, _SHARED_CITY, _NAME = (40, 24), (28, 26), (52, 26), (84, 44)
_BESIDE = [
    (round(away * clamped(74 * across, -68, 68)), round(away * clamped(56 * down, -50, 50)))
    for away in (1, 1.35)
    for across, down in (polar((0, 0), 1, bearing) for bearing in range(0, 360, 15))
]

Extent = tuple[float, float, float, float]


@lru_cache(maxsize=64)
def code_places(atlas: Atlas, province: Province) -> dict[City, Point]:
    """Each on the side of its city where it hides the least."""
    cities, hearts, cartouche = atlas.places
    hidden = [(_around(at, _CITY), 4) for at in cities.values()]
    hidden += [(_around(cities[city], _SHARED_CITY), 1) for city in province.cities]
    hidden += [(_around(at, _NAME), 5) for at in hearts.values()] + [(cartouche, 1)]
    placed: dict[City, Point] = {}
    for city in province.cities:
        x, y = home = cities[city]
        near = [(box, weight) for box, weight in hidden if _overlap(box, _around(home, (120, 90)))]
        # A ring's roads can be guessed, but not one that leaves the province.
        roads = [
            (point, 1 if {*road} <= {*province.cities} else 3)
            for road, course in atlas.courses.items()
            for point in course[::2]
            if dist(point, home) < 130
        ]
        others = [at for other, at in cities.items() if other != city and dist(at, home) < 200]
        tried = [inside((x + across, y + down), _CODE) for across, down in _BESIDE]
        placed[city] = min(tried, key=lambda at: _harm(at, home, near, roads, others))
        hidden.append((_around(placed[city], _CODE), 6))
    return placed


def _harm(
    at: Point,
    home: Point,
    hidden: Sequence[tuple[Extent, int]],
    roads: Sequence[tuple[Point, int]],
    others: Sequence[Point],
) -> float:
    left, top, right, bottom = box = _around(at, _CODE)
    covered = sum(weight * _overlap(box, other) for other, weight in hidden)
    crossed = sum(weight for (x, y), weight in roads if left < x < right and top < y < bottom)
    doubt = sum(max(0, dist(at, home) + 20 - dist(at, other)) for other in others)
    return covered + 70 * crossed + 150 * doubt + 16 * dist(at, home)


@lru_cache(maxsize=64)
def close_up(atlas: Atlas, province: Province) -> Box | None:
    """The part of the map that holds the province and names most of its neighbours, if any does.

    There are few to choose from, corners first, since each is kept once it is drawn.
    """
    land, (width, height) = atlas.land, CLOSE_UP
    ends = {end for city in province.cities for end in land.neighbours[city]}
    wanted = [_around(atlas.places.cities[end], _CITY) for end in ends]
    wanted += [_around(atlas.places.hearts[land.province_of[end].name], (90, 48)) for end in ends]
    across, down = WIDTH - width, MAP_HEIGHT - height
    corners = [*product((0, across), (0, down))]
    corners += product((0, across // 2, across), (0, down // 2, down))
    windows = [(left, top, left + width, top + height) for left, top in corners]
    return max(
        (window for window in windows if _holds(window, _extent(atlas, province))),
        key=lambda window: sum(_holds(window, box) for box in wanted),
        default=None,
    )


@lru_cache(maxsize=64)
def inset(atlas: Atlas, province: Province) -> Box:
    """Just the province."""
    left, top, right, bottom = _extent(atlas, province)
    needed = max((right - left) / INSET[0], (bottom - top) / INSET[1])
    zoom = next((zoom for zoom in ZOOMS if zoom >= needed), ZOOMS[-1])
    width, height = (round(length * zoom) for length in INSET)
    x = round(clamped((left + right - width) / 2, 0, WIDTH - width))
    y = round(clamped((top + bottom - height) / 2, 0, MAP_HEIGHT - height))
    return x, y, x + width, y + height


def _extent(atlas: Atlas, province: Province) -> Extent:
    boxes = [_around(atlas.places.cities[city], (42, 42)) for city in province.cities]
    boxes += [_around(at, _CODE) for at in code_places(atlas, province).values()]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _around(at: Point, half: Point) -> Extent:
    return at[0] - half[0], at[1] - half[1], at[0] + half[0], at[1] + half[1]


def _overlap(one: Extent, other: Extent) -> float:
    across = min(one[2], other[2]) - max(one[0], other[0])
    return max(0, across) * max(0, min(one[3], other[3]) - max(one[1], other[1]))


def _holds(window: Box, box: Extent) -> bool:
    return (
        window[0] <= box[0] and window[1] <= box[1] and box[2] <= window[2] and box[3] <= window[3]
    )
