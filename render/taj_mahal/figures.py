"""Pictures for the rules pages."""

from render.kit.canvas import WIDTH, Canvas
from render.kit.lettering import Style, wrapped
from render.kit.pen import Pen
from render.taj_mahal import about, pieces
from render.taj_mahal.board import bordered_table
from render.taj_mahal.icons import draw_icon, icon
from render.taj_mahal.legend import ON_THE_MAP
from render.taj_mahal.ornament import arch
from render.taj_mahal.palette import GOLD, IVORY, MARBLE
from rules.taj_mahal import names
from rules.taj_mahal.components import SPECIAL_FOR, SYMBOLS, Good
from rules.text import Wording, tr

HEADING = Style(34, GOLD, "display")
NOTE = Style(30, IVORY)


def rewards() -> Canvas:
    canvas, step = bordered_table(410), (WIDTH - 24) / len(SYMBOLS)
    for place, symbol in enumerate(SYMBOLS):
        pen, x = Pen(170, 210), 12 + step * (place + 0.5)
        pen.polygon(arch((4, 4, 166, 206), 64), MARBLE, GOLD, 5)
        draw_icon(pen, symbol, (85, 126), 134)
        canvas.stamp(pen.finish(), (x, 128))
        _caption(canvas, names.SYMBOLS[symbol], about.PRIZES[symbol], x, 272, step - 12)
    return canvas


def specials() -> Canvas:
    canvas, step = bordered_table(380), (WIDTH - 24) / len(SPECIAL_FOR)
    for place, (courtier, special) in enumerate(SPECIAL_FOR.items()):
        x = 12 + step * (place + 0.5)
        for y in (80, 180):
            canvas.stamp(pieces.influence_tile(courtier, 96), (x - 66, y))
        canvas.stamp(pieces.card(special, 108), (x + 56, 130))
        _caption(canvas, names.tiles(courtier, 2), names.card(special), x, 272, step - 12)
        canvas.region(f"pair-{courtier}", (x - 120, 24, x + 120, 336), about.tile(courtier))
    return canvas


def goods() -> Canvas:
    """The row of counts under each player's name."""
    entries = [(pieces.card_backs(96), tr("Cards in hand"))]
    entries += [(icon(good, 96), names.GOODS[good]) for good in Good]
    canvas, step = bordered_table(230), (WIDTH - 24) / len(entries)
    for place, (sprite, heading) in enumerate(entries):
        pen, x = Pen(140, 140), 12 + step * (place + 0.5)
        pen.box((3, 3, 137, 137), MARBLE, GOLD, 4, radius=18)
        canvas.stamp(pen.finish(), (x, 92))
        canvas.stamp(sprite, (x, 92))
        canvas.text(heading, (x, 194), HEADING, room=step - 6)
    return canvas


def map_key() -> Canvas:
    canvas, step = bordered_table(500), (WIDTH - 24) / 3
    for place, entry in enumerate(ON_THE_MAP):
        x, y = 12 + step * (place % 3 + 0.5), 84 + 240 * (place // 3)
        canvas.stamp(entry.draw(116), (x, y))
        _caption(canvas, entry.name, entry.meaning, x, y + 94, step - 12)
    return canvas


def _caption(
    canvas: Canvas, heading: Wording, note: Wording, x: float, y: float, room: float
) -> None:
    canvas.text(heading, (x, y), HEADING, room=room)
    for line, words in enumerate(wrapped(note, NOTE, room)):
        canvas.text(words, (x, y + 44 + 36 * line), NOTE, room=room)
