"""The hanging gardens as they stand: water, tiles, plants and cubes."""

from collections.abc import Iterable, Sequence

from PIL.Image import Image

from render.amyitis import about, icons, motifs
from render.amyitis.layout import (
    CHANNEL,
    area_box,
    area_centre,
    area_floor,
    box_at,
    rhombus,
    slant,
    square_centre,
)
from render.amyitis.motifs import cypress, palm_tree
from render.amyitis.palette import (
    BRICK,
    DARK_LEAF,
    FOAM,
    LEAF,
    NOTE,
    PAVING,
    QUALITIES,
    WATER,
    YOUNG_LEAF,
)
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import Canvas
from render.kit.colour import INK, WHITE, Colour, darker, lighter
from render.kit.encoding import packed
from render.kit.geometry import Point, between, star
from render.kit.lettering import Style
from render.kit.pen import Fade, Pen
from render.kit.tokens import CHANGED, OFFERED, SEAT_COLOURS, change_mark, tag
from rules.amyitis.components import Tile
from rules.amyitis.pieces import Garden
from rules.amyitis.terraces import AREAS, FLOORS, SQUARES, Area
from rules.amyitis.view import View

POINTS = Style(42, INK, "bold")
SQUARE_NAME = NOTE._replace(size=26)
CUBE = 44
_TAP_BOXES = {name: box_at(square_centre(square), 100, 84) for name, square in SQUARES.items()}
_TAP_BOXES |= {name: area_box(area) for name, area in AREAS.items()}
_BED = 0.385  # half the side of a square's bed
# By floor: each tree, where its foot stands and its height.
_TREES = {
    1: [(palm_tree, 0, 8, 78)],
    2: [(cypress, -24, 0, 58), (palm_tree, 10, 8, 82)],
    3: [(palm_tree, -22, 2, 72), (palm_tree, 18, 8, 88)],
    4: [(cypress, -38, 0, 72), (cypress, 38, 0, 72), (palm_tree, 0, 8, 98)],
}


def draw_gardens(canvas: Canvas, scene: Scene[View]) -> None:
    garden, before = (view.garden for view in scene.views)
    # From the river up, so that each chute falls over the channel that feeds it.
    for name, area in AREAS.items():
        if name in garden.cubes:
            canvas.stamp(_water_in(area), area_centre(area))
    for square in sorted(SQUARES.values(), key=lambda square: square.row + square.column):
        name, centre = square.name, square_centre(square)
        if name in garden.tiles:
            draw_tile(canvas, garden.tiles[name], name, centre)
        elif name in garden.planters:
            if name not in before.planters:
                canvas.stamp(_outline(), centre)
            canvas.stamp(_planting(square.floor, SEAT_COLOURS[garden.planters[name]]), centre)
        else:
            canvas.stamp(_courtyard(), centre)
    for name, owner in garden.cubes.items():
        canvas.stamp(icons.cube(owner, CUBE), area_centre(AREAS[name]))
        if name not in before.cubes:
            canvas.stamp(change_mark(CUBE, CUBE), area_centre(AREAS[name]))
    _name_regions(canvas, garden, scene.names)


def _name_regions(canvas: Canvas, garden: Garden, players: Sequence[str]) -> None:
    for name in SQUARES:
        canvas.region(name, _TAP_BOXES[name], about.square(garden, name, players))
    open_areas = garden.open_areas()
    for name in AREAS:
        meaning = about.area(name, garden.cubes.get(name), name in open_areas, players)
        canvas.region(name, _TAP_BOXES[name], meaning)


def draw_tile(canvas: Canvas, tile: Tile, name: str, centre: Point) -> None:
    x, y = centre
    gifts = [icons.camel(42)] * tile.camels
    if tile.talents:
        gifts.append(icons.talents(30 + 6 * tile.talents, tile.talents))
    if tile.cards:
        gifts.append(icons.card(tile.cards[0] if len(tile.cards) == 1 else None, 42))
    pitch = 46 - 4 * len(gifts)
    left = x - pitch * len(gifts) / 2 - 3 if gifts else x
    canvas.stamp(slab(tile.quality), centre)
    canvas.text(str(tile.points), (left, y), POINTS)
    for place, gift in enumerate(gifts, start=1):
        canvas.stamp(gift, (left + pitch * place, y))
    canvas.text(name, (x, y + 33), SQUARE_NAME)


def label_places(canvas: Canvas, names: Iterable[str], fill: Colour = OFFERED) -> None:
    """Tag squares and irrigation areas with the names that moves use."""
    for name in names:
        if name in AREAS:
            canvas.stamp(tag(name, 27, fill), area_centre(AREAS[name]))
        else:
            x, y = square_centre(SQUARES[name])
            canvas.stamp(tag(name, 30, fill), (x, y + 43))


@drawn_once
def slab(quality: int) -> Image:
    """A tile, with a leaf for each point of quality that it needs."""
    pen, colour = Pen(184, 132), QUALITIES[quality]
    with pen.at((92, 69)):
        pen.polygon(rhombus(_BED, _BED), darker(colour, 0.4))
    with pen.at((92, 65)):
        pen.polygon(rhombus(_BED, _BED), colour, darker(colour, 0.45), 2)
        for place in range(quality):
            spread = place - (quality - 1) / 2
            motifs.leaf(pen, (7 * spread, -25), 22, 44 * spread, LEAF, DARK_LEAF)
    return pen.finish()


@drawn_once
def _courtyard() -> Image:
    """A mosaic, for a square that is out of play."""
    pen = Pen(184, 132)
    with pen.at((92, 66)):
        pen.polygon(rhombus(0.3, 0.3), stroke=BRICK, width=3)
        pen.polygon([(x, y * 0.68) for x, y in star((0, 0), 42, 19, 8)], BRICK)
        pen.oval((0, 0), (11, 7.5), PAVING)
    return pen.finish()


@drawn_once
def _outline() -> Image:
    pen = Pen(220, 156)
    with pen.at((110, 78)):
        for colour, width in (WHITE, 11), (CHANGED, 6):
            pen.polygon(rhombus(_BED + 0.04, _BED + 0.04), stroke=colour, width=width)
    return pen.finish()


@drawn_once
def _planting(floor: int, blossom: Colour) -> Image:
    """A planted bed, grander on each floor, in flower with its planter's colour."""
    pen = Pen(180, 184)
    with pen.at((90, 92)):
        bed = rhombus(_BED, _BED)
        pen.polygon(bed, Fade(LEAF, YOUNG_LEAF), DARK_LEAF, 2.5)
        for corner in bed[1], bed[3]:
            for step in range(9):
                x, y = between(corner, bed[2], (step + 0.6) / 9)
                motifs.leaf(pen, (x, y - 7), 15 + 7 * (step % 2), 180, LEAF, DARK_LEAF)
        for tree, x, y, height in _TREES[floor]:
            with pen.at((x - height / 2, y - height), height / 100):
                tree(pen)
        for x, y in (-42, 16), (42, 16), (0, 40):
            with pen.at((x - 22, y - 42), 0.44):
                motifs.shrub(pen, blossom)
    return packed(pen.finish())


def _water_in(area: Area) -> Image:
    (top, left), (bottom, right) = area.ends
    start, end = (top, bottom) if bottom > top else (left, right)
    # A channel that runs out to the edge of its floor is fed by a chute from the one below.
    chute = end == FLOORS + 1 - area_floor(area)
    return _water(end - start, leftwards=bottom > top, blind=start == 0, chute=chute)


@drawn_once
def _water(length: float, leftwards: bool, blind: bool, chute: bool) -> Image:
    """A full channel. A blind one stops short of the back of the terraces."""
    across, down = slant(0, length)
    width, height = round(across) + 44, round(down) + (84 if chute else 32)
    pen, bank = Pen(width, height), CHANNEL * 0.85
    back = -length / 2 + (bank / 2 if blind else -bank)
    front = length / 2 + (-CHANNEL / 2 if chute else bank)
    with pen.at((width / 2, height / 2), mirror=leftwards):
        with pen.at(slant(0, (back + front) / 2)):
            pen.polygon(rhombus(bank, (front - back) / 2), WATER)
        for along in (-0.3, 0.3) if length == 1 else ():
            motifs.ripple(pen, slant(0, along), 20)
        if chute:
            lip = slant(-bank, front), slant(bank, front)
            foot = slant(bank, front, -1.15), slant(-bank, front, -1.15)
            pen.polygon([*lip, *foot], Fade(lighter(WATER), FOAM))
            for share in (0.25, 0.5, 0.75):
                pen.line([between(*lip, share), between(*foot, 1 - share)], WATER, 1.5)
                pen.oval(between(*foot, 1.6 * share - 0.3), 4.5, WHITE)
    return pen.finish()
