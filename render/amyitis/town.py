"""The panels on the wall: workers for hire, the temples and the fields."""

from PIL.Image import Image

from render.amyitis import about, icons, motifs
from render.amyitis.layout import (
    CRAFTS_HEIGHT,
    CRAFTS_TOP,
    FIELDS_LEFT,
    MARGIN,
    PANEL_HEIGHT,
    TEMPLE_WIDTH,
    TEMPLES_TOP,
    box_at,
)
from render.amyitis.palette import CAPTION, CREAM, GOLD, HEADING, LINEN, TEMPLES
from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH, Canvas
from render.kit.captions import caption
from render.kit.colour import INK, darker
from render.kit.geometry import Point
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import change_mark
from rules.amyitis import names, regions
from rules.amyitis.components import TEMPLE_PRIZES, Card, Temple
from rules.amyitis.view import View

CRAFT_NAME = Style(21, INK, "narrow", fine=True)
GROUP_WIDTH = 288
GAP = 8
FIELD_PITCH = 76


def draw_crafts(canvas: Canvas, scene: Scene[View]) -> None:
    view, before = scene.views
    groups, new_deal = view.round.groups, view.round.number != before.round.number
    for number, group in enumerate(groups, start=1):
        x = WIDTH / 2 + (GROUP_WIDTH + GAP - 2) * (number - (len(groups) + 1) / 2)
        middle, y = (x, CRAFTS_TOP + CRAFTS_HEIGHT / 2), CRAFTS_TOP + 27
        canvas.stamp(icons.plate(GROUP_WIDTH, CRAFTS_HEIGHT, CREAM), middle)
        if new_deal:
            canvas.stamp(change_mark(GROUP_WIDTH - 10, CRAFTS_HEIGHT - 10, 12), middle)
        header = box_at((x, y - 2), GROUP_WIDTH, 50)
        canvas.region(regions.group(number), header, about.group(view, number))
        canvas.text(about.group_name(number), (x - 130, y), CAPTION, "left", 150)
        if not group.price:
            canvas.text(names.FREE, (x + 130, y), CAPTION, "right", 100)
        elif group.face_up:
            width = canvas.text(str(group.price), (x + 130, y), CAPTION, "right")
            canvas.stamp(icons.talents(38), (x + 106 - width, y))
        seen = [] if new_deal else before.round.groups[number - 1].hired
        for place, craft in enumerate(group.cards):
            centre = x + 92 * (place - 1), CRAFTS_TOP + 100
            if place not in group.hired:
                region, meaning = regions.worker(number, craft), about.worker(view, number, craft)
                canvas.piece(icons.craft_card(craft), centre, region, meaning)
                caption(canvas, names.WORKERS[craft], (centre[0], centre[1] + 34), CRAFT_NAME, 88)
                continue
            canvas.stamp(icons.craft_card(None), centre)
            if place not in seen:
                canvas.stamp(change_mark(76, 86, 10), centre)


def draw_temples(canvas: Canvas, scene: Scene[View]) -> None:
    view, before = scene.views
    bays = view.box.temples.spaces
    for index, (temple, cubes) in enumerate(view.temples.items()):
        x = MARGIN + TEMPLE_WIDTH / 2 + (TEMPLE_WIDTH + GAP) * index
        region, meaning = (
            regions.temple(temple),
            about.temple_with_prizes(view, temple, scene.names),
        )
        canvas.piece(_temple(temple, bays), (x, TEMPLES_TOP + 74), region, meaning)
        canvas.text(names.TEMPLES[temple], (x, TEMPLES_TOP + 24), HEADING, room=166)
        for bay, owner in enumerate(cubes):
            canvas.stamp(icons.cube(owner, 46), (x + _bay_offset(bay, bays), TEMPLES_TOP + 79))
        if cubes != before.temples[temple]:
            canvas.stamp(change_mark(204, 48, 12), (x, TEMPLES_TOP + 79))
        for place in range(TEMPLE_PRIZES[len(view.players)]):
            _prize(canvas, view, temple, place, (x - 108 + 110 * place, TEMPLES_TOP + 126))


def _prize(canvas: Canvas, view: View, temple: Temple, place: int, at: Point) -> None:
    """Who stands to win one of a temple's prizes, and what it is."""
    x, y = at
    if winner := view.prizewinners[temple][place : place + 1]:
        canvas.stamp(icons.cube(winner[0], 30), (x + 18, y))
    else:
        canvas.stamp(icons.medal(place + 1, 32), (x + 18, y))
    match temple:
        case Temple.ISHTAR:
            canvas.stamp(icons.camel(32), (x + 51, y))
            canvas.stamp(icons.slash(28), (x + 72, y))
            canvas.stamp(icons.talents(26), (x + 91, y))
        case Temple.MARDUK:
            canvas.text(f"+{view.box.temples.marduk[place]}", (x + 42, y), CAPTION, "left")
        case Temple.TAMMOUZ:
            canvas.stamp(icons.swap(32) if place else icons.good(None, 34), (x + 58, y))


def draw_fields(canvas: Canvas, scene: Scene[View]) -> None:
    view, before = scene.views
    width = WIDTH - MARGIN - FIELDS_LEFT
    canvas.paste(icons.plate(width, PANEL_HEIGHT, CREAM), (FIELDS_LEFT, TEMPLES_TOP))
    for index, (row, goods) in enumerate(view.box.fields.rows.items()):
        cubes, y = view.fields[row], TEMPLES_TOP + 41 + 66 * index
        box = FIELDS_LEFT + 8, y - 33, FIELDS_LEFT + 10 + FIELD_PITCH * len(goods), y + 33
        canvas.region(regions.row(row), box, about.row(view, row, scene.names))
        for place, good in enumerate(goods):
            centre = FIELDS_LEFT + 47 + FIELD_PITCH * place, y
            canvas.stamp(_field(worked=place < len(cubes)), centre)
            if place >= len(cubes):
                canvas.stamp(icons.good(good, 54), centre)
            else:
                canvas.stamp(icons.cube(cubes[place], 46), centre)
            if cubes[place : place + 1] != before.fields[row][place : place + 1]:
                canvas.stamp(change_mark(62, 52, 10), centre)
    _gardeners(canvas, view, (WIDTH - MARGIN - 40, TEMPLES_TOP + PANEL_HEIGHT / 2))


def _gardeners(canvas: Canvas, view: View, at: Point) -> None:
    x, y = at
    canvas.stamp(icons.card(Card.GARDENER, 56), (x, y - 20))
    canvas.text(f"×{view.gardeners_left}", (x, y + 32), CAPTION)
    box = box_at(at, 72, PANEL_HEIGHT - 16)
    canvas.region(regions.card(Card.GARDENER, 1), box, about.gardeners(view))


def _bay_offset(bay: int, bays: int) -> float:
    return (TEMPLE_WIDTH - 18) / bays * (bay - (bays - 1) / 2)


@drawn_once
def _temple(temple: Temple, bays: int) -> Image:
    """A front with a bay for each cube."""
    pen, colour, width = Pen(TEMPLE_WIDTH, PANEL_HEIGHT), TEMPLES[temple], TEMPLE_WIDTH
    pen.box((1, 30, width - 1, PANEL_HEIGHT - 1), CREAM, radius=10)
    pen.path(f"M1 50 V26 h12 V13 h12 V1 H{width - 25} V13 h12 V26 h12 V50 Z", colour)
    pen.box((1, 46, width - 1, 50), GOLD)
    for x in (20, width - 20):
        motifs.rosette(pen, (x, 35), 8)
    for bay in range(bays):
        with pen.at((width / 2 + _bay_offset(bay, bays), 0)):
            pen.path("M-23 105 V72 C-23 48 23 48 23 72 V105 Z", LINEN, darker(LINEN, 0.2), 1.5)
    return pen.finish()


@drawn_once
def _field(worked: bool) -> Image:
    pen, soil = Pen(FIELD_PITCH - 2, 64), "#a97e4f" if worked else "#a9c56c"
    pen.box((1, 1, FIELD_PITCH - 3, 63), soil, radius=7)
    for y in range(10, 60, 11):
        pen.line([(6, y), (FIELD_PITCH - 8, y)], darker(soil, 0.16), 3)
    return pen.finish()
