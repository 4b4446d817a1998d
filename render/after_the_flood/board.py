"""The public board: the pieces on the map, above the tables."""

from functools import cache

from PIL.Image import Image

from render.after_the_flood import icons, layout, tables
from render.after_the_flood.backdrop import backdrop
from render.after_the_flood.geography import ARROWS, outline
from render.after_the_flood.palette import BORDER, NOTE, REGION, SHELL
from render.after_the_flood.text import phase
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, Canvas
from render.kit.colour import INK
from render.kit.geometry import Point, between
from render.kit.lettering import Style, measure
from render.kit.pen import Pen
from render.kit.tokens import OFFERED, SEAT_COLOURS, change_mark
from rules.after_the_flood.components import BOXES, Place, Site
from rules.after_the_flood.view import View

SHOULDER = 22  # between two armies in one region
USED = Style(21, BORDER, "narrow", SHELL, fine=True)

POWERS = {
    Place.SIPPAR: "+1 trade",
    Place.BABYLON: "+2 armies",
    Place.NIPPUR: "+1 a region",
    Place.SHURUPPAK: "3 to destroy",
    Place.URUK: "+1 scribe",
    Place.UR: "+1 textile",
    Place.ERIDU: "+1 toolmaker",
}


def board(scene: Scene[View]) -> Canvas:
    canvas = Canvas(backdrop(scene.view.edition))
    _draw_map(canvas, scene)
    tables.calendar(canvas, scene)
    tables.empires(canvas, scene.view)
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
    tables.empires(canvas, scene.view)
    tables.players(canvas, scene)
    return canvas


def players(scene: Scene[View]) -> Canvas:
    canvas = Canvas.inline(backdrop(scene.view.edition), layout.PLAYERS)
    tables.players(canvas, scene)
    return canvas


def map_facts(view: View) -> object:
    """All that the map shows of a view."""
    crews = [(p.placed, p.used_scribes, p.used_toolmakers, p.empire) for p in view.players]
    return view.era, phase(view), view.cities, view.garrisons, crews


def _draw_map(canvas: Canvas, scene: Scene[View]) -> None:
    view, before = scene.views
    for place, garrison in view.garrisons.items():
        canvas.stencil(SEAT_COLOURS[garrison.owner], _dominion(place), _bounds(place)[:2])
    for tail, head in ARROWS.values():
        canvas.stamp(icons.arrow(head[0] - tail[0], head[1] - tail[1]), between(tail, head))
    for place, site in view.box.map.places.items():
        slots = layout.slots(place, site)
        if site.sumer:
            _city(canvas, view, before, place, slots.wares)
        else:
            _crews(canvas, view, before, place, slots.crews)
        _armies(canvas, view, before, place, slots.army)
        _label(canvas, place, site, offered=place.title() in scene.spots)


def _label(canvas: Canvas, place: Place, site: Site, offered: bool) -> None:
    """Written last, so that nothing covers it, and only if the window shows all of it."""
    name, (x, y) = place.title(), layout.slots(place, site).name
    reach = measure(name, REGION) / 2
    if not canvas.shows((x - reach - 8, y - 21, x + reach + 8, y + 21)):
        return
    if place in POWERS:
        canvas.text(POWERS[place], (x, y + 27), NOTE)
    if offered:
        canvas.stamp(_offer(place), (x - 6, y - 2))
    else:
        canvas.text(name, (x, y), REGION)
    if site.points:
        after = x + reach + layout.ROSETTE / 2 + 3
        canvas.stamp(icons.rosette(site.points, layout.ROSETTE), (after, y))


@drawn_once
def _offer(place: Place) -> Image:
    """A place's name on a plate that is low enough to leave its pieces in sight."""
    style = Style(LEGIBLE, INK, "narrow")
    width = round(measure(place.title(), style)) + 24
    pen = Pen(width, 40)
    pen.box((1.5, 1.5, width - 1.5, 38.5), OFFERED, INK, 2.5, radius=12)
    pen.text(place.title(), (width / 2, 19), style)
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
        used = {Place.SCRIBES: player.used_scribes, Place.TOOLMAKERS: player.used_toolmakers}
        if used.get(place) and canvas.shows((x, y, x, y)):
            canvas.text(f"{used[place]} used", (x, y + 33), USED)


def _armies(canvas: Canvas, view: View, before: View, place: Place, at: Point) -> None:
    garrison = view.garrisons.get(place)
    # Every army leaves when an era ends, which is no news.
    fell = before.era != view.era and not garrison
    if garrison != before.garrisons.get(place) and not fell:
        width = layout.ARMY - 10 + SHOULDER * (garrison.armies - 1 if garrison else 0)
        canvas.stamp(change_mark(width, layout.ARMY - 12, 12), (at[0], at[1] + 2))
    if garrison:
        for post in layout.row(at, garrison.armies, SHOULDER):
            canvas.stamp(icons.army(garrison.owner, layout.ARMY), post)
    elif view.active is not None and not view.improving:
        started = [player.empire for player in view.players]
        for empire in view.box.empires(view.era):
            if empire.home == place and empire not in started:
                canvas.stamp(icons.standard(empire.armies, layout.STANDARD), (at[0], at[1] + 2))
