"""The pictures and texts of Pearls."""

from PIL.Image import Image

from longtable_pearls.game import View
from render.artist import Artist, Scene
from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import WHITE
from render.kit.lettering import Style
from render.kit.pen import Fade, Pen
from render.kit.tokens import change_mark, seat_token
from rules.text import Text, lines, listed, tr, trn

NAME = Style(48, WHITE, "bold")


@drawn_once
def sea(height: int) -> Image:
    pen = Pen(WIDTH, height, "#0b3954")
    pen.box((0, 0, WIDTH, height), Fade("#1b7a9e", "#0b3954"))
    return pen.finish()


@drawn_once
def pearl(size: int) -> Image:
    pen = Pen.icon(96)
    pen.oval((50, 50), 22 + 8 * size, Fade(WHITE, "#d9c8d6"))
    pen.text(str(size), (50, 50), Style(40, face="bold"))
    return pen.finish()


def headline(view: View) -> Text:
    return trn("{count} pearl left", "{count} pearls left", view.sea)


def board(scene: Scene[View]) -> Canvas:
    canvas = Canvas(sea(900))
    canvas.text(headline(scene.view), (WIDTH / 2, 120), Style(80, WHITE, "display"), room=1100)
    for seat, score in enumerate(scene.view.scores):
        y = 320 + 180 * seat
        canvas.stamp(seat_token(seat, 96), (140, y))
        canvas.text(scene.names[seat], (220, y), NAME, "left", room=700)
        canvas.text(str(score), (1040, y), NAME)
        if scene.before and scene.before.scores[seat] != score:
            canvas.stamp(change_mark(110, 110), (1040, y))
    return canvas


def text(scene: Scene[View]) -> Text:
    def row(name: str, score: int, held: int) -> Text:
        points = trn("{count} point", "{count} points", score)
        return tr("{player}: {points}, {held} in hand", player=name, points=points, held=held)

    return lines(*map(row, scene.names, scene.view.scores, scene.view.hand_sizes))


def hand_text(scene: Scene[View]) -> Text:
    pearls = listed(map(str, scene.view.hand))
    return tr("You hold {pearls}.", pearls=pearls) if pearls else tr("You hold nothing.")


def hand(scene: Scene[View]) -> Canvas:
    canvas = Canvas(sea(160))
    for place, size in enumerate(scene.view.hand):
        canvas.stamp(pearl(size), (70 + 100 * place, 80))
    return canvas


ARTIST = Artist(
    accent=0x1B7A9E,
    board=board,
    text=text,
    headline=headline,
    hand=hand,
    hand_text=hand_text,
)
