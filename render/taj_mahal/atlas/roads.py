"""The course of each road: a gentle curve, which goes round any city or name in its way."""

from collections.abc import Iterator, Sequence
from math import dist, inf, pi, sin, sqrt

from render.kit.geometry import Point, between, smooth
from render.taj_mahal.atlas.sheet import Courses, Line, Places, kept_clear
from rules.taj_mahal.geography import Map, Road

_BOW = 0.06  # of its length
_DEEPEST_BOW = 14
_STRIDE = 24
_PAST_A_CITY, _PAST_A_NAME = 50, 40
_HALF_A_NAME = 34
_EASINGS = 12


def courses(land: Map, places: Places) -> Courses:
    return {road: _course(road, places) for road in land.roads}


def _course(road: Road, places: Places) -> Line:
    """Worked out as how far to the right of the straight line it is, at each stride."""
    start, end = (places.cities[city] for city in road)
    length = dist(start, end)
    ahead = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    strides = max(4, round(length / _STRIDE))

    def along_and_right(point: Point) -> Point:
        across, down = point[0] - start[0], point[1] - start[1]
        return across * ahead[0] + down * ahead[1], down * ahead[0] - across * ahead[1]

    heart = min(places.hearts.values(), key=lambda heart: dist(heart, between(start, end)))
    bow = min(_BOW * length, _DEEPEST_BOW) * (-1 if along_and_right(heart)[1] > 0 else 1)
    plain = [bow * sin(pi * stride / strides) for stride in range(strides + 1)]
    least, most = [-inf] * len(plain), [inf] * len(plain)
    for middle, points, radius in _obstacles(road, places):
        to_the_right = along_and_right(middle)[1] > 0
        for along, right in map(along_and_right, points):
            if abs(right) > 3 * radius:
                continue
            for stride in range(1, strides):
                if (gap := abs(length * stride / strides - along)) < radius:
                    width = sqrt(radius**2 - gap**2)
                    if to_the_right:
                        most[stride] = min(most[stride], right - width)
                    else:
                        least[stride] = max(least[stride], right + width)
    points = []
    for stride, right in enumerate(_eased(plain, least, most)):
        x, y = between(start, end, stride / strides)
        point = x - ahead[1] * right, y + ahead[0] * right
        points.append(kept_clear(point, places.cartouche, (12, 12), (30, 30)))
    return [*smooth(points)[:-1:2], end]


def _obstacles(road: Road, places: Places) -> Iterator[tuple[Point, Sequence[Point], int]]:
    """Each with its middle, and the circles that cover it."""
    for city, at in places.cities.items():
        if city not in road:
            yield at, [at], _PAST_A_CITY
    for x, y in places.hearts.values():
        yield (x, y), [(x - _HALF_A_NAME, y), (x, y), (x + _HALF_A_NAME, y)], _PAST_A_NAME


def _eased(plain: Sequence[float], least: Sequence[float], most: Sequence[float]) -> list[float]:
    """As like `plain` as the limits allow, with no sharp bend. Where they clash, midway."""
    detour = [0.0] * len(plain)
    for _ in range(_EASINGS):
        for stride in range(1, len(plain) - 1):
            right = plain[stride] + (detour[stride - 1] + detour[stride + 1]) / 2
            low, high = least[stride], most[stride]
            right = (low + high) / 2 if low > high else min(max(right, low), high)
            detour[stride] = right - plain[stride]
    return [right + more for right, more in zip(plain, detour, strict=True)]
