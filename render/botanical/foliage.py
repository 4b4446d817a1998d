"""Leaves and flowers by the hundred. Each is drawn once and stamped, which keeps a plant cheap."""

from collections.abc import Iterator
from math import atan2, ceil, degrees, sin
from typing import NamedTuple

from PIL.Image import Image, Resampling

from render.botanical.blooms import Bloom, scatter
from render.botanical.palette import Petals
from render.kit.cache import drawn_once
from render.kit.colour import mix
from render.kit.geometry import Point
from render.kit.pen import Pen

CELL = 100  # in the units that cards are drawn in
FULL_SIZE = 138  # a cell in pixels, at its biggest
SCALE = FULL_SIZE / CELL

_TURN_STEP = 30


class Clump(NamedTuple):
    """A rounded mass of growth."""

    centre: Point
    across: float
    down: float

    def spread(self, count: int, inset: float) -> list[Point]:
        """Places all over it, pushed towards the corners so that a plant fills its cells."""
        across, down = self.across - inset, self.down - inset
        return [
            (
                self.centre[0] + x * (1 + 0.3 * y * y) * across,
                self.centre[1] + y * (1 + 0.3 * x * x) * down,
            )
            for x, y in scatter((0, 0), 1, 1, count)
        ]


def put(pen: Pen, bloom: Bloom, petals: Petals, at: Point, radius: float, turn: float = 0) -> None:
    """Stamp a flower or a leaf. The pen must be at a card's full size."""
    pen.stamp(
        _cutting(bloom, petals, round(radius), round(turn / _TURN_STEP) * _TURN_STEP % 360), at
    )


@drawn_once
def _cutting(bloom: Bloom, petals: Petals, radius: int, turn: int) -> Image:
    if turn:
        return _cutting(bloom, petals, radius, 0).rotate(-turn, Resampling.BICUBIC)
    side = 2 * ceil(1.35 * radius * SCALE)
    pen = Pen(side, side)
    with pen.at((side / 2, side / 2), radius / 10 * SCALE):
        bloom(pen, petals)
    return pen.finish()


def clothe(pen: Pen, clump: Clump, leaf: Bloom, greens: Petals, radius: float) -> None:
    """Cover a clump in leaves that point outwards, and are brightest where the light falls."""
    pen.oval(clump.centre, (clump.across - radius / 2, clump.down - radius / 2), greens.dark)
    shadowed = Petals(greens.main, mix(greens.main, greens.dark, 0.65), greens.dark)
    sunlit = Petals(greens.light, greens.light, greens.main)
    for at, turn, light in _leaves(clump, radius):
        put(
            pen,
            leaf,
            sunlit if light > 0.6 else greens if light > -0.5 else shadowed,
            at,
            radius,
            turn,
        )


def _leaves(clump: Clump, radius: float) -> Iterator[tuple[Point, float, float]]:
    count = round(5 * clump.across * clump.down / radius**2)
    for number, at in enumerate(reversed(clump.spread(count, 0.85 * radius))):
        x, y = (at[0] - clump.centre[0]) / clump.across, (at[1] - clump.centre[1]) / clump.down
        turn = degrees(atan2(x, 0.2 - y)) + 30 * sin(number * 2.4)
        yield at, turn, -0.35 * x - 0.8 * y + 0.5 * sin(number * 1.7)
