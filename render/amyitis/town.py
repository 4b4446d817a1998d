"""The panels on the wall: crafts for hire, the temples and the fields."""

from PIL.Image import Image

from render.amyitis import icons, motifs
from render.amyitis.layout import (
    CRAFTS_HEIGHT,
    CRAFTS_TOP,
    FIELDS_LEFT,
    MARGIN,
    PANEL_HEIGHT,
    TEMPLE_WIDTH,
    TEMPLES_TOP,
)
from render.amyitis.palette import CAPTION, CREAM, GOLD, HEADING, LINEN, NOTE, TEMPLES
from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import INK, darker
from render.kit.geometry import Point
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import change_mark
from rules.amyitis.components import Card, Temple
from rules.amyitis.view import View

CRAFT_NAME = Style(21, INK, "narrow", fine=True)
PRIZE = NOTE._replace(colour=INK)
GROUP_WIDTH = 288
GAP = 8
FIELD_PITCH = 76


def draw_crafts(canvas: Canvas, view: View, before: View) -> None:
    groups, new_deal = view.round.groups, view.round.number != before.round.number
    for index, group in enumerate(groups):
        x = WIDTH / 2 + (GROUP_WIDTH + GAP - 2) * (index - (len(groups) - 1) / 2)
        canvas.stamp(
            icons.plate(GROUP_WIDTH, CRAFTS_HEIGHT, CREAM), (x, CRAFTS_TOP + CRAFTS_HEIGHT / 2)
        )
        canvas.text(f"Group {index + 1}", (x - 130, CRAFTS_TOP + 27), CAPTION, "left")
        if group.face_up:
            cost = str(group.price or "free")
            width = canvas.text(cost, (x + 130, CRAFTS_TOP + 27), CAPTION, "right")
            if group.price:
                canvas.stamp(icons.talents(38), (x + 106 - width, CRAFTS_TOP + 27))
        seen = [] if new_deal else before.round.groups[index].hired
        for place, craft in enumerate(group.cards):
            centre = x + 92 * (place - 1), CRAFTS_TOP + 100
            canvas.stamp(icons.craft_card(None if place in group.hired else craft), centre)
            if place not in group.hired:
                canvas.text(craft.title(), (centre[0], centre[1] + 34), CRAFT_NAME)
            elif place not in seen:
                canvas.stamp(change_mark(76, 86, 10), centre)


def draw_temples(canvas: Canvas, view: View, before: View) -> None:
    for index, (temple, cubes) in enumerate(view.temples.items()):
        x = MARGIN + TEMPLE_WIDTH / 2 + (TEMPLE_WIDTH + GAP) * index
        canvas.stamp(_temple(temple), (x, TEMPLES_TOP + 74))
        canvas.text(temple.title(), (x, TEMPLES_TOP + 24), HEADING)
        for place, owner in enumerate(cubes):
            canvas.stamp(icons.cube(owner, 46), (x + 52 * (place - 1.5), TEMPLES_TOP + 79))
        if cubes != before.temples[temple]:
            canvas.stamp(change_mark(204, 48, 12), (x, TEMPLES_TOP + 79))
        left = x - 104
        ranks = ("1st", "2nd")[: view.box.temples.prizes[len(view.players)]]
        for place, rank in enumerate(ranks):
            _prize(canvas, view, temple, place, rank, (left + 108 * place, TEMPLES_TOP + 126))


def _prize(canvas: Canvas, view: View, temple: Temple, place: int, rank: str, at: Point) -> None:
    """Who stands to win one of a temple's prizes, and what it is."""
    x, y = at
    if winner := view.prizewinners[temple][place : place + 1]:
        canvas.stamp(icons.cube(winner[0], 30), (x + 18, y))
    else:
        canvas.text(rank, (x + 18, y), NOTE)
    match temple, place:
        case Temple.ISHTAR, 0:
            canvas.stamp(icons.camel(32), (x + 51, y))
            canvas.stamp(icons.slash(28), (x + 72, y))
            canvas.stamp(icons.talents(26), (x + 92, y))
        case Temple.MARDUK, _:
            points = view.box.temples.marduk[place]
            canvas.text(f"+{points}", (x + 42, y), CAPTION, "left")
        case _:
            word = "other" if temple is Temple.ISHTAR else ("field", "swap")[place]
            canvas.text(word, (x + 42, y), PRIZE, "left")


def draw_fields(canvas: Canvas, view: View, before: View) -> None:
    width = WIDTH - MARGIN - FIELDS_LEFT
    canvas.paste(icons.plate(width, PANEL_HEIGHT, CREAM), (FIELDS_LEFT, TEMPLES_TOP))
    for index, (row, goods) in enumerate(view.box.fields.rows.items()):
        cubes, y = view.fields[row], TEMPLES_TOP + 41 + 66 * index
        for place, good in enumerate(goods):
            centre = FIELDS_LEFT + 47 + FIELD_PITCH * place, y
            canvas.stamp(_field(worked=place < len(cubes)), centre)
            if place >= len(cubes):
                canvas.stamp(icons.good(good, 54), centre)
            else:
                canvas.stamp(icons.cube(cubes[place], 46), centre)
            if cubes[place : place + 1] != before.fields[row][place : place + 1]:
                canvas.stamp(change_mark(62, 52, 10), centre)
    x = WIDTH - MARGIN - 40
    canvas.stamp(icons.card(Card.GARDENER, 56), (x, TEMPLES_TOP + 60))
    canvas.text(f"{view.gardeners_left} left", (x, TEMPLES_TOP + 106), PRIZE)


@drawn_once
def _temple(temple: Temple) -> Image:
    """A front of four bays between columns."""
    pen, colour, width = Pen(TEMPLE_WIDTH, PANEL_HEIGHT), TEMPLES[temple], TEMPLE_WIDTH
    pen.box((1, 30, width - 1, PANEL_HEIGHT - 1), CREAM, radius=10)
    pen.path(f"M1 50 V26 h12 V13 h12 V1 H{width - 25} V13 h12 V26 h12 V50 Z", colour)
    pen.box((1, 46, width - 1, 50), GOLD)
    for x in (20, width - 20):
        motifs.rosette(pen, (x, 35), 8)
    for bay in range(4):
        with pen.at((width / 2 + 52 * (bay - 1.5), 0)):
            pen.path("M-23 105 V72 C-23 48 23 48 23 72 V105 Z", LINEN, darker(LINEN, 0.2), 1.5)
    return pen.finish()


@drawn_once
def _field(worked: bool) -> Image:
    pen, soil = Pen(FIELD_PITCH - 2, 64), "#a97e4f" if worked else "#a9c56c"
    pen.box((1, 1, FIELD_PITCH - 3, 63), soil, radius=7)
    for y in range(10, 60, 11):
        pen.line([(6, y), (FIELD_PITCH - 8, y)], darker(soil, 0.16), 3)
    return pen.finish()
