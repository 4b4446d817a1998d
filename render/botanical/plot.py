"""A window onto the garden: its grid, its pieces, and the names of its rows and columns."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from math import ceil
from typing import NamedTuple

from render.botanical.backdrop import draw_topsoil
from render.botanical.icons import picture
from render.botanical.palette import HEDGE, SAND, WEATHER
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import Colour, darker, mix, rgba
from render.kit.geometry import Point
from render.kit.lettering import Style
from render.kit.pen import Box
from rules.botanical.components import SPANS, components
from rules.botanical.grid import Cell, Piece, column_name, covered, row_name
from rules.botanical.view import View

ROOM = WIDTH - 92  # between the row letters
RULER_HEIGHT = 50
GAP = 14


class Frame(NamedTuple):
    columns: range
    rows: range
    cell: int  # in pixels
    floor: int = 0  # how far down the picture the lowest row ends

    @property
    def height(self) -> int:
        return len(self.rows) * self.cell

    def corner(self, cell: Cell) -> tuple[int, int]:
        """The bottom left corner of a cell."""
        left = (WIDTH - len(self.columns) * self.cell) // 2
        across, up = cell[0] - self.columns.start, cell[1] - self.rows.start
        return left + across * self.cell, self.floor - up * self.cell

    def centre(self, cell: Cell, span: tuple[int, int] = (1, 1)) -> Point:
        x, y = self.corner(cell)
        return x + span[0] * self.cell / 2, y - span[1] * self.cell / 2

    def shows(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows


def cells_of(view: View, piece: Piece) -> tuple[Cell, ...]:
    return covered(components(view.edition).cards[piece.card].size, piece.at)


def extent(values: Iterable[int], margin: int = 0) -> range:
    ordered = sorted(values)
    return range(ordered[0] - margin, ordered[-1] + margin + 1)


def widened(columns: range, cell: int) -> range:
    """As many columns as there is room for, with these in the middle."""
    start = columns.start - (ROOM // cell - len(columns)) // 2
    return range(start, start + ROOM // cell)


def stacked(frames: Iterable[Frame], top: int) -> list[Frame]:
    """Frames set one under another, each with room for its ruler."""
    placed = []
    for frame in frames:
        placed.append(frame._replace(floor=top + GAP + frame.height))
        top = placed[-1].floor + RULER_HEIGHT
    return placed


def depth(frames: Iterable[Frame]) -> int:
    return sum(GAP + frame.height + RULER_HEIGHT for frame in frames)


def draw_plot(canvas: Canvas, view: View, frame: Frame) -> None:
    weather, cards = WEATHER[view.month], components(view.edition).cards
    shadow = darker(weather.near_hills, 0.3)
    _mow(canvas, frame, weather.lawn, shadow)
    shown = [piece for piece in view.pieces if any(map(frame.shows, cells_of(view, piece)))]
    boxes = [_box(frame, piece.at, span_of(view, piece.card)) for piece in shown]
    drop = frame.cell // 12
    for left, top, right, bottom in boxes:
        cast = left + drop, top + 3 * drop, right + drop, bottom + drop
        canvas.image.paste(mix(weather.lawn, shadow, 0.6), cast)
    draw_topsoil(canvas, frame.floor)
    for piece, (left, top, right, bottom) in zip(shown, boxes, strict=True):
        sprite = picture(cards[piece.card], frame.cell)
        x, y = frame.corner(piece.at)
        y -= sprite.height
        canvas.paste(sprite.crop((left - x, top - y, right - x, bottom - y)), (left, top))
    _draw_rulers(canvas, frame)


def _box(frame: Frame, at: Cell, span: tuple[int, int] = (1, 1)) -> Box:
    """The pixels of some cells, as far as they are within the frame."""
    columns, rows = frame.columns, frame.rows
    left, bottom = frame.corner((max(at[0], columns.start), max(at[1], rows.start)))
    right, top = frame.corner((min(at[0] + span[0], columns.stop), min(at[1] + span[1], rows.stop)))
    return left, top, right, bottom


def _mow(canvas: Canvas, frame: Frame, lawn: Colour, shadow: Colour) -> None:
    """Stripes each way, which show the grid without ruling it."""
    for x, y in product(frame.columns, frame.rows):
        canvas.image.paste(_stripe(lawn, shadow, x % 2 + y % 2), _box(frame, (x, y)))


@cache
def _stripe(lawn: Colour, shadow: Colour, depth: int) -> tuple[int, ...]:
    return rgba(mix(lawn, shadow, 0.09 * depth))[:3]


def _draw_rulers(canvas: Canvas, frame: Frame) -> None:
    size = max(21, min(28, frame.cell // 2))
    left, right = (frame.corner((x, 0))[0] for x in (frame.columns.start, frame.columns.stop))
    digits = max(len(column_name(x)) for x in frame.columns)
    for x in frame.columns[:: ceil(0.65 * size * digits / frame.cell)]:
        at = frame.centre((x, 0))[0], frame.floor + RULER_HEIGHT / 2
        canvas.text(column_name(x), at, Style(size, SAND, "bold"))
    for y in frame.rows[:: ceil(size / frame.cell)]:
        name = row_name(y).upper()
        style = Style(size, HEDGE, "bold") if len(name) == 1 else Style(20, HEDGE, "narrow")
        for edge in (left - 22, right + 22):
            canvas.text(name, (edge, frame.centre((0, y))[1]), style)


def span_of(view: View, card: str) -> tuple[int, int]:
    return SPANS[components(view.edition).cards[card].size]
