"""The ring of cities, and the caravan on it."""

from PIL.Image import Image

from render.amyitis import about, icons, motifs
from render.amyitis.backdrop import wall
from render.amyitis.layout import CAMPS, CITIES, CITY_SIZE, box_at, sites
from render.amyitis.palette import (
    BRICK,
    CAPTION,
    COUNT,
    CREAM,
    DARK_LEAF,
    DEEP_LAPIS,
    GOLD,
    HEADING,
    LAPIS,
    SAND,
)
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import WHITE, Colour, darker, faint
from render.kit.geometry import Point
from render.kit.pen import Pen
from render.kit.tokens import change_mark
from rules.amyitis import names, regions
from rules.amyitis.view import Stop, View
from rules.text import tr

ICON = 52
CARAVAN = 104
PLOT = (232, 178)  # a city's place on the road ahead


def road_ahead(scene: Scene[View]) -> Canvas:
    """The cities in the order in which the caravan would reach them, each with its distance."""
    view, before = scene.views
    canvas = wall((0, 0, WIDTH, 400))
    (x, y), *plots = [
        (WIDTH / 2 + 234 * (column - 2), 124 + 182 * row) for row in range(2) for column in range(5)
    ]
    canvas.piece(icons.plate(*PLOT, WHITE, GOLD), (x, y), "caravan", about.caravan(view))
    canvas.stamp(_caravan(), (x, y - 26))
    canvas.text(tr("Caravan"), (x, y + 54), CAPTION, room=PLOT[0] - 20)
    if view.caravan.at != before.caravan.at:
        canvas.stamp(change_mark(CARAVAN, CARAVAN), (x, y - 26))
    for steps, (x, y) in enumerate(plots[: len(view.stops)]):
        place = (view.caravan.at + steps) % len(view.stops)
        plate = icons.plate(*PLOT, SAND) if steps else icons.plate(*PLOT, WHITE, GOLD)
        canvas.piece(plate, (x, y), regions.city(view.cities[place]), about.city(view, place))
        canvas.text(about.distance(view, place), (x, y - 62), CAPTION, room=PLOT[0] - 20)
        _draw_city(canvas, view, before, place, (x, y + 28))
    return canvas


def draw_cities(canvas: Canvas, view: View, before: View) -> None:
    used = sites(len(view.cities))
    for place, city in enumerate(view.cities):
        x, y = CITIES[used[place]]
        if place == view.caravan.at:
            canvas.stamp(icons.plate(CITY_SIZE[0] + 22, CITY_SIZE[1] + 36, WHITE, GOLD), (x, y - 6))
        _draw_city(canvas, view, before, place, (x, y))
        box = box_at((x, y - 6), CITY_SIZE[0] + 16, CITY_SIZE[1] + 24)
        canvas.region(regions.city(city), box, about.city(view, place))
    camp = CAMPS[used[view.caravan.at]]
    canvas.piece(_caravan(), camp, "caravan", about.caravan(view))
    if view.caravan.at != before.caravan.at:
        canvas.stamp(change_mark(CARAVAN, CARAVAN), camp)


def _draw_city(canvas: Canvas, view: View, before: View, place: int, centre: Point) -> None:
    (x, y), stop = centre, view.stops[place]
    walls = DARK_LEAF if stop.plant else darker(BRICK, 0.3) if stop.city.cards else LAPIS
    canvas.stamp(_city(walls), centre)
    canvas.text(names.city(view.cities[place]), (x, y - 34), HEADING, room=CITY_SIZE[0] - 10)
    canvas.stamp(_trade(stop, view.box.babylon.points_a_good), (x, y + 18))
    if stop != before.stops[place]:
        canvas.stamp(change_mark(CITY_SIZE[0] - 14, ICON + 4, 12), (x, y + 18))


@drawn_once
def _trade(stop: Stop, points_a_good: int) -> Image:
    """What a city asks, an arrow, and what it gives. One sprite is quicker to paste than five."""
    width, height = CITY_SIZE[0], ICON + 8
    pen, x, y = Pen(width, height), width / 2, height / 2
    if not stop.price:
        pen.stamp(icons.good(None, ICON), (x - 68, y))
        pen.stamp(icons.arrow(24), (x - 29, y))
        pen.text(f"+{points_a_good}", (x + 9, y), COUNT)
        pen.stamp(icons.water(ICON - 8), (x + 66, y))
        return pen.finish()
    if stop.plant:
        wares = [icons.plant(stop.plant.quality, ICON + 6)]
    else:
        cards = [(icons.slash(ICON - 12), icons.card(card, ICON - 6)) for card in stop.city.cards]
        wares = [sprite for pair in cards for sprite in pair][1:]
    row = [*(icons.good(good, ICON) for good in stop.price), icons.arrow(24), *wares]
    left = x - sum(sprite.width + 2 for sprite in row) / 2
    for sprite in row:
        pen.stamp(sprite, (left + sprite.width / 2 + 1, y))
        left += sprite.width + 2
    return pen.finish()


@drawn_once
def _city(walls: Colour) -> Image:
    """A plaque under stepped battlements."""
    width, height = CITY_SIZE
    pen = Pen(width + 16, height + 40)
    with pen.at((8, 20)):
        pen.box((2, 6, width + 4, height + 5), faint(darker(BRICK, 0.5), 0.3), radius=10)
        for merlon in range(8):
            with pen.at((merlon * (width - 22) / 7, 0)):
                pen.path("M0 4 V-6 h6 v-7 h10 v7 h6 V4 Z", walls)
        pen.box((0, 0, width, 60), walls)
        pen.box((0, 30, width, height), walls, radius=10)
        pen.box((4, 37, width - 4, height - 4), CREAM, radius=7)
    return pen.finish()


@drawn_once
def _caravan() -> Image:
    pen = Pen.icon(CARAVAN)
    pen.oval((50, 50), 48, DEEP_LAPIS)
    pen.oval((50, 50), 43, WHITE, GOLD, 6)
    with pen.at((16, 16), 0.68):
        motifs.camel(pen)
    return pen.finish()
