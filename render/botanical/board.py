"""The public board: the calendar in the sky, the garden, and the gardeners along the soil."""

from math import ceil

from render.artist import Scene
from render.botanical.backdrop import backdrop
from render.botanical.icons import card_back, garland, plate, rosette, trowel
from render.botanical.palette import GOLD, HEDGE, PAPER, SAND, SOIL, WEATHER
from render.botanical.plot import (
    RULER_HEIGHT,
    cells_of,
    draw_plot,
    extent,
    fitted,
    span_of,
)
from render.botanical.text import sides_summary
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import INK, lighter
from render.kit.lettering import Style, measure, shortened
from render.kit.tokens import change_mark, seat_token
from rules.botanical.components import MONTHS, Mode
from rules.botanical.view import View
from rules.contract import Seat
from rules.wording import counted

SHORTEST, TALLEST = 1000, 1600
SKY_HEIGHT = 366  # at the least, down to the fence
PLAQUE_HEIGHT = 132
MARGIN = 20
SUMMARY = Style(30, SAND, "bold")


def board(scene: Scene[View]) -> Canvas:
    return _draw(scene, _columns(scene.view))


def closer_view(scene: Scene[View], third: int) -> Canvas:
    """The left, middle or right of a garden that has grown too wide to read whole."""
    columns = _columns(scene.view)
    width = min(len(columns), max(12, ceil(len(columns) / 3) + 1))
    start = (len(columns) - width) * third // 2
    return _draw(scene, columns[start : start + width])


def _columns(view: View) -> range:
    return extent((x for piece in view.pieces for x, _ in cells_of(view, piece)), margin=1)


def _draw(scene: Scene[View], columns: range) -> Canvas:
    view = scene.view
    footer = RULER_HEIGHT + PLAQUE_HEIGHT + 2 * MARGIN + 50 * (view.mode is not Mode.COMPETITIVE)
    heights = [y for piece in view.pieces for x, y in cells_of(view, piece) if x in columns]
    frame = fitted(columns, max(2, *heights, 0) + 2, TALLEST - SKY_HEIGHT - footer)
    height = max(SHORTEST, SKY_HEIGHT + frame.height + footer)
    frame = frame._replace(floor=height - footer)

    canvas = backdrop(view.month, height, frame.floor - frame.height - 16, frame.floor)
    _draw_calendar(canvas, scene)
    draw_plot(canvas, view, frame)
    for piece in set(view.pieces).difference(scene.before.pieces) if scene.before else ():
        if all(map(frame.shows, cells_of(view, piece))):
            across, up = span = span_of(view, piece.card)
            ring = change_mark(across * frame.cell - 8, up * frame.cell - 8, frame.cell // 6)
            canvas.stamp(ring, frame.centre(piece.at, span))
    _draw_gardeners(canvas, scene, frame.floor + RULER_HEIGHT + MARGIN)
    if summary := sides_summary(view, [shortened(name, SUMMARY, 190) for name in scene.names]):
        canvas.text(summary, (WIDTH / 2, height - 38), SUMMARY)
    return canvas


def _draw_calendar(canvas: Canvas, scene: Scene[View]) -> None:
    view = scene.view
    title = MONTHS[view.month] if view.active is not None else "The year’s end"
    width = canvas.text(title, (WIDTH / 2, 66), Style(88, HEDGE, "display"))
    for side in (-1, 1):
        canvas.stamp(garland(view.month, side), (WIDTH / 2 + side * (width / 2 + 134), 68))
    for month, name in MONTHS.items():
        at = WIDTH / 2 + (month - 6.5) * 94, 154
        if month == view.month and view.active is not None:
            fill, edge, ink = GOLD, HEDGE, INK
        elif month <= view.month:
            fill, edge, ink = HEDGE, HEDGE, PAPER
        else:
            fill, edge, ink = lighter(WEATHER[view.month].sky, 0.7), PAPER, HEDGE
        canvas.stamp(plate(86, 46, fill, edge, 21), at)
        canvas.text(name[:3], at, Style(26, ink, "bold"))


def _draw_gardeners(canvas: Canvas, scene: Scene[View], top: int) -> None:
    seats = [seat for side in scene.view.sides for seat in side.seats]
    width = min(440, (WIDTH - 2 * MARGIN) // len(seats))
    for place, seat in enumerate(seats):
        left = (WIDTH - width * len(seats)) // 2 + place * width
        _draw_gardener(canvas, scene, seat, (left + 4, top), width - 8)


def _draw_gardener(
    canvas: Canvas, scene: Scene[View], seat: Seat, corner: tuple[int, int], width: int
) -> None:
    view, (left, top) = scene.view, corner
    gardener, right = view.gardeners[seat], left + width
    lit = seat == view.active or seat in view.winners
    canvas.paste(plate(width, PLAQUE_HEIGHT, *((GOLD, PAPER) if lit else (PAPER, SOIL))), corner)
    canvas.stamp(seat_token(seat, 42), (left + 33, top + 34))
    name = Style(32, INK, "bold")
    canvas.text(scene.names[seat], (left + 62, top + 34), name, "left", room=width - 74 - 46 * lit)
    if lit:
        canvas.stamp(rosette(60) if view.winners else trowel(50), (right - 33, top + 34))

    score, figures = str(view.scores[seat]), Style(54, HEDGE, "bold")
    at = right - 20 - measure(score, figures) / 2, top + 93
    across = canvas.text(score, at, figures)
    if scene.before and scene.before.scores[seat] != view.scores[seat]:
        canvas.stamp(change_mark(round(across) + 12, 48, 14), at)

    held = len(gardener.backs) + gardener.paths + gardener.grass
    canvas.stamp(card_back(34), (left + 32, top + 77))
    canvas.text(f"{held} in hand", (left + 54, top + 77), Style(23, INK, "narrow"), "left")
    redraws = counted(gardener.redraws, "redraw")
    canvas.text(redraws, (left + 54, top + 107), Style(23, SOIL, "narrow"), "left")
