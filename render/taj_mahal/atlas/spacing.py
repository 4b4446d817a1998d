"""From a club's rough positions to places with room for every palace, name and road.

Cities and names are pushed apart a little at a time, and drawn back to where they were put.
"""

from collections.abc import Sequence
from itertools import combinations, product
from math import dist, hypot
from statistics import fmean, median

from render.kit.canvas import WIDTH, Box
from render.kit.geometry import Point, between, polar
from render.taj_mahal.atlas.sheet import (
    MAP_HEIGHT,
    Places,
    cartouche_at,
    clamped,
    inside,
    kept_clear,
    share_along,
)
from rules.taj_mahal.geography import City, Map, Province, Side, backbone

# Each thing is a level line with round ends: half the line's length, and the ends' radius.
CITY = 12, 44
HEART = 42, 38
_ROAD = 8  # half its width, with a margin

_EDGE = 66  # from the map's edge to a city
_EDGES = {CITY: (_EDGE + 4, _EDGE), HEART: (110, 80)}
_SHORE = 64  # more, on a side with sea, if the cities can spare it
_WIDEST_STEP = 165  # between neighbours in a province
_LONG_ROAD = 260  # which goes round whatever is in its way, and moves nothing
_NEAR = 90  # things with a wider gap cannot meet within one round
_ROUNDS, _STEPS = 10, 12


class _Thing:
    def __init__(self, home: Point, shape: tuple[int, int]) -> None:
        self.home, (self.x, self.y), (self.reach, self.radius) = home, home, shape

    @property
    def at(self) -> Point:
        return self.x, self.y

    def move(self, way: Point, distance: float) -> None:
        self.x += way[0] * distance
        self.y += way[1] * distance


_Road = tuple[_Thing, _Thing]


def spread_out(land: Map) -> Places:
    homes = _fitted(land)
    cartouche = min(
        (cartouche_at(right, bottom) for bottom, right in product((False, True), (True, False))),
        key=lambda box: sum(
            dist(at, kept_clear(at, box, (70, 60), (0, 0))) for at in homes.values()
        ),
    )
    cities = {city: _Thing(at, CITY) for city, at in homes.items()}
    roads = [(cities[start], cities[end]) for start, end in land.roads]
    roads = [road for road in roads if dist(road[0].at, road[1].at) < _LONG_ROAD]
    hearts: dict[str, _Thing] = {}
    for province in land.provinces:
        hearts[province.name] = _heart(province, cities, roads, [*hearts.values()])
    followers = [(hearts[p.name], [cities[city] for city in p.cities]) for p in land.provinces]
    things = [*cities.values(), *hearts.values()]
    for number in range(_ROUNDS):
        for heart, own in followers:
            heart.home = _middle([city.at for city in own])
        _push_apart(things, roads, cartouche, pull=0.06 * max(0, 1 - number / (_ROUNDS - 3)))
    # Where it is still tight, the roads give way, and then the names.
    for kept_apart in things, [*cities.values()]:
        _push_apart(kept_apart, [], cartouche, pull=0)
    return Places(
        {name: (round(city.x), round(city.y)) for name, city in cities.items()},
        {name: (round(heart.x), round(heart.y)) for name, heart in hearts.items()},
        cartouche,
    )


def _fitted(land: Map) -> dict[City, Point]:
    """Stretched over the board, but no further than suits so many cities."""
    left, top, right, bottom = (
        _EDGE + _SHORE * (side in land.sea)
        for side in (Side.WEST, Side.NORTH, Side.EAST, Side.SOUTH)
    )
    width, height = WIDTH - left - right, MAP_HEIGHT - top - bottom
    places = land.stretched(width, height)
    lines = [line for province in land.provinces for line in backbone(province, places)]
    scale = min(1, _WIDEST_STEP / median(dist(places[a], places[b]) for a, b in lines))
    return {
        city: (
            left + width / 2 + (x - width / 2) * scale,
            top + height / 2 + (y - height / 2) * scale,
        )
        for city, (x, y) in places.items()
    }


def _middle(points: Sequence[Point]) -> Point:
    return fmean(x for x, _ in points), fmean(y for _, y in points)


def _heart(
    province: Province, cities: dict[City, _Thing], roads: Sequence[_Road], hearts: Sequence[_Thing]
) -> _Thing:
    """At the most open place near the middle of its cities."""
    middle = _middle([cities[city].at for city in province.cities])
    others = [each for each in (*cities.values(), *hearts) if dist(each.at, middle) < 260]
    near = [road for road in roads if road[0] in others or road[1] in others]
    own = [cities[city] for city in province.cities]

    def crowding(heart: _Thing) -> float:
        overlaps = [_overlap(heart, other)[0] for other in others]
        overlaps += [_overlap_with_road(heart, road)[0] for road in near]
        nearest = min((*others, *own), key=lambda other: dist(other.at, heart.at))
        outside = dist(heart.at, inside(heart.at, _EDGES[HEART]))
        strayed = dist(heart.at, middle) + 2 * outside + 60 * (nearest not in own)
        return sum(max(0, overlap) ** 2 for overlap in overlaps) + 18 * strayed

    tried = [polar(middle, away, bearing) for away in (30, 60, 95) for bearing in range(0, 360, 30)]
    return min((_Thing(at, HEART) for at in (middle, *tried)), key=crowding)


def _push_apart(
    things: Sequence[_Thing], roads: Sequence[_Road], cartouche: Box, pull: float
) -> None:
    pairs = [pair for pair in combinations(things, 2) if _overlap(*pair)[0] > -_NEAR / 2]
    passes = [
        (thing, road)
        for road in roads
        for thing in things
        if abs(2 * thing.x - road[0].x - road[1].x) < 2 * _LONG_ROAD
        and abs(2 * thing.y - road[0].y - road[1].y) < 2 * _LONG_ROAD
        and thing not in road
        and _overlap_with_road(thing, road)[0] > -_NEAR / 2
    ]
    for _ in range(_STEPS):
        for thing in things:
            thing.x, thing.y = between(thing.at, thing.home, pull)
        for thing, (start, end) in passes:
            overlap, way, share = _overlap_with_road(thing, (start, end))
            if overlap > 0:
                thing.move(way, 0.2 * overlap)
                start.move(way, -0.2 * overlap * (1 - share))
                end.move(way, -0.2 * overlap * share)
        for one, other in pairs:
            overlap, way = _overlap(one, other)
            if overlap > 0:
                one.move(way, 0.4 * overlap)
                other.move(way, -0.4 * overlap)
        for thing in things:
            margin = thing.reach + thing.radius + 6, thing.radius + 6
            edge = _EDGES[thing.reach, thing.radius]
            thing.x, thing.y = kept_clear(thing.at, cartouche, margin, edge)


def _overlap(one: _Thing, other: _Thing) -> tuple[float, Point]:
    """How deep it is, and the way for `one` to move."""
    across, down, reach = one.x - other.x, one.y - other.y, one.reach + other.reach
    distance, way = _apart(across - clamped(across, -reach, reach), down)
    return one.radius + other.radius - distance, way


def _overlap_with_road(thing: _Thing, road: _Road) -> tuple[float, Point, float]:
    """Likewise, and how far along the road it is."""
    start, end = road[0].at, road[1].at
    share = share_along(thing.at, start, end)
    x = clamped(between(start, end, share)[0], thing.x - thing.reach, thing.x + thing.reach)
    share = share_along((x, thing.y), start, end)
    nearest = between(start, end, share)
    distance, way = _apart(x - nearest[0], thing.y - nearest[1])
    if distance < 1:  # it lies across the road, so the way out is that of its middle
        nearest = between(start, end, share_along(thing.at, start, end))
        way = _apart(thing.x - nearest[0], thing.y - nearest[1])[1]
    return thing.radius + _ROAD - distance, way, share


def _apart(across: float, down: float) -> tuple[float, Point]:
    distance = hypot(across, down)
    return distance, (across / distance, down / distance) if distance else (0.6, 0.8)
