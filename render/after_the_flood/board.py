"""The public board: the pieces on the map, above the tables."""

from functools import cache

from PIL.Image import Image

from render.after_the_flood import icons, layout, tables
from render.after_the_flood.backdrop import backdrop
from render.after_the_flood.geography import ARROWS, outline
from render.after_the_flood.palette import BORDER
from render.artist import Scene
from render.kit.canvas import Canvas
from render.kit.geometry import Point, between
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import SEAT_COLOURS, change_mark, tag
from rules.after_the_flood.components import BOXES, Place
from rules.after_the_flood.view import View

SHOULDER = 22  # between two armies in one region
USED = Style(20, BORDER, "narrow")


def board(scene: Scene[View]) -> Canvas:
    view, before = scene.view, scene.before or scene.view
    canvas = Canvas(backdrop(view.edition))
    for place, garrison in view.garrisons.items():
        canvas.image.paste(SEAT_COLOURS[garrison.owner], _bounds(place)[:2], _dominion(place))
    for tail, head in ARROWS.values():
        canvas.stamp(icons.arrow(head[0] - tail[0], head[1] - tail[1]), between(tail, head))
    for place, site in view.box.map.places.items():
        slots = layout.slots(place, site)
        if site.sumer:
            _city(canvas, view, before, place, slots.wares)
        else:
            _crews(canvas, view, before, place, slots.crews)
        _armies(canvas, view, before, place, slots.army)
        if place.title() in scene.spots:
            canvas.stamp(tag(place.title(), 28), (slots.name[0] - 4, slots.name[1]))
    tables.calendar(canvas, scene)
    tables.empires(canvas, view)
    tables.players(canvas, scene)
    return canvas


@cache
def _bounds(region: Place) -> tuple[int, int, int, int]:
    xs, ys = zip(*outline(region), strict=True)
    return int(min(xs)), int(min(ys)), int(max(xs)) + 1, int(max(ys)) + 1


@cache  # one a region, at a byte a pixel: the shared store would count four
def _dominion(region: Place) -> Image:
    """A stencil for a band inside a region's border. One serves for every owner's colour."""
    left, top, right, bottom = _bounds(region)
    pen, shape = Pen(right - left, bottom - top), outline(region)
    with pen.at((-left, -top)), pen.inside(shape):
        with pen.soft(5):
            pen.polygon(shape, stroke="#00000070", width=34)
        pen.polygon(shape, stroke="#000000", width=17)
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
        if used.get(place):
            canvas.text(f"{used[place]} used", (x, y + 34), USED)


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
                canvas.stamp(icons.standard(empire.armies, 50), (at[0], at[1] + 2))
