"""The pieces on the map, seen whole or close up."""

from math import ceil, floor

from PIL.Image import Image

from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import INLINE_WIDTH, LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, WHITE, darker
from render.kit.encoding import packed
from render.kit.geometry import Point
from render.kit.lettering import Style, measure
from render.kit.pen import Pen
from render.kit.tokens import SEAT_COLOURS, change_mark, tag
from render.taj_mahal import about, atlas, backdrop, pieces
from render.taj_mahal.atlas import MAP_HEIGHT
from render.taj_mahal.backdrop import CAPTION, framed_map
from render.taj_mahal.palette import DARK_SANDSTONE, GOLD, IVORY, LAPIS, MARBLE, SEPIA
from rules.contract import Edition
from rules.taj_mahal import names, regions
from rules.taj_mahal.components import City, Symbol, components
from rules.taj_mahal.view import View
from rules.text import series, tr, trc

PALACE = 60
BONUS = 50
TILE = 50
NAME_ROOM = 170
TARGET = 42  # how far from its middle a city can be tapped
SHARING = 25  # how far two pieces in one city stand from its middle

# A close-up is a corner of the map, wide enough to name every province that a road leads to.
CLOSE_WIDTH, CLOSE_HEIGHT, GAZETTEER = 900, 672, 48
MIDDLE = (600, 400)
CLOSE_TEXT = 26
INSET = 440, 360  # just the province, beside a hand


def whole_map(scene: Scene[View]) -> Canvas:
    canvas = Canvas.inline(framed_map(scene.view.edition), (0, 0, WIDTH, MAP_HEIGHT))
    draw_map(canvas, scene)
    return canvas


def province(scene: Scene[View]) -> Canvas:
    """The province of this visit among its neighbours, with its cities named beneath."""
    view = scene.view
    x, y = atlas.HEARTS[view.province.name]
    left = 0 if x < MIDDLE[0] else WIDTH - CLOSE_WIDTH
    top = 0 if y < MIDDLE[1] else MAP_HEIGHT - CLOSE_HEIGHT
    right, foot = left + CLOSE_WIDTH, top + CLOSE_HEIGHT
    canvas = Canvas.inline(framed_map(view.edition), (left, top, right, foot + GAZETTEER))
    draw_map(canvas, scene)
    canvas.fill(GOLD, (left, foot, right, foot + 3))
    canvas.fill(LAPIS, (left, foot + 3, right, foot + GAZETTEER))
    cities = series(names.city(*each) for each in view.province.codes(view.visit).items())
    middle = (left + right) / 2, foot + GAZETTEER / 2
    canvas.text(cities, middle, Style(CLOSE_TEXT + 2, IVORY, "narrow"), room=CLOSE_WIDTH - 32)
    return canvas


def inset(scene: Scene[View]) -> Canvas:
    view, (width, height) = scene.view, INSET
    xs, ys = zip(*(atlas.CITIES[city] for city in view.province.cities), strict=True)
    left = round(min(max(0, (min(xs) + max(xs) - width) / 2), WIDTH - width))
    top = round(min(max(0, (min(ys) + max(ys) - height) / 2), MAP_HEIGHT - height))
    window = left, top, left + width, top + height
    canvas = Canvas.inline(framed_map(view.edition), window, width * INLINE_WIDTH // WIDTH)
    draw_map(canvas, scene)
    return canvas


def facts(view: View) -> object:
    """All that the map shows of a view."""
    goods_gone = Symbol.ELEPHANT in view.claimed
    route = [province.name for province in view.route]
    return route, view.visit, view.active is None, goods_gone, view.bonuses, view.palaces


def draw_map(canvas: Canvas, scene: Scene[View]) -> None:
    view = scene.view
    if view.active is not None:
        spotlight = _spotlight(view.edition, view.province.name)
        canvas.paste(spotlight, spotlight.info["corner"])
    _caption(canvas, scene)
    _owned_roads(canvas, view)
    _cities(canvas, scene)
    codes = view.codes
    for city, meaning in about.cities(view, scene.names).items():
        x, y = atlas.CITIES[city]
        canvas.region(codes[city], (x - TARGET, y - TARGET, x + TARGET, y + TARGET), meaning)
    for visit in range(1, len(view.route) + 1):
        _heart(canvas, view, visit)
    if view.active is not None:
        _codes(canvas, scene)


def _caption(canvas: Canvas, scene: Scene[View]) -> None:
    view, (x, y) = scene.view, CAPTION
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


def _codes(canvas: Canvas, scene: Scene[View]) -> None:
    """Each lies on the side of its city that faces away from the middle of the province."""
    view = scene.view
    for city, code in view.province.codes(view.visit).items():
        offered = code in scene.spots
        plate = tag(code, LEGIBLE) if offered else tag(code, CLOSE_TEXT, MARBLE, fine=True)
        x, y = atlas.CITIES[city]
        reach = (PALACE + plate.height) / 2 - 8
        y += reach if y > atlas.HEARTS[view.province.name][1] else -reach
        y = min(max(y, plate.height / 2), MAP_HEIGHT - plate.height / 2)
        canvas.stamp(plate, (x + atlas.NUDGES.get(city, 0), y))


def _heart(canvas: Canvas, view: View, visit: int) -> None:
    province = view.route[visit - 1]
    (x, y), name = atlas.HEARTS[province.name], names.province(province)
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


def _owned_roads(canvas: Canvas, view: View) -> None:
    """A road between two palaces of one player takes that player's colour."""
    owners: dict[City, set[int]] = {}
    for palace in view.palaces:
        owners.setdefault(palace.city, set()).add(palace.seat)
    for start, end in view.box.map.roads:
        for lane, seat in enumerate(sorted(owners.get(start, set()) & owners.get(end, set()))):
            left, top = _road(start, end, 8).info["corner"]
            corner, colour = (left + 6 * lane, top + 6 * lane), SEAT_COLOURS[seat]
            canvas.stencil(darker(colour, 0.65), _road(start, end, 12), corner)
            canvas.stencil(colour, _road(start, end, 8), corner)


def _cities(canvas: Canvas, scene: Scene[View]) -> None:
    """A crown palace stands to the right of a bonus tile or a palace that shares its city."""
    view = scene.view
    crowned = {palace.city for palace in view.palaces if palace.crowned}
    shared = crowned & {*view.bonuses, *(p.city for p in view.palaces if not p.crowned)}

    def place(city: City, right: bool = False, down: float = 0) -> Point:
        x, y = atlas.CITIES[city]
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


def _bounds(points: list[Point]) -> tuple[Point, tuple[int, int]]:
    """The corner and the size of a sprite that holds a thick line through `points`."""
    xs, ys = zip(*points, strict=True)
    left, top = floor(min(xs)) - 8, floor(min(ys)) - 8
    return (left, top), (ceil(max(xs)) + 8 - left, ceil(max(ys)) + 8 - top)


@drawn_once
def _spotlight(edition: Edition, province: str) -> Image:
    (left, top), size = _bounds(atlas.outline(province))
    pen = Pen(*size)
    with pen.at((-left, -top)):
        backdrop.spotlight(pen, components(edition).map, province)
    sprite = packed(pen.finish())
    sprite.info["corner"] = left, top
    return sprite


@drawn_once
def _road(start: City, end: City, width: int) -> Image:
    """A stencil, so that one serves for every owner's colour."""
    course = atlas.road(start, end)
    (left, top), size = _bounds(course)
    pen = Pen(*size)
    with pen.at((-left, -top)):
        pen.line(course, INK, width)
    stencil = pen.finish().getchannel("A")
    stencil.info["corner"] = left, top
    return stencil
