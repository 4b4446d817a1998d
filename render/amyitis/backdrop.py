"""What never changes: the desert, the road, the river, the bare terraces and the glazed wall."""

from itertools import pairwise
from math import atan2, degrees

from PIL.Image import Image, new

from render.amyitis import motifs
from render.amyitis.layout import (
    CHANNEL,
    CITIES,
    FRIEZE,
    MAP_HEIGHT,
    area_centre,
    garden_point,
    rhombus,
)
from render.amyitis.palette import (
    BRICK,
    CREAM,
    DEEP_LAPIS,
    DRY_BED,
    DUNE,
    GOLD,
    LAPIS,
    LEAF,
    PAVING,
    ROAD,
    SAND,
    TURQUOISE,
    WATER,
    YOUNG_LEAF,
)
from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH, Box, Canvas
from render.kit.colour import darker, faint, lighter, mix
from render.kit.encoding import paletted
from render.kit.geometry import Point, between, smooth
from render.kit.pen import Pen
from rules.amyitis.terraces import AREAS, FLOORS, Area

_DUNES = (
    (210, 268), (420, 236), (780, 240), (1000, 262), (60, 640), (1130, 640),
    (250, 830), (950, 830), (70, 860), (1130, 860), (430, 36), (790, 30),
)  # fmt: skip
_PALMS = (
    (300, 400, 92), (256, 446, 70), (398, 330, 72), (900, 402, 92), (946, 448, 70), (802, 330, 72),
    (44, 950, 104), (104, 958, 78), (1156, 950, 104), (1096, 958, 78),
    (270, 790, 74), (930, 790, 74),
)  # fmt: skip
_RIVER = 0.36  # its width, in squares
_BRIDGES = ((64, 548), (1136, 548))


def backdrop(height: int = MAP_HEIGHT + FRIEZE) -> Image:
    """The map, and as much wall beneath it as there is room for."""
    canvas = Canvas.on(new("RGB", (WIDTH, height)))
    _build_wall(canvas, MAP_HEIGHT)
    canvas.paste(desert(), (0, 0))
    return canvas.image


def wall(window: Box, top: int = 0) -> Canvas:
    """For an inline picture: a window on a wall whose frieze is at `top`."""
    canvas = Canvas.inline(DEEP_LAPIS, window)
    _build_wall(canvas, top)
    return canvas


@drawn_once
def desert() -> Image:
    pen = Pen(WIDTH, MAP_HEIGHT, SAND)
    for dune in _DUNES:
        with pen.at(dune):
            pen.path("M-80 14 C-40 8 -24 -16 0 -16 C26 -14 44 8 84 14 C30 20 -30 20 -80 14 Z", DUNE)
            pen.path("M-80 14 C-40 8 -24 -16 0 -16 C-10 -4 6 6 -14 17 Z", lighter(SAND, 0.3))
    _river(pen)
    _road(pen)
    for x, y, height in _PALMS:
        pen.oval((x + 8, y), (height / 4, height / 16), darker(DUNE, 0.08))
        with pen.at((x - height / 2, y - height), height / 100):
            motifs.palm_tree(pen)
    for floor in range(1, FLOORS + 1):
        _terrace(pen, floor)
    for area in AREAS.values():
        _dry_channel(pen, area)
    return paletted(pen.finish())


def _build_wall(canvas: Canvas, top: int) -> None:
    """Glazed brick under a frieze of rosettes."""
    left, upper, right, bottom = canvas.window
    bricks = _bricks()
    for x in range(left // WIDTH * WIDTH, right, WIDTH):
        for y in range(max(top, upper), bottom, bricks.height):
            canvas.paste(bricks, (x, y))
        canvas.paste(_frieze(), (x, top))


@drawn_once
def _bricks() -> Image:
    pen = Pen(WIDTH, 48, DEEP_LAPIS)
    for course, y in enumerate(range(0, 48, 24)):
        for place, x in enumerate(range(-30 * (course % 2), WIDTH, 60)):
            glaze = mix(LAPIS, TURQUOISE, 0.05 * ((place * place + 2 * course) % 3))
            pen.box((x + 1, y + 1, x + 59, y + 23), glaze)
    return pen.finish()


@drawn_once
def _frieze() -> Image:
    pen = Pen(WIDTH, FRIEZE, GOLD)
    pen.box((0, 3, WIDTH, FRIEZE - 3), DEEP_LAPIS)
    for x in range(15, WIDTH, 30):
        motifs.rosette(pen, (x, FRIEZE / 2), 9)
    return pen.finish()


def _river(pen: Pen) -> None:
    def course(offset: float) -> list[Point]:
        bend = FLOORS + offset
        return [garden_point(bend, -2), garden_point(bend, bend), garden_point(-2, bend)]

    pen.line(course(_RIVER / 2), mix(SAND, YOUNG_LEAF, 0.55), 88)
    pen.line(course(_RIVER / 2), mix(YOUNG_LEAF, LEAF, 0.4), 62)
    pen.line(course(_RIVER / 2 - 0.02), WATER, 50)
    for start, end in pairwise(course(_RIVER / 2)):
        for step in range(1, 12):
            x, y = between(start, end, step / 12)
            motifs.ripple(pen, (x, y + (7 if step % 2 else -4)), 30)


def _road(pen: Pen) -> None:
    stops = [*CITIES[:3], _BRIDGES[1], *CITIES[3:5], (600, 942), *CITIES[5:7], _BRIDGES[0]]
    stops += CITIES[7:]
    road = smooth(stops, closed=True)
    pen.line(road, darker(ROAD, 0.15), 24)
    pen.line(road, ROAD, 19)
    for x, y in _BRIDGES:
        pen.box((x - 19, y - 52, x + 19, y + 48), PAVING, darker(BRICK, 0.4), 3, radius=5)
        for rail in (x - 19, x + 19):
            pen.line([(rail, y - 54), (rail, y + 50)], darker(BRICK, 0.25), 7)
    for here, there in list(pairwise(road))[::3]:
        with pen.at(here, turn=degrees(atan2(there[1] - here[1], there[0] - here[0]))):
            pen.line([(-4, -5.5), (3, 0), (-4, 5.5)], CREAM, 3.5)


def _terrace(pen: Pen, floor: int) -> None:
    """One storey: two walls with a glazed band and arches, and the paving on top."""
    side = FLOORS + 1 - floor - (CHANNEL if floor > 1 else 0)
    for mirror, shade in (1, 0.0), (-1, 0.22):

        def on_wall(along: float, up: float, mirror: int = mirror) -> Point:
            row, column = (side, along)[::mirror]
            return garden_point(row, column, floor - 1 + up)

        face = [on_wall(0, 0), on_wall(side, 0), on_wall(side, 1), on_wall(0, 1)]
        pen.polygon(face, darker(BRICK, shade), darker(BRICK, 0.5), 1.5)
        band = [on_wall(0, 0.66), on_wall(side, 0.66), on_wall(side, 1), on_wall(0, 1)]
        pen.polygon(band, darker(lighter(LAPIS, 0.1), shade))
        for step in range(round(side * 6)):
            along = (step + 0.5) / round(side * 6) * side
            arch = (-0.04, 0), (-0.04, 0.35), (0, 0.52), (0.04, 0.35), (0.04, 0)
            pen.polygon([on_wall(along + a, up) for a, up in arch], darker(BRICK, 0.45 + shade / 2))
            pen.oval(on_wall(along, 0.83), 2, GOLD)
    top = [garden_point(r, c, floor) for r, c in ((0, 0), (0, side), (side, side), (side, 0))]
    pen.polygon(top, lighter(PAVING, 0.08 * (floor - 1)), darker(BRICK, 0.4), 2)


def _dry_channel(pen: Pen, area: Area) -> None:
    (top, left), (bottom, right) = area.ends
    reach = (bottom - top) / 2, (right - left) / 2
    with pen.at(area_centre(area)):
        bed = rhombus(*(half - CHANNEL / 2 if half else CHANNEL * 0.62 for half in reach))
        pen.polygon(bed, mix(DRY_BED, PAVING, 0.35), faint(darker(DRY_BED), 0.8), 1.5)
