"""The public board: the calendar in the sky, the garden, and the gardeners along the soil."""

from math import ceil

from render.artist import Scene
from render.botanical.backdrop import backdrop
from render.botanical.icons import (
    CELL_SIZES,
    card_back,
    garland,
    onward_arrow,
    plate,
    rosette,
    trowel,
)
from render.botanical.palette import GOLD, HEDGE, PAPER, SAND, SOIL
from render.botanical.plot import (
    ROOM,
    RULER_HEIGHT,
    Frame,
    cells_of,
    depth,
    draw_plot,
    extent,
    span_of,
    stacked,
    widened,
)
from render.botanical.text import sides_summary
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import INK
from render.kit.lettering import Style, measure, shortened
from render.kit.tokens import change_mark, seat_token
from rules.botanical.components import MONTHS, Mode
from rules.botanical.view import View
from rules.contract import Seat
from rules.wording import counted

SHORTEST, TALLEST = 1060, 1600
SKY_HEIGHT = 384  # at the least, down to the fence
PLAQUE_HEIGHT = 132
MARGIN = 20
WIDEST_LINE = ROOM // CELL_SIZES[-1]  # in columns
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
    footer = PLAQUE_HEIGHT + 2 * MARGIN + 50 * (view.mode is not Mode.COMPETITIVE)
    terraces = _terraces(view, columns, TALLEST - SKY_HEIGHT - footer)
    height = max(SHORTEST, SKY_HEIGHT + depth(terraces) + footer)
    lawn = height - footer - depth(terraces)
    terraces = stacked(terraces, lawn)

    canvas = backdrop(view.month, height, lawn, terraces[-1].floor)
    _draw_calendar(canvas, view)
    for frame in terraces:
        draw_plot(canvas, view, frame)
        if scene.before:
            _ring_new_pieces(canvas, view, scene.before, frame)
    if len(terraces) > 1:
        canvas.stamp(onward_arrow(), (WIDTH - 24, terraces[0].floor + RULER_HEIGHT / 2))
        canvas.stamp(onward_arrow(), (24, terraces[1].floor + RULER_HEIGHT / 2))
    _draw_gardeners(canvas, scene, height - footer + MARGIN)
    if summary := sides_summary(view, [shortened(name, SUMMARY, 190) for name in scene.names]):
        canvas.text(summary, (WIDTH / 2, height - 36), SUMMARY)
    return canvas


def _terraces(view: View, columns: range, room: int) -> list[Frame]:
    """The closest view that fits. Only a freak of a garden goes below the usual cell sizes."""
    tops = dict(sorted(cell for piece in view.pieces for cell in cells_of(view, piece)))
    for cell in (*CELL_SIZES, *range(CELL_SIZES[-1] - 6, 0, -3)):
        frames = [
            Frame(line, range(max(2, *(tops.get(x, 0) for x in line)) + 2), cell)
            for line in _lines(columns, cell)
        ]
        if frames and depth(frames) <= room:
            break
    return frames


def _lines(columns: range, cell: int) -> list[range]:
    """A wide garden that can mostly fill two lines gets two. Its middle column is on both."""
    abreast, middle = ROOM // cell, columns[len(columns) // 2]
    if len(columns) <= abreast:
        return [widened(columns, cell)]
    if max(WIDEST_LINE, 1.4 * abreast) < len(columns) < 2 * abreast:
        return [range(middle + 1 - abreast, middle + 1), range(middle, middle + abreast)]
    return []


def _ring_new_pieces(canvas: Canvas, view: View, before: View, frame: Frame) -> None:
    for piece in view.pieces:
        if piece not in before.pieces and all(map(frame.shows, cells_of(view, piece))):
            across, up = span = span_of(view, piece.card)
            ring = change_mark(across * frame.cell - 2, up * frame.cell - 2, frame.cell // 6)
            canvas.stamp(ring, frame.centre(piece.at, span))


def _draw_calendar(canvas: Canvas, view: View) -> None:
    title = MONTHS[view.month] if view.active is not None else "The year’s end"
    width = canvas.text(title, (WIDTH / 2, 66), Style(88, HEDGE, "display"))
    for side in (-1, 1):
        canvas.stamp(garland(view.month, side), (WIDTH / 2 + side * (width / 2 + 134), 68))
    for month, name in MONTHS.items():
        at = WIDTH / 2 + (month - 6.5) * 94, 154
        if month == view.month and view.active is not None:
            canvas.stamp(plate(102, 60, GOLD, HEDGE, 28), at)
            canvas.text(name[:3], at, Style(33, INK, "bold"))
        else:
            fill, ink = (HEDGE, PAPER) if month <= view.month else (PAPER, HEDGE)
            canvas.stamp(plate(82, 42, fill, fill, 19), at)
            canvas.text(name[:3], at, Style(25, ink, "bold"))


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
