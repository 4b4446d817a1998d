"""The public board: the calendar, the garden in its frame, and the gardeners beneath."""

from collections.abc import Collection, Sequence
from math import ceil

from render.artist import Scene
from render.botanical.gardeners import draw_gardeners, footer_height
from render.botanical.icons import onward_arrow
from render.botanical.ornament import BORDER, GILT, blank, draw_frame, inline, medallion
from render.botanical.palette import GOLD, PAPER, SAND
from render.botanical.plot import (
    INLINE_CELLS,
    ROOM,
    RULER_HEIGHT,
    Frame,
    cells_of,
    depth,
    draw_plot,
    draw_ring,
    draw_rulers,
    extent,
    offered_cells,
    stacked,
    widened,
)
from render.kit.canvas import LEGIBLE, TALLEST_INLINE, WIDTH, Canvas
from render.kit.lettering import Style
from rules.botanical.grid import Cell
from rules.botanical.names import MONTHS, SHORT_MONTHS
from rules.botanical.view import View
from rules.text import capitalised, tr

SHORTEST, TALLEST = 920, 1600
CALENDAR_HEIGHT = 100
TOP = CALENDAR_HEIGHT + BORDER
SKY = 90  # above the rows, where there is room
# The columns on a line. Only a freak of a garden needs the last few.
ABREAST = (8, 9, 10, 11, 12, 14, 16, 18, 20, 22, 24, 27, 30, 36, 44, 56, 74, 110, 180, 360)
WIDEST_LINE = 18  # beyond this a garden takes two lines, if that makes its cells a quarter bigger


def board(scene: Scene[View]) -> Canvas:
    """It takes in every cell on offer, for a tap."""
    return _draw(scene, _columns(_covered(scene.view) | offered_cells(scene)))


def garden(scene: Scene[View]) -> Canvas:
    """The board without its gardeners, for a post."""
    cells, surround = _covered(scene.view) | offered_cells(scene), TOP + BORDER
    frames = _closest(cells, _columns(cells), TALLEST_INLINE - surround, INLINE_CELLS)
    sky = min(SKY, (TALLEST_INLINE - surround - depth(frames)) // len(frames))
    frames = stacked((frame.under(sky) for frame in frames), TOP)
    canvas = inline(surround + depth(frames))
    _draw_garden(canvas, scene, frames)
    return canvas


def closer_view(scene: Scene[View], third: int) -> Canvas:
    """The left, middle or right of a garden that has grown too wide to read whole."""
    columns = _columns(_covered(scene.view))
    width = min(len(columns), max(12, ceil(len(columns) / 3) + 1))
    start = (len(columns) - width) * third // 2
    return _draw(scene, columns[start : start + width])


def _covered(view: View) -> set[Cell]:
    return {cell for piece in view.pieces for cell in cells_of(view, piece)}


def _columns(cells: Collection[Cell]) -> range:
    return extent(x for x, _ in cells)


def _draw(scene: Scene[View], columns: range) -> Canvas:
    view = scene.view
    surround = TOP + BORDER + footer_height(view)
    sizes = [ROOM // abreast for abreast in ABREAST]
    frames = _closest(_covered(view) | offered_cells(scene), columns, TALLEST - surround, sizes)
    spare = TALLEST - surround - depth(frames)
    sky = max(min(SKY, spare // len(frames)), ceil((SHORTEST - TALLEST + spare) / len(frames)))
    frames = stacked((frame.under(sky) for frame in frames), TOP)

    canvas = blank(surround + depth(frames))
    _draw_garden(canvas, scene, frames)
    draw_gardeners(canvas, scene)
    return canvas


def _draw_garden(canvas: Canvas, scene: Scene[View], frames: Sequence[Frame]) -> None:
    view = scene.view
    _draw_calendar(canvas, view)
    for frame in frames:
        draw_plot(canvas, scene, frame)
    draw_frame(canvas, view.month, TOP, TOP + depth(frames))
    for frame in frames:
        draw_rulers(canvas, frame)
        if scene.before:
            _ring_new_pieces(canvas, view, scene.before, frame)
    if len(frames) > 1:
        for x, frame in zip((WIDTH - BORDER / 2, BORDER / 2), frames, strict=True):
            canvas.stamp(onward_arrow(), (x, frame.floor + RULER_HEIGHT / 2))


def _closest(cells: set[Cell], columns: range, room: int, sizes: Sequence[int]) -> list[Frame]:
    """The closest view of these cells that fits."""
    tops = dict(sorted(cells))
    for cell in sizes:
        frames = [
            Frame(line, range(max(2, *(tops.get(x, 0) for x in line)) + 1), cell)
            for line in _lines(columns, cell)
        ]
        if frames and depth(frames) + len(frames) * SKY // 4 <= room:
            break
    return frames


def _lines(columns: range, cell: int) -> list[range]:
    """A wide garden that can mostly fill two lines gets two. Its middle column is on both."""
    abreast, middle = ROOM // cell, columns[len(columns) // 2]
    if len(columns) <= abreast:
        return [widened(columns, cell)]
    worthwhile = 1.25 * abreast < len(columns) or ROOM // len(columns) < LEGIBLE <= cell
    if worthwhile and WIDEST_LINE < len(columns) < 2 * abreast:
        return [range(middle + 1 - abreast, middle + 1), range(middle, middle + abreast)]
    return []


def _ring_new_pieces(canvas: Canvas, view: View, before: View, frame: Frame) -> None:
    earlier = set(before.pieces)
    for piece in view.pieces:
        if piece not in earlier and all(map(frame.shows, cells_of(view, piece))):
            draw_ring(canvas, view, piece, frame)


def _draw_calendar(canvas: Canvas, view: View) -> None:
    over = view.active is None
    title, size = (tr("End of the year"), 60) if over else (capitalised(MONTHS[view.month]), 74)
    canvas.text(title, (24, 46), Style(size, PAPER, "display"), "left", room=410)
    for month, name in MONTHS.items():
        x, now = WIDTH - 46 - (len(MONTHS) - month) * 62, month == view.month and not over
        canvas.stamp(medallion(month, 66 if now else 52, now, month > view.month), (x, 38))
        ink = GOLD if now else SAND if month <= view.month else GILT
        style = Style(25, ink, "bold" if now else "narrow", fine=True)
        canvas.text(SHORT_MONTHS[month], (x, 83), style, room=58)
        canvas.region(f"month {month}", (x - 31, 0, x + 31, CALENDAR_HEIGHT), capitalised(name))
