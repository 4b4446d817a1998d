"""Reference cards: what buys what, the empires of every era, and the key to the board."""

from render.after_the_flood import icons, layout, scenery
from render.after_the_flood import palette as p
from render.artist import Scene
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import INK
from render.kit.lettering import Style, wrapped
from render.kit.pen import Pen
from rules.after_the_flood.components import Good
from rules.after_the_flood.view import View

TITLE = Style(52, p.GOLD, "display")
NAME = Style(38, INK, "display")
WORDS = Style(28, INK, "narrow")
NUMBER = Style(40, INK, "bold")

_MADE_AT_HOME = {Good.GRAIN: "Irrigation", Good.TEXTILE: "Weaving", Good.TOOL: "Toolmakers"}


def _card(title: str, height: int) -> Pen:
    pen = Pen(WIDTH, height, p.LAPIS)
    scenery.inlay(pen, 1, WIDTH)
    pen.text(title, (WIDTH / 2, 70), TITLE)
    return pen


def market(scene: Scene[View]) -> Canvas:
    view, pen = scene.view, _card("The market", 960)
    heads = {"Value": 330, "Armies": 440, "Pay one of": 610, "Where": 880, "Bank": 1120}
    for head, x in heads.items():
        pen.text(head, (x, 134), p.HEADING)
    for row, (good, ware) in enumerate(view.box.market.goods.items()):
        y = 206 + 98 * row
        pen.box((16, y - 45, WIDTH - 16, y + 45), p.SHELL, radius=12)
        pen.stamp(icons.good(good, 72), (68, y))
        pen.text(good.title(), (120, y - 12 * ware.luxury), NAME, "left")
        if ware.luxury:
            pen.text("luxury", (122, y + 24), Style(24, p.CARNELIAN, "narrow"), "left")
        for head, number in (("Value", ware.value), ("Armies", ware.armies or "–")):
            pen.text(str(number), (heads[head], y), NUMBER)
        prices = (Good.METAL,) if good == Good.TOOL else ware.price
        for price, at in zip(prices, layout.row((610, y), len(prices), 66), strict=True):
            pen.stamp(icons.good(price, 60), at)
        sellers = [name.title() for name, site in view.box.map.places.items() if good in site.sells]
        lines = wrapped(", ".join(sellers) or _MADE_AT_HOME[good], WORDS, 280)
        for number, line in enumerate(lines):
            pen.text(line, (heads["Where"], y + 34 * number - 17 * (len(lines) - 1)), WORDS)
        left, style = (str(view.bank[good]), NUMBER) if good in view.bank else ("plenty", WORDS)
        pen.text(left, (heads["Bank"], y), style)
    return Canvas(pen.finish())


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
        (icons.rosette(4, 64), "Final points for the most workers"),
        (icons.city(1, 80), "A city"),
        (icons.city(1, 80, improved=True), "An improved city"),
        (icons.army(2, 76), "An army, in a region edged to match"),
        (icons.standard(10, 68), "An empire to start, and its armies"),
        (icons.worker(72), "Available workers"),
        (icons.helmet(68), "The value of an empire's equipment"),
        (icons.era(2, current=False, decline=True), "An era that begins with a decline"),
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
