"""A window onto the garden: its hill, its pieces, and the names of its rows and columns."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from PIL import Image

from render.artist import Scene
from render.botanical.areas import cells_named
from render.botanical.backdrop import backdrop
from render.botanical.cards import picture
from render.botanical.foliage import FULL_SIZE
from render.botanical.hillside import LEFT, LEVEL, RIGHT, SIDES, bank, dapple, terraces, verge
from render.botanical.icons import plate, shade_mark
from render.botanical.ornament import BORDER, GILT
from render.botanical.palette import LEAF_DARK, LOAM, NIGHT, PAPER, SAND, SNOWY, SOIL
from render.botanical.text import about_card
from render.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from render.kit.geometry import Point
from render.kit.lettering import Style
from render.kit.tokens import change_mark
from rules.botanical.components import SPANS, Card, Kind, components
from rules.botanical.grid import Cell, Piece, border, column_name, covered, row_name, spot_name
from rules.botanical.view import View
from rules.text import Text, tr

ROOM = WIDTH - 2 * BORDER
RULER_HEIGHT = 42
# Each shrinks to a whole number of pixels, and they are few, so that their sprites can be kept.
INLINE_CELLS = (120, 90, 70, 60, 50, 40, 35, 30, 25, 20, 15, 10, 5)

Planting = Sequence[tuple[Card, Cell]]


class Frame(NamedTuple):
    columns: range
    rows: range
    cell: int  # in pixels
    floor: int = 0  # how far down the picture the lowest row ends
    sky: int = 0  # the room above the highest row
    sunny: bool = True  # a picture has only one sun, however many frames
    width: int = WIDTH  # of the picture

    @property
    def height(self) -> int:
        return len(self.rows) * self.cell + self.sky

    def under(self, sky: int) -> "Frame":
        """With this much room above it, in whole rows as far as they go."""
        rows, rest = divmod(sky, self.cell)
        return self._replace(rows=range(self.rows.start, self.rows.stop + rows), sky=rest)

    def alone(self, scale: float) -> "Frame":
        """In the pixels of a picture that holds nothing else."""
        cell, sky, width = (round(length * scale) for length in (self.cell, self.sky, WIDTH))
        return self._replace(cell=cell, sky=sky, width=width, floor=len(self.rows) * cell + sky)

    def corner(self, cell: Cell) -> tuple[int, int]:
        """The bottom left corner of a cell."""
        left = (self.width - len(self.columns) * self.cell) // 2
        across, up = cell[0] - self.columns.start, cell[1] - self.rows.start
        return left + across * self.cell, self.floor - up * self.cell

    def centre(self, cell: Cell, span: tuple[int, int] = (1, 1)) -> Point:
        x, y = self.corner(cell)
        return x + span[0] * self.cell / 2, y - span[1] * self.cell / 2

    def box(self, cell: Cell, span: tuple[int, int] = (1, 1)) -> Box:
        left, bottom = self.corner(cell)
        return left, bottom - span[1] * self.cell, left + span[0] * self.cell, bottom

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
    placed: list[Frame] = []
    for frame in frames:
        placed.append(frame._replace(floor=top + frame.height, sunny=not placed))
        top = placed[-1].floor + RULER_HEIGHT
    return placed


def depth(frames: Iterable[Frame]) -> int:
    return sum(frame.height + RULER_HEIGHT for frame in frames)


def draw_plot(canvas: Canvas, scene: Scene[View], frame: Frame) -> None:
    view = scene.view
    cards = components(view.edition).cards
    planting = [(cards[piece.card], piece.at) for piece in view.pieces]
    window = landscape(view.month, planting, frame, inline=canvas.scale < 1)
    canvas.image.paste(window.image, canvas.pixel((0, frame.floor - frame.height)))
    for colour, top in ((LEAF_DARK, -1), (SOIL, 3), (LOAM, RULER_HEIGHT - 4)):
        canvas.fill(colour, (0, frame.floor + top, WIDTH, frame.floor + RULER_HEIGHT))
    _name_regions(canvas, view, frame, offered_cells(scene))


def offered_cells(scene: Scene[View]) -> set[Cell]:
    """Those that the menu names, and all that the picked card could cover."""
    view, cells = scene.view, set(cells_named(scene.spots))
    if view.picked:
        cells.update(cell for at in view.spots for cell in cells_of(view, Piece(view.picked, at)))
    return cells


def _name_regions(canvas: Canvas, view: View, frame: Frame, offered: set[Cell]) -> None:
    """Every piece, and the empty cells that have something under them or are on offer."""
    cards, taken = components(view.edition).cards, set[Cell]()
    for piece in view.pieces:
        size = cards[piece.card].size
        taken.update(covered(size, piece.at))
        if frame.shows(piece.at):
            left, top, right, bottom = frame.box(piece.at, SPANS[size])
            box = left, max(top, frame.floor - frame.height), right, bottom
            canvas.region(f"piece {spot_name(piece.at)}", box, about_card(view.edition, piece.card))
    ledges = {(x, y + 1) for x, y in taken} - taken
    for cell in filter(frame.shows, sorted(ledges | offered)):
        canvas.region(spot_name(cell), frame.box(cell), _about_cell(cell))


@lru_cache(maxsize=1024)
def _about_cell(cell: Cell) -> Text:
    return tr("{cell} is an empty cell.", cell=spot_name(cell))


def landscape(month: int, planting: Planting, frame: Frame, inline: bool = False) -> Canvas:
    """What a frame shows, as a picture of its own, which cuts off whatever lies outside."""
    sky = backdrop(month, frame.height, frame.sunny, inline)
    # Cards come in any size, so from here on they are drawn at their own and never shrunk.
    canvas, frame = Canvas.on(sky.image), frame.alone(sky.scale)
    columns = range(frame.columns.start - 2, frame.columns.stop + 2)
    kinds = {cell: card.kind for card, at in planting for cell in covered(card.size, at)}
    paved = {cell: kind for cell, kind in kinds.items() if kind in (Kind.PATH, Kind.GRASS)}
    beds = [(x + across, y) for card, (x, y) in planting for across in range(SPANS[card.size][0])]
    banks = {slope: bank(month, frame.cell, slope) for slope in (LEFT, LEVEL, RIGHT)}
    rows = range(frame.rows.start, frame.rows.stop + 1)
    hill = dict(terraces([*paved, *beds], columns, rows))
    for cell, slope in hill.items():
        canvas.stamp(banks[slope], frame.centre(cell))

    shown = [(card, at) for card, at in planting if at[0] in columns]
    shade = {cell for card, at in shown if card.casts_shade for cell in border(card.size, at)}
    for cell in shade - kinds.keys():
        if hill.get(cell) == LEVEL:
            canvas.stamp(dapple(frame.cell), frame.centre(cell))
        canvas.stamp(shade_mark(max(round(20 * sky.scale), frame.cell // 4)), frame.centre(cell))
    _draw_cards(canvas, frame, [(card, at) for card, at in shown if not card.has_roots])
    for (x, y), kind in paved.items():
        for side, (across, up) in enumerate(SIDES):
            if x in columns and y + up >= 0 and paved.get((x + across, y + up)) is not kind:
                middle = frame.centre((x, y))
                edge = middle[0] + across * frame.cell * 0.48, middle[1] - up * frame.cell * 0.48
                canvas.stamp(verge(frame.cell, side, up > 0 and month in SNOWY), edge)
    _draw_cards(canvas, frame, [(card, at) for card, at in shown if card.has_roots])
    return canvas


def _draw_cards(canvas: Canvas, frame: Frame, planting: Planting) -> None:
    for card, at in planting:
        canvas.stamp(picture(card, frame.cell), frame.centre(at, SPANS[card.size]))


def draw_rulers(canvas: Canvas, frame: Frame) -> None:
    """The columns' numbers in the soil, and the rows' letters on the border."""
    digits = max(len(column_name(x)) for x in frame.columns)
    for x in frame.columns[:: ceil(0.66 * LEGIBLE * digits / frame.cell)]:
        at = frame.centre((x, 0))[0], frame.floor + RULER_HEIGHT / 2
        canvas.text(column_name(x), at, Style(LEGIBLE, SAND, "narrow"))
    for y in frame.rows[:: ceil(35 / frame.cell)]:
        name = row_name(y).upper()
        width = 18 + 26 * len(name)
        for edge in (width / 2 + 2, WIDTH - width / 2 - 2):
            at = edge, min(frame.centre((0, y))[1], frame.floor - 6)
            canvas.stamp(plate(width, 40, NIGHT, GILT, 16), at)
            canvas.text(name, at, Style(LEGIBLE, PAPER, "narrow"))


def span_of(view: View, card: str) -> tuple[int, int]:
    return SPANS[components(view.edition).cards[card].size]


def draw_ring(canvas: Canvas, view: View, piece: Piece, frame: Frame) -> None:
    """The mark of a piece that is new."""
    across, up = span = span_of(view, piece.card)
    canvas.stamp(_ring(across * frame.cell, up * frame.cell), frame.centre(piece.at, span))


def _ring(width: int, height: int) -> Image.Image:
    """Made from the corners of the biggest, so that none is kept for each size of cell."""
    biggest = change_mark(2 * FULL_SIZE, 2 * FULL_SIZE, 12)
    half = width // 2 + 7, height // 2 + 7
    ring = Image.new("RGBA", (2 * half[0], 2 * half[1]))
    for right, low in product((0, 1), repeat=2):
        x, y = right * (biggest.width - half[0]), low * (biggest.height - half[1])
        ring.paste(biggest.crop((x, y, x + half[0], y + half[1])), (right * half[0], low * half[1]))
    return ring
