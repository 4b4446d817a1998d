"""The public board: the pieces on the map, above the tables."""

from functools import cache

from PIL.Image import Image

from render.after_the_flood import about, icons, layout, tables
from render.after_the_flood.backdrop import backdrop
from render.after_the_flood.geography import ARROWS, SUMER_SIGN, outline
from render.after_the_flood.palette import BORDER, NOTE, REGION, SHELL, WATER
from render.after_the_flood.text import phase
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, Canvas
from render.kit.colour import INK
from render.kit.geometry import Point, between
from render.kit.lettering import Style, fitted, measure
from render.kit.pen import Pen
from render.kit.tokens import OFFERED, SEAT_COLOURS, change_mark
from rules.after_the_flood import names
from rules.after_the_flood.components import BOXES, Place, Site
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.powers import POWERS
from rules.after_the_flood.view import View
from rules.text import tr

SHOULDER = 22  # between two armies in one region
USED = Style(24, BORDER, "bold", SHELL, fine=True)

RIVERS = ((tr("Euphrates"), (318, 188)), (tr("Tigris"), (700, 237)))


def board(scene: Scene[View]) -> Canvas:
    canvas = Canvas(backdrop(scene.view.edition))
    _draw_map(canvas, scene)
    tables.calendar(canvas, scene)
    tables.empires(canvas, scene)
    tables.players(canvas, scene)
    return canvas


def whole_map(scene: Scene[View]) -> Canvas:
    canvas = Canvas.inline(backdrop(scene.view.edition), layout.MAP)
    _draw_map(canvas, scene)
    tables.calendar(canvas, scene)
    return canvas


def sumer(scene: Scene[View]) -> Canvas:
    """The land of the cities, and the regions that border it."""
    canvas = Canvas.inline(backdrop(scene.view.edition), layout.SUMER)
    _draw_map(canvas, scene)
    return canvas


def empires_and_players(scene: Scene[View]) -> Canvas:
    canvas = Canvas.inline(backdrop(scene.view.edition), layout.TABLES)
    tables.empires(canvas, scene)
    tables.players(canvas, scene)
    return canvas


def players(scene: Scene[View]) -> Canvas:
    canvas = Canvas.inline(backdrop(scene.view.edition), layout.PLAYERS)
    tables.players(canvas, scene)
    return canvas


def map_facts(view: View) -> object:
    """All that the map shows of a view."""
    crews = [(p.placed, p.used_scribes, p.used_toolmakers, p.empire) for p in view.players]
    return view.era, phase(view), view.cities, view.garrisons, crews, _battlefield(view)


def _battlefield(view: View) -> Place | None:
    """Where the dice are about to be rolled, or just have been."""
    action = view.action
    if action.battle:
        return action.battle.place
    return action.place if action.stage == Stage.RISK else None


def _draw_map(canvas: Canvas, scene: Scene[View]) -> None:
    view, before = scene.views
    for place, garrison in view.garrisons.items():
        canvas.stencil(SEAT_COLOURS[garrison.owner], _dominion(place), _bounds(place)[:2])
    for river, (x, y) in RIVERS:
        if canvas.shows((x - 70, y - 20, x + 70, y + 20)):
            canvas.text(river, (x, y), WATER, room=120)
    _sumer_sign(canvas, view)
    for tail, head in ARROWS.values():
        canvas.stamp(icons.arrow(head[0] - tail[0], head[1] - tail[1]), between(tail, head))
    for place, site in view.box.map.places.items():
        slots = layout.slots(place, site)
        if site.sumer:
            _city(canvas, view, before, place, slots.wares)
        else:
            _crews(canvas, view, before, place, slots.crews)
        _armies(canvas, view, before, place, slots.army)
        _label(canvas, place, site, offered=place in scene.spots)
        canvas.region(place.value, layout.extent(place), about.place(scene, place))


def _sumer_sign(canvas: Canvas, view: View) -> None:
    left, top, right, bottom = SUMER_SIGN
    y = (top + bottom) / 2
    if armies := _rising(view, None):
        canvas.stamp(icons.standard(armies, layout.STANDARD), (right - 34, y))
        right -= 54
    style = REGION._replace(size=40)
    canvas.text(names.SUMER, ((left + right) / 2, y), style, room=right - left - 14)
    canvas.region("sumer", SUMER_SIGN, about.SUMER)


def _label(canvas: Canvas, place: Place, site: Site, offered: bool) -> None:
    """Written last, so that nothing covers it, and only if the window shows all of it."""
    (x, y), room = layout.slots(place, site).name, layout.name_room(place, site)
    name, style = fitted(names.PLACES[place], REGION, room)
    reach = measure(name, style) / 2
    if not canvas.shows((x - reach - 8, y - 21, x + reach + 8, y + 21)):
        return
    if place in POWERS:
        canvas.text(POWERS[place].brief, (x, y + 27), NOTE, room=room)
    if offered:
        canvas.stamp(_offer(place, room), (x - 6, y - 2))
    else:
        canvas.text(name, (x, y), style)
    if site.points and place not in BOXES:
        after = x + reach + layout.ROSETTE / 2 + 3
        canvas.stamp(icons.rosette(site.points, layout.ROSETTE), (after, y))


@drawn_once.by_language
def _offer(place: Place, room: float) -> Image:
    """A place's name on a plate that is low enough to leave its pieces in sight."""
    name, style = fitted(names.PLACES[place], Style(LEGIBLE, INK, "narrow"), room)
    width = round(measure(name, style)) + 24
    pen = Pen(width, 40)
    pen.box((1.5, 1.5, width - 1.5, 38.5), OFFERED, INK, 2.5, radius=12)
    pen.text(name, (width / 2, 19), style)
    return pen.finish()


@cache
def _bounds(region: Place) -> tuple[int, int, int, int]:
    xs, ys = zip(*outline(region), strict=True)
    return int(min(xs)), int(min(ys)), int(max(xs)) + 1, int(max(ys)) + 1


@drawn_once
def _dominion(region: Place) -> Image:
    """A stencil for a band inside a region's border. One serves for every owner's colour."""
    left, top, right, bottom = _bounds(region)
    pen, shape = Pen(right - left, bottom - top), outline(region)
    with pen.at((-left, -top)), pen.inside(shape):
        with pen.soft(5):
            pen.polygon(shape, stroke="#00000070", width=28)
        pen.polygon(shape, stroke="#000000", width=15)
    edge = Pen(right - left, bottom - top)
    with edge.at((-left, -top)):
        edge.polygon(shape, stroke="#000000", width=3)
    stencil = pen.finish().getchannel("A")
    stencil.paste(0, mask=edge.finish())
    return stencil


def _city(canvas: Canvas, view: View, before: View, place: Place, at: Point) -> None:
    if city := view.cities.get(place):
        canvas.stamp(icons.city(city.owner, layout.CITY, city.improved), at)
    if city != before.cities.get(place):
        canvas.stamp(change_mark(layout.CITY - 2, layout.CITY - 14, 12), (at[0], at[1] + 5))


def _crews(canvas: Canvas, view: View, before: View, place: Place, middle: Point) -> None:
    step = layout.CREW + (12 if place in BOXES else 2)
    for seat, (x, y) in enumerate(layout.row(middle, len(view.players), step)):
        player = view.players[seat]
        if workers := player.placed[place]:
            canvas.stamp(icons.crew(seat, workers, layout.CREW), (x, y))
        if workers != before.players[seat].placed[place]:
            canvas.stamp(change_mark(layout.CREW - 4, layout.CREW - 4, 12), (x, y + 1))
        if (used := player.used(place)) and canvas.shows((x, y, x, y)):
            canvas.stamp(icons.tick(26), (x - 13, y + 34))
            canvas.text(str(used), (x + 2, y + 34), USED, "left")


def _armies(canvas: Canvas, view: View, before: View, place: Place, at: Point) -> None:
    garrison = view.garrisons.get(place)
    # Every army leaves when an era ends, which is no news.
    fell = before.era != view.era and not garrison
    if (garrison != before.garrisons.get(place) and not fell) or place == _battlefield(view):
        width = layout.ARMY - 10 + SHOULDER * (garrison.armies - 1 if garrison else 0)
        canvas.stamp(change_mark(width, layout.ARMY - 12, 12), (at[0], at[1] + 2))
    if garrison:
        for post in layout.row(at, garrison.armies, SHOULDER):
            canvas.stamp(icons.army(garrison.owner, layout.ARMY), post)
    elif armies := _rising(view, place):
        canvas.stamp(icons.standard(armies, layout.STANDARD), (at[0], at[1] + 2))


def _rising(view: View, home: Place | None) -> int:
    """The free armies of an empire with this home that can still be started, if there is one."""
    if view.active is None or view.improving:
        return 0
    started = [player.empire for player in view.players]
    empires = view.box.empires(view.era)
    return next((e.armies for e in empires if e.home == home and e not in started), 0)
