"""Reference cards: what buys what, the empires of every era, and the key to the board."""

from collections.abc import Sequence
from math import ceil

from PIL.Image import Image

from render.after_the_flood import icons, layout, scenery
from render.after_the_flood import palette as p
from render.after_the_flood.text import sources
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, lighter
from render.kit.encoding import paletted
from render.kit.lettering import Style
from render.kit.pen import Pen
from rules.after_the_flood.components import Good, components
from rules.after_the_flood.view import View

TITLE = Style(52, p.GOLD, "display")
NAME = Style(38, INK, "display")
WORDS = Style(LEGIBLE, INK, "narrow")
NUMBER = Style(40, INK, "bold")

MARKET_HEIGHT = 730
_MARKET_COLUMNS = {"Value": 296, "Armies": 400, "Pay one of": 570, "Where": 872, "Bank": 1124}
_MARKET_ROWS = {good: 120 + 80 * row for row, good in enumerate(Good)}


def _card(title: str, height: int) -> Pen:
    pen = Pen(WIDTH, height, p.LAPIS)
    scenery.inlay(pen, 1, WIDTH)
    pen.text(title, (WIDTH / 2, 70), TITLE)
    return pen


def market(scene: Scene[View]) -> Canvas:
    view = scene.view
    canvas = Canvas.inline(_price_list(view.edition), (0, 0, WIDTH, MARKET_HEIGHT))
    for good, y in _MARKET_ROWS.items():
        _sellers(canvas, sources(view.box, good), scene.spots, y)
        left, style = (str(view.bank[good]), NUMBER) if good in view.bank else ("plenty", WORDS)
        canvas.text(left, (_MARKET_COLUMNS["Bank"], y), style)
    return canvas


def _sellers(canvas: Canvas, places: Sequence[str], offered: Sequence[str], middle: int) -> None:
    """Two to a line. Those on the menu are lit, and underlined."""
    lines = ceil(len(places) / 2)
    for number, place in enumerate(places):
        line, column = divmod(number, 2)
        x = _MARKET_COLUMNS["Where"] + 170 * column - 85 * (len(places[2 * line :][:2]) - 1)
        y = middle + 36 * line - 18 * (lines - 1)
        if place in offered:
            canvas.fill(lighter(p.GOLD, 0.3), (x - 78, y - 17, x + 78, y + 17))
            canvas.fill(INK, (x - 78, y + 14, x + 78, y + 17))
        canvas.text(place, (x, y - 2), WORDS)


@drawn_once
def _price_list(edition: int) -> Image:
    box, pen, heads = components(edition), Pen(WIDTH, MARKET_HEIGHT, p.LAPIS), _MARKET_COLUMNS
    scenery.inlay(pen, 1, WIDTH)
    pen.text("The market", (24, 54), p.HEADING, "left")
    for head, x in heads.items():
        pen.text(head, (x, 54), p.CAPTION)
    for good, ware in box.market.goods.items():
        y = _MARKET_ROWS[good]
        pen.box((16, y - 37, WIDTH - 16, y + 37), p.SHELL, radius=12)
        pen.stamp(icons.good(good, 60), (58, y))
        pen.text(good.title(), (100, y), NAME, "left")
        if ware.luxury:
            pen.stamp(icons.luxury(42), (226, y))
        for head, number in (("Value", ware.value), ("Armies", ware.armies or "–")):
            pen.text(str(number), (heads[head], y), NUMBER)
        prices = (Good.METAL,) if good == Good.TOOL else ware.price
        stalls = layout.row((heads["Pay one of"], y), len(prices), 64)
        for price, at in zip(prices, stalls, strict=True):
            pen.stamp(icons.good(price, 60), at)
    return paletted(pen.finish())


def history(scene: Scene[View]) -> Canvas:
    view, pen = scene.view, _card("The empires of each era", 700)
    for era, empires in enumerate(view.box.history.empires, 1):
        y = 62 + 114 * era
        pen.box((16, y - 52, WIDTH - 16, y + 52), p.GOLD if era == view.era else p.SHELL, radius=12)
        decline = era in view.box.history.declines
        pen.text(f"Era {era}", (44, y - 14 * decline), NUMBER, "left")
        if decline:
            pen.text("decline", (46, y + 26), WORDS, "left")
        for column, empire in enumerate(empires):
            pen.stamp(icons.standard(empire.armies, 76), (290 + 310 * column, y))
            pen.text(empire.name.title(), (342 + 310 * column, y), NAME, "left")
    return Canvas(pen.finish())


def key() -> Canvas:
    pen = _card("Reading the board", 880)
    entries = [
        (icons.crew(0, 3, 72), "A player's workers in a place"),
        (icons.rosette(4, 64), "Final points for most workers"),
        (icons.city(1, 80), "A city"),
        (icons.city(1, 80, improved=True), "An improved city"),
        (icons.army(2, 76), "An army, and the region it holds"),
        (icons.standard(10, 68), "An empire to start, and its size"),
        (icons.worker(72), "Available workers"),
        (icons.helmet(68), "The value of its equipment"),
        (icons.era(2, current=False, decline=True), "An era with a decline"),
        (icons.arrow(72, 0), "Armies cross this way only"),
    ]
    for number, (icon, meaning) in enumerate(entries):
        x, y = 16 + 590 * (number % 2), 170 + 108 * (number // 2)
        pen.box((x, y - 49, x + 578, y + 49), p.SHELL, radius=12)
        pen.stamp(icon, (x + 58, y))
        pen.text(meaning, (x + 116, y), WORDS, "left")
    pen.box((16, 662, WIDTH - 16, 864), p.SHELL, radius=12)
    pen.text("The goods. A region shows those that it sells.", (WIDTH / 2, 696), WORDS)
    for good, at in zip(Good, layout.row((WIDTH / 2, 768), len(Good), 142), strict=True):
        pen.stamp(icons.good(good, 84), at)
        pen.text(good.title(), (at[0], at[1] + 66), WORDS)
    return Canvas(pen.finish())
