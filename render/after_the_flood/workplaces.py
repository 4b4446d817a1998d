"""The places where workers can go: what each is for, and who is there already."""

from math import ceil

from PIL.Image import Image

from render.after_the_flood import about, icons, layout, scenery
from render.after_the_flood import palette as p
from render.after_the_flood.tables import plate
from render.after_the_flood.text import PRODUCTS
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, lighter
from render.kit.geometry import Point
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import change_mark
from rules.after_the_flood.components import BOXES, Place
from rules.after_the_flood.names import PLACES, era
from rules.after_the_flood.view import View

ABREAST = 3
TOP, MARGIN = 30, 9
TILE_WIDTH, TILE_HEIGHT = (WIDTH - 2 * MARGIN) // ABREAST, 124
NAME = Style(38, INK, "display")
WHEN = Style(LEGIBLE, p.BORDER, "narrow")


def workplaces(scene: Scene[View]) -> Canvas:
    """Each keeps its position from turn to turn. Those on the menu are lit, with a pointer."""
    places = scene.view.box.workplaces
    height = TOP + TILE_HEIGHT * ceil(len(places) / ABREAST) + MARGIN
    canvas = Canvas.inline(p.LAPIS, (0, 0, WIDTH, height))
    canvas.paste(scenery.band(), (0, 0))
    for number, place in enumerate(places):
        row, column = divmod(number, ABREAST)
        _tile(canvas, scene, place, MARGIN + TILE_WIDTH * column, TOP + TILE_HEIGHT * row)
    return canvas


def _tile(canvas: Canvas, scene: Scene[View], place: Place, left: int, top: int) -> None:
    view, before = scene.views
    site, right = view.box.map.places[place], left + TILE_WIDTH
    canvas.paste(plate(TILE_WIDTH - 6, TILE_HEIGHT - 6, p.SHELL), (left + 3, top + 3))
    canvas.region(place.value, (left, top, right, top + TILE_HEIGHT), about.place(scene, place))
    if place in scene.spots:
        canvas.paste(_offer(), (left + 3, top + 3))
    room = 290 if place in BOXES else 166
    width = canvas.text(PLACES[place], (left + 24, top + 32), NAME, "left", room)
    if site.points:
        canvas.stamp(icons.rosette(site.points, layout.ROSETTE), (left + width + 52, top + 32))
    if garrison := view.garrisons.get(place):
        canvas.stamp(icons.army(garrison.owner, layout.ARMY), (right - 38, top + 32))
    else:
        _rising(canvas, view, place, (right - 38, top + 32))

    wares = [icons.good(good, layout.GOOD) for good in site.sells]
    if place in PRODUCTS:
        wares = [icons.good(PRODUCTS[place], layout.GOOD)]
    elif place is Place.SCRIBES:
        wares = [icons.tablet(layout.GOOD)]
    for number, ware in enumerate(wares):
        canvas.stamp(ware, (left + 42 + 45 * number, top + 90))
    for seat, at in enumerate(layout.row((right - 98, top + 89), len(view.players), 58)):
        if workers := view.players[seat].placed[place]:
            canvas.stamp(icons.crew(seat, workers, layout.CREW), at)
        if workers != before.players[seat].placed[place]:
            canvas.stamp(change_mark(layout.CREW - 4, layout.CREW - 4, 12), at)


def _rising(canvas: Canvas, view: View, place: Place, at: Point) -> None:
    """The empire that workers here could start, in this era or the next."""
    started = [player.empire for player in view.players]
    for number in (view.era, view.era + 1):
        for empire in view.box.empires(number):
            if empire.home == place and (number > view.era or empire not in started):
                canvas.stamp(icons.standard(empire.armies, layout.STANDARD), at)
                if number > view.era:
                    canvas.text(era(number), (at[0] - 30, at[1]), WHEN, "right", 84)
                return


@drawn_once
def _offer() -> Image:
    pen = Pen(TILE_WIDTH - 6, 58)
    pen.box((0, 0, TILE_WIDTH - 6, 58), lighter(p.GOLD, 0.45), radius=10)
    pen.polygon([(0, 14), (16, 29), (0, 44)], INK)
    return pen.finish()
