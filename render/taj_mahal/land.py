"""The pieces on the map, seen whole or close up."""

from dataclasses import dataclass
from math import ceil, floor

from PIL.Image import Image

from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import Canvas
from render.kit.colour import INK, darker
from render.kit.geometry import Point
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import OFFERED, SEAT_COLOURS, change_mark, tag
from render.taj_mahal import atlas, backdrop, pieces
from render.taj_mahal.palette import DARK_SANDSTONE, MARBLE, SEPIA
from rules.taj_mahal.components import City, Symbol, components
from rules.taj_mahal.view import View

PALACE = 56
BONUS = 42
TILE = 42
SHARING = 23  # how far two pieces in one city stand from its middle


@dataclass(frozen=True)
class Lens:
    """How the map falls on a picture."""

    origin: Point = (0, 0)
    zoom: float = 1

    def at(self, point: Point, right: float = 0, down: float = 0) -> Point:
        x, y = point[0] + right, point[1] + down
        return self.origin[0] + x * self.zoom, self.origin[1] + y * self.zoom

    def size(self, size: float) -> int:
        """Pieces grow less than the map does, which leaves room for the cities' names."""
        return round(size * (1 + (self.zoom - 1) * 0.6))


def whole_map(canvas: Canvas, scene: Scene[View]) -> None:
    view, lens = scene.view, Lens()
    if view.active is not None:
        canvas.paste(
            _spotlight(view.edition, view.province.name),
            _bounds(atlas.outline(view.province.name))[0],
        )
    _owned_roads(canvas, view, lens)
    for visit in range(1, len(view.route) + 1):
        _heart(canvas, view, visit, lens)
    _cities(canvas, scene, lens)
    if view.active is not None:
        _codes(canvas, scene, lens)


def province(scene: Scene[View]) -> Canvas:
    """The province of this visit, with its cities named and the roads that leave it."""
    view = scene.view
    name = view.province.name
    canvas = Canvas(backdrop.close_up(view.edition, name))
    lens = Lens(backdrop.close_up_origin(name), backdrop.ZOOM)
    _owned_roads(canvas, view, lens)
    _heart(canvas, view, view.visit, lens)
    _cities(canvas, scene, lens)
    _codes(canvas, scene, lens)
    for city in view.province.cities:
        at = lens.at(atlas.CITIES[city], down=-31 * _outwards(view, city))
        canvas.text(city, at, Style(28, INK, "narrow", MARBLE))
    backdrop.frame(canvas)
    return canvas


def _codes(canvas: Canvas, scene: Scene[View], lens: Lens) -> None:
    view = scene.view
    for city, code in view.province.codes(view.visit).items():
        plate = tag(code, lens.size(22), OFFERED if code in scene.spots else MARBLE)
        reach = (lens.size(PALACE) + plate.height) / 2 / lens.zoom - 4
        down = _outwards(view, city) * reach - 3
        canvas.stamp(plate, lens.at(atlas.CITIES[city], atlas.NUDGES.get(city, 0), down))


def _outwards(view: View, city: City) -> int:
    """1 for a city below the middle of this visit's province, and -1 for one above."""
    return 1 if atlas.CITIES[city][1] > atlas.HEARTS[view.province.name][1] else -1


def _heart(canvas: Canvas, view: View, visit: int, lens: Lens) -> None:
    name = view.route[visit - 1].name
    heart = atlas.HEARTS[name]
    if visit < view.visit or view.active is None:
        canvas.text(name, lens.at(heart), Style(lens.size(26), SEPIA, "display"))
        return
    current = visit == view.visit
    style = Style(lens.size(26), DARK_SANDSTONE if current else INK, "display")
    x, y = lens.at(heart)
    canvas.text(name, (x, y - lens.size(22)), style)
    goods = () if current and Symbol.ELEPHANT in view.claimed else view.box.goods(visit)
    tile = pieces.province_tile(visit, goods, lens.size(TILE), current)
    canvas.stamp(tile, (x, y + lens.size(14)))


def _owned_roads(canvas: Canvas, view: View, lens: Lens) -> None:
    """A road between two palaces of one player takes that player's colour."""
    owners: dict[City, set[int]] = {}
    for palace in view.palaces:
        owners.setdefault(palace.city, set()).add(palace.seat)
    for start, end in view.box.map.roads:
        for lane, seat in enumerate(sorted(owners.get(start, set()) & owners.get(end, set()))):
            corner = _bounds(atlas.road(start, end))[0]
            canvas.paste(_road(start, end, seat, lens.zoom), lens.at(corner, 6 * lane, 6 * lane))


def _cities(canvas: Canvas, scene: Scene[View], lens: Lens) -> None:
    """A crown palace stands to the right of a bonus tile or a palace that shares its city."""
    view, size = scene.view, lens.size(PALACE)
    crowned = {palace.city for palace in view.palaces if palace.crowned}
    shared = crowned & {*view.bonuses, *(p.city for p in view.palaces if not p.crowned)}

    def place(city: City, right: bool = False, down: float = 0) -> Point:
        x, y = lens.at(atlas.CITIES[city], down=down)
        return x + lens.size(SHARING) * (city in shared) * (1 if right else -1), y

    for city, bonus in view.bonuses.items():
        canvas.stamp(pieces.bonus_tile(bonus, lens.size(BONUS)), place(city))
    places = {palace: place(palace.city, palace.crowned, down=-5) for palace in view.palaces}
    for palace, at in places.items():
        canvas.stamp(pieces.palace(palace.seat, size, palace.crowned), at)
    for palace, at in places.items():
        if scene.before and palace not in scene.before.palaces:
            canvas.stamp(change_mark(size + 8, size + 8), at)


def _bounds(points: list[Point]) -> tuple[Point, tuple[int, int]]:
    """The corner and the size of a sprite that holds a thick line through `points`."""
    xs, ys = zip(*points, strict=True)
    left, top = floor(min(xs)) - 8, floor(min(ys)) - 8
    return (left, top), (ceil(max(xs)) + 8 - left, ceil(max(ys)) + 8 - top)


@drawn_once
def _spotlight(edition: int, province: str) -> Image:
    (left, top), size = _bounds(atlas.outline(province))
    pen = Pen(*size)
    with pen.at((-left, -top)):
        backdrop.spotlight(pen, components(edition).map, province)
    return pen.finish()


@drawn_once
def _road(start: City, end: City, seat: int, zoom: float) -> Image:
    course = atlas.road(start, end)
    (left, top), (width, height) = _bounds(course)
    pen = Pen(ceil(width * zoom), ceil(height * zoom))
    with pen.at((-left * zoom, -top * zoom), zoom):
        pen.line(course, darker(SEAT_COLOURS[seat], 0.65), 12)
        pen.line(course, SEAT_COLOURS[seat], 8)
    return pen.finish()
