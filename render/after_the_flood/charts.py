"""Reference cards: what buys what, and the empires of every era."""

from collections.abc import Sequence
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
from render.kit.encoding import paletted
from render.kit.lettering import Style
from render.kit.pen import Pen
from rules.after_the_flood import names
from rules.after_the_flood.components import Good, Place, components
from rules.after_the_flood.pages import price_list
from rules.after_the_flood.view import View
from rules.after_the_flood.workplaces import uses
from rules.contract import Edition
from rules.text import capitalised, tr, trc

TITLE = Style(52, p.GOLD, "display")
NAME = Style(38, INK, "display")
WORDS = Style(LEGIBLE, INK, "narrow")
NUMBER = Style(40, INK, "bold")

MARKET = tr("Market")
MARKET_HEIGHT = 730
_VALUE, _ARMIES, _PRICE, _SELLERS, _BANK = 316, 410, 570, 872, 1118
_HEADS = (
    (tr("Value"), _VALUE, 120),
    (tr("Pay one of"), _PRICE, 230),
    (tr("Where"), _SELLERS, 300),
    (tr("Bank"), _BANK, 130),
)
_ROWS = {good: 120 + 80 * row for row, good in enumerate(Good)}


def market(scene: Scene[View]) -> Canvas:
    view = scene.view
    canvas = Canvas.inline(_price_list(view.edition), (0, 0, WIDTH, MARKET_HEIGHT))
    canvas.text(MARKET, (24, 54), p.HEADING, "left", 220)
    for head, x, room in _HEADS:
        canvas.text(head, (x, 54), p.CAPTION, room=room)
    for good, y in _ROWS.items():
        room = 136 if good in view.box.luxuries else 176
        canvas.text(capitalised(names.GOODS[good]), (96, y), NAME, "left", room)
        canvas.region(good.value, (16, y - 37, _ARMIES + 40, y + 37), about.stock(view, good))
        _sellers(canvas, scene, good, y)
        if good in view.bank:
            canvas.text(str(view.bank[good]), (_BANK, y), NUMBER)
        else:
            canvas.text(tr("no limit"), (_BANK, y), WORDS, room=126)
    return canvas


def _sellers(canvas: Canvas, scene: Scene[View], good: Good, middle: int) -> None:
    """Two to a line. Those on the menu are lit, and underlined."""
    box = scene.view.box
    markets = box.sellers(good)
    places: Sequence[Place] = markets or [at for at, made in PRODUCTS.items() if made == good]
    lines = ceil(len(places) / 2)
    for number, place in enumerate(places):
        line, column = divmod(number, 2)
        abreast = len(places[2 * line :][:2])
        x, reach = _SELLERS + 176 * column - 88 * (abreast - 1), 172 // abreast
        y, rise = middle + 36 * line - 18 * (lines - 1), 37 // lines
        if place in scene.spots:
            canvas.fill(lighter(p.GOLD, 0.3), (x - reach, y - 17, x + reach, y + 17))
            canvas.fill(INK, (x - reach, y + 14, x + reach, y + 17))
        canvas.text(names.PLACES[place], (x, y - 2), WORDS, room=2 * reach - 4)
        told = price_list(box, good) if markets else uses(scene.view.edition, 1, place)[0].about
        edges = x - reach, y - rise, x + reach, y + rise
        canvas.region(names.stall_region(place, good), edges, told)


@drawn_once
def _price_list(edition: Edition) -> Image:
    box, pen = components(edition), Pen(WIDTH, MARKET_HEIGHT, p.LAPIS)
    scenery.inlay(pen, 1, WIDTH)
    pen.stamp(icons.army(None, 50), (_ARMIES, 53))
    for good, ware in box.market.goods.items():
        y = _ROWS[good]
        pen.box((16, y - 37, WIDTH - 16, y + 37), p.SHELL, radius=12)
        pen.stamp(icons.good(good, 60), (56, y))
        if ware.luxury:
            pen.stamp(icons.luxury(42), (252, y))
        for x, number in ((_VALUE, ware.value), (_ARMIES, ware.armies or "–")):
            pen.text(str(number), (x, y), NUMBER)
        prices = (Good.METAL,) if good == Good.TOOL else ware.price
        for price, at in zip(prices, layout.row((_PRICE, y), len(prices), 64), strict=True):
            pen.stamp(icons.good(price, 60), at)
    return paletted(pen.finish())


def history(scene: Scene[View]) -> Canvas:
    view = scene.view
    canvas = Canvas.inline(p.LAPIS, (0, 0, WIDTH, 130 + 114 * view.box.eras))
    canvas.paste(scenery.band(), (0, 0))
    canvas.text(tr("The empires of each era"), (WIDTH / 2, 70), TITLE, room=WIDTH - 40)
    for era, empires in enumerate(view.box.history.empires, 1):
        y, decline = 62 + 114 * era, era in view.box.history.declines
        canvas.stamp(plate(WIDTH - 32, 104, p.GOLD if era == view.era else p.SHELL), (WIDTH / 2, y))
        canvas.text(names.era(era), (44, y - 14 * decline), NUMBER, "left", 196)
        if decline:
            canvas.text(trc("of a civilisation", "Decline"), (46, y + 26), WORDS, "left", 196)
        for column, empire in enumerate(empires):
            x = 290 + 310 * column
            canvas.stamp(icons.standard(empire.armies, 76), (x, y))
            canvas.text(names.empire_name(empire), (x + 52, y), NAME, "left", 210)
            edges = x - 40, y - 52, x + 266, y + 52
            canvas.region(names.empire_region(era, empire), edges, about.empire(era, empire))
    return canvas
