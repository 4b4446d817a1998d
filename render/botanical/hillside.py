"""The terraced hill that rises under the garden wherever it grows, and the verges of its paths."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from math import sin, tau

from PIL import Image, ImageOps

from render.botanical import blooms
from render.botanical.blooms import scatter
from render.botanical.cards import scaled
from render.botanical.foliage import CELL, FULL_SIZE, SCALE
from render.botanical.palette import HEDGE, LEAF_DARK, TURF, WEATHER, ramp
from render.kit.cache import drawn_once
from render.kit.colour import WHITE, darker, faint, lighter, mix
from render.kit.geometry import trace
from render.kit.pen import Fade, Pen
from rules.botanical.grid import Cell

LEFT, LEVEL, RIGHT = -1, 0, 1
SIDES = ((0, 1), (-1, 0), (0, -1), (1, 0))  # anticlockwise from the top
_EARTH = "#8f7562", "#b39c88"  # bare, so that an empty cell is never taken for grass or a path


def terraces(footings: Iterable[Cell], columns: range, rows: range) -> Iterator[tuple[Cell, int]]:
    """The cells of a hill that holds up all these, each with the way that it slopes."""
    peaks = dict(sorted(footings))
    heights = {
        x: max(0, *(y - max(0, abs(x - column) - 1) for column, y in peaks.items()))
        for x in range(columns.start - 1, columns.stop + 1)
    }
    for x in columns:
        for y in range(rows.start, min(heights[x] + 1, rows.stop)):
            slope = LEFT if heights[x - 1] < y else RIGHT if heights[x + 1] < y else LEVEL
            yield (x, y), slope


def bank(month: int, cell: int, slope: int) -> Image.Image:
    """A cell of the hill. It is kept in shades of grey, which each month colours in."""
    shape = _grey_bank(cell, slope)
    tile = shape.getchannel("R")
    tile.putpalette(_bank_colours(month))
    tile = tile.convert("RGB")
    if slope:
        tile.putalpha(shape.getchannel("A"))
    return tile


@cache
def _bank_colours(month: int) -> bytes:
    weather = WEATHER[month]
    foot, top = mix(weather.bank, _EARTH[0], 0.78), mix(weather.lawn, _EARTH[1], 0.78)
    return ramp(darker(foot, 0.45), foot, top, lighter(weather.lawn, 0.3))


@drawn_once
def _grey_bank(cell: int, slope: int) -> Image.Image:
    shape = _terrace(sloping=slope != LEVEL)
    return scaled(ImageOps.mirror(shape) if slope == RIGHT else shape, cell)


@drawn_once
def _terrace(sloping: bool) -> Image.Image:
    """A strip of earth on a low dry-stone wall, dashed where one cell meets the next."""
    pen = Pen.icon(FULL_SIZE)
    crest = "M-2 101 C30 96 12 2 84 1 H102" if sloping else "M-2 1 H102"
    outline = f"{crest} V102 H-2 Z"
    pen.path(outline, Fade("#b8b8b8", "#686868"))
    pen.path(crest, stroke="#d4d4d4", width=4)
    with pen.inside(trace(outline)[0]):
        pen.box((-2, 80, 102, 102), "#383838")
        for top, joints in ((80, (0, 22, 52, 73, 100)), (90, (-14, 12, 38, 62, 86, 112))):
            for left, right in pairwise(joints):
                stone = "#808080" if left % 4 else "#686868"
                pen.box((left + 1, top + 1, right - 1, top + 9.5), stone, radius=3.5)
        for x in range(0, CELL + 1, 10):
            pen.oval((x, 77), (7, 4.5 + 2 * sin(x * tau * 3 / CELL)), "#747474")
    if not sloping:
        pen.path(
            "M0 12 V22 M0 34 V44 M0 56 V66 M100 12 V22 M100 34 V44 M100 56 V66", None, "#606060"
        )
    for x, y in ((70, 40), (52, 64)) if sloping else ((70, 36), (30, 60)):
        pen.oval((x, y), (5, 3), "#606060")
        pen.oval((x + 9, y + 3), (3, 2), "#c8c8c8")
    return pen.finish()


@drawn_once
def verge(cell: int, side: int, snowy: bool) -> Image.Image:
    """A low hedge, to lie along one of the `SIDES` of a path or a lawn."""
    return scaled(_verge(snowy), cell).rotate(90 * side, expand=True)


@drawn_once
def _verge(snowy: bool) -> Image.Image:
    pen = Pen(round(1.2 * FULL_SIZE), round(0.32 * FULL_SIZE))
    tufts = [((10 + 10 * n, 16 + 1.5 * sin(n * 2.1)), 6.2 + 1.4 * sin(n * 3.8)) for n in range(11)]
    with pen.at((0, 0), SCALE):
        for colour, swell in ((darker(LEAF_DARK, 0.15), 1.4), (TURF, 0)):
            for at, radius in tufts:
                pen.oval(at, radius + swell, colour)
        for number, ((x, y), radius) in enumerate(tufts):
            green = lighter(TURF, 0.3) if number % 2 else LEAF_DARK
            blooms.leaf(pen, (x, y + 5), 13, 50 * sin(number * 2.4), green)
            if snowy:
                pen.oval((x, y - 4), (radius + 1, radius * 0.7), WHITE)
    return pen.finish()


@drawn_once
def dapple(cell: int) -> Image.Image:
    """The shadows of leaves, which a tree casts on an empty cell beside it."""
    pen = Pen.icon(cell)
    for number, (x, y) in enumerate(scatter((50, 48), 38, 36, 17)):
        with pen.at((x, y), turn=130 + 35 * sin(number * 2.4)):
            pen.path("M0 11 Q-11 0 0 -12 Q11 0 0 11", faint(HEDGE, 0.24))
    return pen.finish()
