"""A window onto the garden: its grid, its pieces, and the names of its rows and columns."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from render.botanical.icons import CELL_SIZES, picture
from render.botanical.palette import HEDGE, SAND, WEATHER
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import mix
from render.kit.geometry import Point
from render.kit.lettering import Style
from rules.botanical.components import SPANS, components
from rules.botanical.grid import Cell, Piece, column_name, covered, row_name
from rules.botanical.view import View

ROOM = WIDTH - 92  # between the row letters
RULER_HEIGHT = 46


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


def fitted(columns: range, rows: int, tallest: int) -> Frame:
    """The closest frame that holds these cells. Only a sprawling garden needs an odd size."""
    largest = max(1, min(ROOM // len(columns), tallest // rows))
    cell = next((size for size in CELL_SIZES if size <= largest), largest)
    return Frame(widened(columns, cell), range(rows), cell)


def draw_plot(canvas: Canvas, view: View, frame: Frame) -> None:
    left, bottom = frame.corner((frame.columns.start, frame.rows.start))
    right, top = frame.corner((frame.columns.stop, frame.rows.stop))
    line = mix(WEATHER[view.month].lawn, HEDGE, 0.13)
    for x in range(left, right + 1, frame.cell):
        canvas.image.paste(line, (x - 1, top, x + 1, bottom))
    for y in range(top, bottom, frame.cell):
        canvas.image.paste(line, (left, y - 1, right, y + 1))
    cards = components(view.edition).cards
    for piece in view.pieces:
        if any(map(frame.shows, cells_of(view, piece))):
            sprite = picture(cards[piece.card], frame.cell)
            x, y = frame.corner(piece.at)
            _paste_within(canvas, sprite, (x, y - sprite.height), (left, top, right, bottom))
    _draw_rulers(canvas, frame, left, right)


def _paste_within(
    canvas: Canvas, sprite: Image, corner: tuple[int, int], edges: Sequence[int]
) -> None:
    x, y = corner
    left, top = max(x, edges[0]), max(y, edges[1])
    right, bottom = min(x + sprite.width, edges[2]), min(y + sprite.height, edges[3])
    canvas.paste(sprite.crop((left - x, top - y, right - x, bottom - y)), (left, top))


def _draw_rulers(canvas: Canvas, frame: Frame, left: int, right: int) -> None:
    size = 28 if frame.cell >= 48 else 22
    digits = max(len(column_name(x)) for x in frame.columns)
    for x in frame.columns[:: ceil(0.65 * size * digits / frame.cell)]:
        at = frame.centre((x, 0))[0], frame.floor + RULER_HEIGHT / 2 + 2
        canvas.text(column_name(x), at, Style(size, SAND, "bold"))
    for y in frame.rows[:: ceil(size / frame.cell)]:
        name = row_name(y).upper()
        style = Style(size, HEDGE, "bold") if len(name) == 1 else Style(20, HEDGE, "narrow")
        for edge in (left - 22, right + 22):
            canvas.text(name, (edge, frame.centre((0, y))[1]), style)


def span_of(view: View, card: str) -> tuple[int, int]:
    return SPANS[components(view.edition).cards[card].size]
