"""Pictures for the rules pages."""

from render.kit.canvas import WIDTH, Canvas
from render.kit.lettering import Style, wrapped
from render.kit.pen import Pen
from render.taj_mahal import backdrop, pieces
from render.taj_mahal.board import bordered_table
from render.taj_mahal.icons import draw_icon, icon
from render.taj_mahal.ornament import arch
from render.taj_mahal.palette import GOLD, IVORY, MARBLE
from rules.taj_mahal.components import SPECIAL_FOR, SYMBOLS, Bonus, Good, Symbol

HEADING = Style(34, GOLD, "display")
NOTE = Style(30, IVORY)

_PRIZES = {Symbol.ELEPHANT: "The goods", Symbol.MOGUL: "The crown palace"}


def rewards() -> Canvas:
    canvas, step = bordered_table(390), (WIDTH - 24) / len(SYMBOLS)
    for place, symbol in enumerate(SYMBOLS):
        pen, x = Pen(170, 210), 12 + step * (place + 0.5)
        pen.polygon(arch((4, 4, 166, 206), 64), MARBLE, GOLD, 5)
        draw_icon(pen, symbol, (85, 126), 134)
        canvas.stamp(pen.finish(), (x, 128))
        _caption(canvas, symbol.title(), _PRIZES.get(symbol, "A palace and a tile"), x, 272, 170)
    return canvas


def specials() -> Canvas:
    canvas, step = bordered_table(350), (WIDTH - 24) / len(SPECIAL_FOR)
    for place, (courtier, special) in enumerate(SPECIAL_FOR.items()):
        x = 12 + step * (place + 0.5)
        for y in (80, 180):
            canvas.stamp(pieces.influence_tile(courtier, 96), (x - 66, y))
        canvas.stamp(pieces.card(special, 108), (x + 56, 130))
        _caption(canvas, f"Two {courtier.title()} tiles", special.called, x, 272, step)
    return canvas


def goods() -> Canvas:
    """The row of counts under each player's name."""
    entries = [(pieces.card_backs(96), "Cards held"), *((icon(g, 96), g.title()) for g in Good)]
    canvas, step = bordered_table(230), (WIDTH - 24) / len(entries)
    for place, (sprite, heading) in enumerate(entries):
        pen, x = Pen(140, 140), 12 + step * (place + 0.5)
        pen.box((3, 3, 137, 137), MARBLE, GOLD, 4, radius=18)
        canvas.stamp(pen.finish(), (x, 92))
        canvas.stamp(sprite, (x, 92))
        canvas.text(heading, (x, 194), HEADING)
    return canvas


def map_key() -> Canvas:
    entries = [
        (backdrop.site(backdrop.town, 130), "City", "Holds one palace"),
        (backdrop.site(backdrop.fortress, 130), "Fortress", "A city with a bonus tile"),
        (pieces.bonus_tile(Bonus(), 96), "Bonus tile", "A card, points or a good"),
        (pieces.palace(0, 120), "Palace", "Bears its owner's shape"),
        (pieces.palace(1, 120, crowned=True), "Crown palace", "May share a city"),
        (
            pieces.province_tile(5, (Good.TEA, Good.GEMS), 84, False),
            "Province",
            "Its visit and its goods",
        ),
    ]
    canvas, step = bordered_table(500), (WIDTH - 24) / 3
    for place, (sprite, heading, note) in enumerate(entries):
        x, y = 12 + step * (place % 3 + 0.5), 84 + 240 * (place // 3)
        canvas.stamp(sprite, (x, y))
        _caption(canvas, heading, note, x, y + 94, step)
    return canvas


def _caption(canvas: Canvas, heading: str, note: str, x: float, y: float, room: float) -> None:
    canvas.text(heading, (x, y), HEADING)
    for line, words in enumerate(wrapped(note, NOTE, room)):
        canvas.text(words, (x, y + 44 + 36 * line), NOTE)
