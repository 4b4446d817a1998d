"""Outlines as lists of points."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, dist, radians, sin

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

Point = tuple[float, float]


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """The point at a compass bearing: 0 is up, 90 is right."""
    return centre[0] + radius * sin(radians(degrees)), centre[1] - radius * cos(radians(degrees))


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def arc(centre: Point, radius: float, start: float = 0, end: float = 360) -> list[Point]:
    steps = max(4, round(abs(end - start) / 5))
    return [polar(centre, radius, start + (end - start) * i / steps) for i in range(steps + 1)]


def star(centre: Point, outer: float, inner: float, tips: int) -> list[Point]:
    return [polar(centre, inner if i % 2 else outer, 180 * i / tips) for i in range(2 * tips)]


def smooth(points: Sequence[Point], closed: bool = False) -> list[Point]:
    """A curve through every point (Catmull-Rom): for coasts, rivers, roads and stems."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve = [ring[1]]
    for before, start, end, after in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        out = start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6
        back = end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6
        curve += _bezier(start, out, back, end)
    return curve


@lru_cache(maxsize=64)
def trace(path: str) -> tuple[tuple[Point, ...], ...]:
    """The strokes of an SVG path. A closed one ends where it began."""
    tracer = _Tracer()
    parse_path(path, tracer)
    return tuple(map(tuple, tracer.strokes))


def _bezier(a: Point, b: Point, c: Point, d: Point) -> list[Point]:
    steps = min(32, max(10, round((dist(a, b) + dist(b, c) + dist(c, d)) / 5)))
    points = []
    for step in range(1, steps + 1):
        t = step / steps
        p, q, r, s = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x, y = (p * a[axis] + q * b[axis] + r * c[axis] + s * d[axis] for axis in (0, 1))
        points.append((x, y))
    return points


class _Tracer(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.strokes: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.strokes.append([point])

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.strokes[-1].append(point)

    def _curveToOne(self, out: Point, back: Point, end: Point) -> None:  # noqa: N802
        self.strokes[-1] += _bezier(self.strokes[-1][-1], out, back, end)

    def _closePath(self) -> None:  # noqa: N802
        self.strokes[-1].append(self.strokes[-1][0])
