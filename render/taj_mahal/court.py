"""The band under the map: the supply of cards, and the six rewards in their arches."""

from PIL.Image import Image

from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, Canvas
from render.kit.captions import caption
from render.kit.colour import faint
from render.kit.lettering import Style
from render.kit.pen import Fade, Pen
from render.kit.tokens import change_mark, seat_token
from render.taj_mahal import about, pieces
from render.taj_mahal.atlas.sheet import MAP_HEIGHT
from render.taj_mahal.icons import draw_icon, icon
from render.taj_mahal.ornament import arch, flower
from render.taj_mahal.palette import DARK_SANDSTONE, GOLD, IVORY, MARBLE, NIGHT, SANDSTONE
from rules.taj_mahal import names, regions
from rules.taj_mahal.components import PICKS, SYMBOLS, Symbol
from rules.taj_mahal.view import View
from rules.text import listed, tr

TOP = MAP_HEIGHT + 6
HEIGHT = 176
LEFT = 16
ARCADE = 686  # where the court begins, and the players' totals beneath it
BAY = 83
CARD = 70
BAY_NAME = Style(21, MARBLE, "narrow", fine=True)


def column(symbol: Symbol) -> float:
    return ARCADE + BAY * (SYMBOLS.index(symbol) + 0.5)


def supply(canvas: Canvas, scene: Scene[View]) -> None:
    view = scene.view
    title = Style(LEGIBLE, GOLD, "display")
    left = LEFT + 24 + canvas.text(tr("Supply"), (LEFT + 4, TOP + 15), title, "left", room=210)
    piles = tr("Deck {deck}  ·  Discards {discards}", deck=view.deck, discards=len(view.discards))
    room = ARCADE - 18 - left
    canvas.text(piles, (ARCADE - 18, TOP + 15), Style(LEGIBLE, IVORY, "narrow"), "right", room)
    canvas.region("deck", (left, TOP - 4, ARCADE - 12, TOP + 36), about.piles(view))
    places = PICKS * len(view.players) - 1
    step = min(CARD + 26, (ARCADE - LEFT - 10) / places)
    for place in range(places):
        at = LEFT + step * place + CARD / 2, TOP + 105.5
        if place < len(view.supply):
            card = view.supply[place]
            canvas.piece(pieces.card(card, CARD), at, regions.in_supply(card), about.card(card))
        else:
            canvas.stamp(_gap(), at)
    if scene.before and scene.before.visit == view.visit:
        for place in range(len(view.supply), len(scene.before.supply)):
            canvas.stamp(change_mark(40, 40), (LEFT + step * place + CARD / 2, TOP + 105))


def victory(canvas: Canvas, scene: Scene[View]) -> None:
    """In place of the supply, once the game is over."""
    view, middle, room = scene.view, (LEFT + ARCADE) / 2, ARCADE - 3 * LEFT
    style = Style(54 if len(view.winners) == 1 else 40, MARBLE, "bold")
    winners = listed(scene.names[seat] for seat in view.winners)
    best = max(view.scores[seat] for seat in view.winners)
    canvas.text(tr("Won by"), (middle, TOP + 34), Style(36, GOLD, "display"), room=room)
    canvas.text(str(winners), (middle, TOP + 92), style, room=room)
    canvas.text(names.points(best), (middle, TOP + 146), Style(LEGIBLE, IVORY), room=room)


def rewards(canvas: Canvas, scene: Scene[View]) -> None:
    view, before = scene.view, scene.before
    for symbol in SYMBOLS:
        x, winner = column(symbol), view.claimed.get(symbol)
        bay, meaning = _bay(symbol, winner is None), about.reward(view, symbol, scene.names)
        canvas.piece(bay, (x, TOP + HEIGHT / 2), regions.reward(symbol), meaning)
        caption(canvas, names.SYMBOLS[symbol], (x, TOP + HEIGHT - 16), BAY_NAME, BAY)
        prize = x, TOP + 120
        if winner is not None:
            canvas.stamp(seat_token(winner, 46), prize)
            if before and (before.visit != view.visit or symbol not in before.claimed):
                canvas.stamp(change_mark(46, 46), prize)
        elif symbol is Symbol.ELEPHANT:
            goods = view.box.goods(view.visit)
            for place, good in enumerate(goods):
                canvas.stamp(icon(good, 36), (x + 35 * (place - (len(goods) - 1) / 2), prize[1]))
        else:
            canvas.stamp(pieces.palace(None, 38, symbol is Symbol.MOGUL), prize)


@drawn_once
def _bay(symbol: Symbol, on_offer: bool) -> Image:
    pen = Pen(BAY, HEIGHT, SANDSTONE)
    pen.box((0, HEIGHT - 31, BAY, HEIGHT), DARK_SANDSTONE)
    pen.box((0, 0, BAY, 3), GOLD)
    for x in (0, BAY):
        flower(pen, (x, 15), 8, IVORY, DARK_SANDSTONE)
    opening = arch((5, 8, BAY - 5, HEIGHT - 32), 30)
    pen.polygon(opening, Fade(MARBLE, IVORY))
    draw_icon(pen, symbol, (BAY / 2, 65), 67)
    pen.polygon(opening, None if on_offer else faint(NIGHT, 0.74), GOLD, 2.5)
    return pen.finish()


@drawn_once
def _gap() -> Image:
    height = round(CARD * pieces.CARD_SHAPE)
    pen = Pen(CARD, height)
    pen.box((1, 1, CARD - 1, height - 1), NIGHT, faint(GOLD, 0.3), 1.5, radius=7)
    flower(pen, (CARD / 2, height / 2), 13, faint(GOLD, 0.2), NIGHT)
    return pen.finish()
