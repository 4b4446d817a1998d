"""The pieces on the map, seen whole or close up."""

from itertools import chain
from math import atan2, ceil, degrees, floor, hypot

from PIL.Image import Image

from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import INLINE_WIDTH, LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, WHITE, Colour, darker
from render.kit.encoding import packed
from render.kit.geometry import Point
from render.kit.lettering import Style, measure
from render.kit.pen import Pen
from render.kit.tokens import OFFERED, SEAT_COLOURS, change_mark, tag
from render.taj_mahal import about, backdrop, crops, pieces
from render.taj_mahal.atlas import atlas_of
from render.taj_mahal.atlas.sheet import MAP_HEIGHT, Atlas, Line
from render.taj_mahal.backdrop import CAPTION, framed_map
from render.taj_mahal.palette import DARK_SANDSTONE, GOLD, IVORY, LAPIS, MARBLE, SEPIA
from rules.taj_mahal import names, regions
from rules.taj_mahal.components import Symbol
from rules.taj_mahal.geography import City
from rules.taj_mahal.view import View
from rules.text import series, tr, trc

PALACE = 60
BONUS = 50
TILE = 50
NAME_ROOM = 170
TARGET = 42  # how far from its middle a city can be tapped
SHARING = 25  # how far two pieces in one city stand from its middle

GAZETTEER = 48  # the band under a close-up
CLOSE_TEXT = 26


def whole_map(scene: Scene[View]) -> Canvas:
    canvas = Canvas.inline(framed_map(atlas_of(scene.view.edition)), (0, 0, WIDTH, MAP_HEIGHT))
    draw_map(canvas, scene)
    return canvas


def province(scene: Scene[View]) -> Canvas:
    """The province of this visit among its neighbours, with its cities named beneath."""
    view, atlas = scene.view, atlas_of(scene.view.edition)
    if (window := crops.close_up(atlas, view.province)) is None:
        return whole_map(scene)
    left, top, right, foot = window
    canvas = Canvas.inline(framed_map(atlas), (left, top, right, foot + GAZETTEER))
    draw_map(canvas, scene)
    canvas.fill(GOLD, (left, foot, right, foot + 3))
    canvas.fill(LAPIS, (left, foot + 3, right, foot + GAZETTEER))
    cities = series(names.city(*each) for each in view.province.codes(view.visit).items())
    middle = (left + right) / 2, foot + GAZETTEER / 2
    canvas.text(cities, middle, Style(CLOSE_TEXT + 2, IVORY, "narrow"), room=right - left - 32)
    return canvas


def inset(scene: Scene[View]) -> Canvas:
    """Just the province, to go beside a hand."""
    atlas, width = atlas_of(scene.view.edition), crops.INSET[0]
    window = crops.inset(atlas, scene.view.province)
    canvas = Canvas.inline(framed_map(atlas), window, width * INLINE_WIDTH // WIDTH)
    draw_map(canvas, scene, zoom=(window[2] - window[0]) / width)
    return canvas


def facts(view: View) -> object:
    """All that the map shows of a view."""
    goods_gone = Symbol.ELEPHANT in view.claimed
    route = [province.name for province in view.route]
    return route, view.visit, view.active is None, goods_gone, view.bonuses, view.palaces


def draw_map(canvas: Canvas, scene: Scene[View], zoom: float = 1) -> None:
    """From further off, by `zoom`, the codes are drawn larger and the names are left out."""
    view, atlas = scene.view, atlas_of(scene.view.edition)
    if view.active is not None:
        spotlight = _spotlight(atlas, view.province.name)
        canvas.paste(spotlight, spotlight.info["corner"])
    _owned_roads(canvas, view, atlas)
    _cities(canvas, scene, atlas)
    codes = view.codes
    for city, meaning in about.cities(view, scene.names).items():
        x, y = atlas.places.cities[city]
        canvas.region(codes[city], (x - TARGET, y - TARGET, x + TARGET, y + TARGET), meaning)
    if zoom == 1:
        _caption(canvas, scene, atlas)
        for visit in range(1, len(view.route) + 1):
            _heart(canvas, view, atlas, visit)
    if view.active is not None:
        _codes(canvas, scene, atlas, zoom)


def _caption(canvas: Canvas, scene: Scene[View], atlas: Atlas) -> None:
    view, (left, top, _, _) = scene.view, atlas.places.cartouche
    x, y = left + CAPTION[0], top + CAPTION[1]
    if not canvas.shows((x - 88, y - 24, x + 88, y + 72)):
        return
    canvas.region("visit", (x - 88, y - 24, x + 88, y + 72), about.headline(view))
    if view.active is None:
        canvas.text(tr("The end"), (x, y + 22), Style(38, WHITE, "bold"), room=160)
    else:
        # Translators: a heading, above numbers such as 3/12.
        canvas.text(trc("noun", "Visit"), (x, y + 2), Style(LEGIBLE, IVORY), room=150)
        canvas.text(f"{view.visit}/{len(view.route)}", (x, y + 43), Style(40, WHITE, "bold"))
    if scene.before and scene.before.visit != view.visit:
        canvas.stamp(change_mark(152, 84, 12), (x, y + 22))


def _codes(canvas: Canvas, scene: Scene[View], atlas: Atlas, zoom: float) -> None:
    view = scene.view
    places = crops.code_places(atlas, view.province)
    for city, code in view.province.codes(view.visit).items():
        if code in scene.spots:
            fill, plate = OFFERED, tag(code, round(LEGIBLE * zoom))
        elif zoom == 1:
            fill, plate = MARBLE, tag(code, CLOSE_TEXT, MARBLE, fine=True)
        else:
            continue
        (x, y), at = atlas.places.cities[city], places[city]
        canvas.stamp(_pointer((x - at[0], y - at[1]), fill), at)
        canvas.stamp(plate, at)


@drawn_once
def _pointer(to: Point, fill: Colour) -> Image:
    """From a code towards its city, which is `to` away."""
    pen, length = Pen(180, 180), hypot(*to)
    with pen.at((90, 90), turn=degrees(atan2(to[1], to[0]))):
        pen.polygon([(0, -14), (length - 18, 0), (0, 14)], fill, INK, 2.5)
    return packed(pen.finish())


def _heart(canvas: Canvas, view: View, atlas: Atlas, visit: int) -> None:
    province = view.route[visit - 1]
    (x, y), name = atlas.places.hearts[province.name], names.province(province)
    style = Style(LEGIBLE, SEPIA, "display")
    reach = min(measure(name, style), NAME_ROOM) / 2 + 8
    if not canvas.shows((x - reach, y - 48, x + reach, y + 44 + GAZETTEER)):
        return
    box = x - 70, y - 44, x + 70, y + 44
    canvas.region(regions.province(visit), box, about.province(view, visit))
    if visit < view.visit or view.active is None:
        canvas.text(name, (x, y), style, room=NAME_ROOM)
        return
    current = visit == view.visit
    tile = pieces.province_tile(visit, view.goods_on_offer(visit), TILE, current)
    canvas.stamp(tile, (x, y + 17))
    style = style._replace(colour=DARK_SANDSTONE if current else INK)
    canvas.text(name, (x, y - 26), style, room=NAME_ROOM)


def _owned_roads(canvas: Canvas, view: View, atlas: Atlas) -> None:
    """A road between two palaces of one player takes that player's colour."""
    owners: dict[City, set[int]] = {}
    for palace in view.palaces:
        owners.setdefault(palace.city, set()).add(palace.seat)
    for start, end in view.box.map.roads:
        for lane, seat in enumerate(sorted(owners.get(start, set()) & owners.get(end, set()))):
            left, top = _road(atlas, start, end, 8).info["corner"]
            corner, colour = (left + 6 * lane, top + 6 * lane), SEAT_COLOURS[seat]
            canvas.stencil(darker(colour, 0.65), _road(atlas, start, end, 12), corner)
            canvas.stencil(colour, _road(atlas, start, end, 8), corner)


def _cities(canvas: Canvas, scene: Scene[View], atlas: Atlas) -> None:
    """A crown palace stands to the right of a bonus tile or a palace that shares its city."""
    view = scene.view
    crowned = {palace.city for palace in view.palaces if palace.crowned}
    shared = crowned & {*view.bonuses, *(p.city for p in view.palaces if not p.crowned)}

    def place(city: City, right: bool = False, down: float = 0) -> Point:
        x, y = atlas.places.cities[city]
        if city in shared:
            x += SHARING if right else -SHARING
        return x, y + down

    for city, bonus in view.bonuses.items():
        canvas.stamp(pieces.bonus_tile(bonus, BONUS), place(city))
    places = {palace: place(palace.city, palace.crowned, down=-5) for palace in view.palaces}
    for palace, at in places.items():
        canvas.stamp(pieces.palace(palace.seat, PALACE, palace.crowned), at)
    for palace, at in places.items():
        if scene.before and palace not in scene.before.palaces:
            canvas.stamp(change_mark(PALACE + 8, PALACE + 8), at)


def _bounds(points: Line) -> tuple[Point, tuple[int, int]]:
    """The corner and the size of a sprite that holds a thick line through `points`."""
    xs, ys = zip(*points, strict=True)
    left, top = floor(min(xs)) - 8, floor(min(ys)) - 8
    return (left, top), (ceil(max(xs)) + 8 - left, ceil(max(ys)) + 8 - top)


@drawn_once
def _spotlight(atlas: Atlas, province: str) -> Image:
    (left, top), size = _bounds([*chain(*atlas.country.outlines[province])])
    pen = Pen(*size)
    with pen.at((-left, -top)):
        backdrop.spotlight(pen, atlas, province)
    sprite = packed(pen.finish())
    sprite.info["corner"] = left, top
    return sprite


@drawn_once
def _road(atlas: Atlas, start: City, end: City, width: int) -> Image:
    """A stencil, so that one serves for every owner's colour."""
    course = atlas.courses[start, end]
    (left, top), size = _bounds(course)
    pen = Pen(*size)
    with pen.at((-left, -top)):
        pen.line(course, INK, width)
    stencil = pen.finish().getchannel("A")
    stencil.info["corner"] = left, top
    return stencil
