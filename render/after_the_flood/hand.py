"""A strip of what one player can spend."""

from PIL.Image import Image

from render.after_the_flood import icons, scenery
from render.after_the_flood import palette as p
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK
from render.kit.lettering import Style
from render.kit.pen import Pen
from rules.after_the_flood.components import Good
from rules.after_the_flood.view import View
from rules.wording import agreeing

HEIGHT = 244
CARD_WIDTH, CARD_HEIGHT = 114, 200
COLUMNS = [69 + 118 * column for column in range(10)]


@drawn_once
def _shelf() -> Image:
    pen = Pen(WIDTH, HEIGHT, p.LAPIS)
    scenery.inlay(pen, 1, WIDTH)
    for x in COLUMNS:
        pen.box((x - CARD_WIDTH / 2, 34, x + CARD_WIDTH / 2, 34 + CARD_HEIGHT), p.SHELL, radius=12)
    return pen.finish()


def hand(scene: Scene[View]) -> Canvas:
    view = scene.view
    assert view.seat is not None
    player, canvas = view.players[view.seat], Canvas.inline(_shelf(), (0, 0, WIDTH, HEIGHT))
    cards = [
        *(
            (
                icons.good(good, 72),
                player.stock[good],
                good.called(player.stock[good]).title(),
                f"value {view.box.value(good)}",
            )
            for good in Good
        ),
        (
            icons.worker(72),
            player.workers,
            agreeing(player.workers, "Worker"),
            f"+{player.reserve}",
        ),
        (icons.army(view.seat, 72), player.armies, agreeing(player.armies, "Army", "Armies"), ""),
    ]
    for (icon, number, name, note), x in zip(cards, COLUMNS, strict=True):
        canvas.stamp(icon, (x, 78))
        canvas.text(str(number), (x, 142), Style(48, INK if number else p.DESERT, "bold"))
        canvas.text(name, (x, 178), Style(26, INK, "narrow", fine=True))
        canvas.text(note, (x, 210), Style(LEGIBLE, p.BORDER, "narrow"))
    return canvas
