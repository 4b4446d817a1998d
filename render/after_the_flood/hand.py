"""A strip of what one player can spend, low enough to go under the map on a phone."""

from PIL.Image import Image

from render.after_the_flood import about, icons
from render.after_the_flood import palette as p
from render.after_the_flood.legend import ARMIES, WORKERS
from render.after_the_flood.text import spare_workers
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK
from render.kit.lettering import Style
from render.kit.pen import Pen
from rules.after_the_flood import names
from rules.after_the_flood.components import Good
from rules.after_the_flood.prompt import only_has
from rules.after_the_flood.view import View
from rules.text import capitalised, sentences

HEIGHT = 160
CARD_WIDTH, MARGIN = 114, 8
COLUMNS = [69 + 118 * column for column in range(10)]

TITLE = Style(26, INK, "narrow", fine=True)
VALUE = Style(LEGIBLE, p.BORDER, "narrow")


def _card(x: int) -> tuple[float, float, float, float]:
    return x - CARD_WIDTH / 2, MARGIN, x + CARD_WIDTH / 2, HEIGHT - MARGIN


@drawn_once
def _shelf() -> Image:
    pen = Pen(WIDTH, HEIGHT, p.LAPIS)
    for x in COLUMNS:
        pen.box(_card(x), p.SHELL, radius=12)
    return pen.finish()


def hand(scene: Scene[View]) -> Canvas:
    view = scene.view
    assert view.seat is not None
    player, canvas = view.players[view.seat], Canvas.inline(_shelf(), (0, 0, WIDTH, HEIGHT))
    titles = *(capitalised(names.GOODS[good]) for good in Good), WORKERS, ARMIES
    for title, x in zip(titles, COLUMNS, strict=True):
        canvas.text(title, (x, 29), TITLE, room=CARD_WIDTH - 6)
    *goods, workers, armies = COLUMNS
    for good, x in zip(Good, goods, strict=True):
        count = player.stock[good]
        _count(canvas, x, icons.good(good, 56), count)
        canvas.text(names.worth(view.box.value(good)), (x, 127), VALUE, room=CARD_WIDTH - 2)
        told = sentences(about.good(view.box, good), only_has(names.amount(good, count)))
        canvas.region(good.value, _card(x), told)
    _count(canvas, workers, icons.worker(56), player.workers)
    canvas.region(names.WORKER, _card(workers), spare_workers(player))
    _count(canvas, armies, icons.army(view.seat, 56), player.armies)
    canvas.region(names.ARMY, _card(armies), only_has(names.armies(player.armies)))
    return canvas


def _count(canvas: Canvas, x: int, icon: Image, count: int) -> None:
    canvas.stamp(icon, (x - 25, 77))
    style = Style(48, INK if count else p.DESERT, "bold" if count < 10 else "narrow")
    canvas.text(str(count), (x + 28, 78), style)
