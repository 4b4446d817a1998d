"""The ring of cities, and the caravan on it."""

from PIL.Image import Image

from render.amyitis import icons, motifs
from render.amyitis.backdrop import wall
from render.amyitis.layout import CAMPS, CITIES, CITY_SIZE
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
from rules.amyitis.view import Stop, View
from rules.wording import counted

ICON = 52
CARAVAN = 104


def road_ahead(scene: Scene[View]) -> Canvas:
    """The cities in the order in which the caravan would reach them, each with its distance."""
    view = scene.view
    canvas = wall((0, 0, WIDTH, 400))
    for steps in range(len(view.stops) + 1):
        row, column = divmod(steps, 5)
        x, y = WIDTH / 2 + 234 * (column - 2), 146 + 182 * row
        stop = view.stops[(view.caravan.at + steps) % len(view.stops)]
        canvas.stamp(icons.plate(232, 178, SAND), (x, y - 22))
        if steps:
            _draw_city(canvas, view, stop, (x, y + 6))
            canvas.text(counted(steps, "step"), (x, y - 84), CAPTION)
        else:
            canvas.stamp(_caravan(), (x, y - 48))
            canvas.text(f"At {stop.city.name.title()}", (x, y + 32), CAPTION)
    return canvas


def draw_cities(canvas: Canvas, view: View, before: View) -> None:
    for place, (stop, (x, y)) in enumerate(zip(view.stops, CITIES, strict=True)):
        if place == view.caravan.at:
            canvas.stamp(icons.plate(CITY_SIZE[0] + 22, CITY_SIZE[1] + 36, WHITE, GOLD), (x, y - 6))
        _draw_city(canvas, view, stop, (x, y))
        if stop != before.stops[place]:
            canvas.stamp(change_mark(CITY_SIZE[0] - 14, ICON + 4, 12), (x, y + 18))
    camp = CAMPS[view.caravan.at]
    canvas.stamp(_caravan(), camp)
    if view.caravan.at != before.caravan.at:
        canvas.stamp(change_mark(CARAVAN, CARAVAN), camp)


def _draw_city(canvas: Canvas, view: View, stop: Stop, centre: Point) -> None:
    x, y = centre
    walls = DARK_LEAF if stop.plant else darker(BRICK, 0.3) if stop.city.cards else LAPIS
    canvas.stamp(_city(walls), centre)
    canvas.text(stop.city.name.title(), (x, y - 34), HEADING)
    _trade(canvas, view, stop, (x, y + 18))


def _trade(canvas: Canvas, view: View, stop: Stop, centre: Point) -> None:
    x, y = centre
    if not stop.price:
        canvas.stamp(icons.good(None, ICON), (x - 70, y))
        canvas.stamp(icons.arrow(22), (x - 34, y))
        canvas.text(f"+{view.box.babylon.points_a_good}", (x - 2, y), COUNT)
        canvas.text("each", (x + 58, y), CAPTION)
        return
    if stop.plant:
        wares = [icons.plant(stop.plant.quality, ICON + 6)]
    else:
        one, other = (icons.card(card, ICON - 6) for card in stop.city.cards)
        wares = [one, icons.slash(ICON - 12), other]
    row = [*(icons.good(good, ICON) for good in stop.price), icons.arrow(24), *wares]
    left = x - sum(sprite.width + 2 for sprite in row) / 2
    for sprite in row:
        canvas.stamp(sprite, (left + sprite.width / 2 + 1, y))
        left += sprite.width + 2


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
