"""The standings: a line for each entrant, with their place in each round."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, Colour, mix
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.league import dress
from render.league.dress import GILT, HEADING, MARGIN, MUTED, PALE, PAPER

PAGE = 16  # lines
_SHOWN_ROUNDS = 7  # the latest
_TOP = HEADING + 52
_CELL = 62
_RANK, _ARROW, _NAME, _LAST_CELL, _WINS, _POINTS = 64, 116, 140, 872, 1010, 1156
_UP, _DOWN = "#1d7a46", "#b5352b"


class Cell(NamedTuple):
    """What came of one round."""

    place: int | None = None
    shared: bool = False
    word: str = ""  # in place of a place: "bye", or "playing"


class Line(NamedTuple):
    rank: int | None  # None once withdrawn
    name: str
    points: str
    wins: str
    cells: Sequence[Cell]
    climbed: int = 0  # places gained in the last round


class Standings(NamedTuple):
    title: str
    caption: str
    rounds: Sequence[str]  # each column's heading: a number, or F for the final
    lines: Sequence[Line]
    crowned: bool = False  # the first line is the champion's

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self.lines) / PAGE))

    def page(self, page: int) -> Sequence[Line]:
        return self.lines[page * PAGE : (page + 1) * PAGE]

    def draw(self, page: int = 0) -> Canvas:
        lines = self.page(page)
        pitch = min(68, 752 // max(1, min(PAGE, len(self.lines))))
        height = _TOP + pitch * len(lines) + 20
        canvas = dress.headed(self.title, self.caption, height, page, self.pages)
        rounds, small = self.rounds[-_SHOWN_ROUNDS:], Style(LEGIBLE, PALE, "narrow")
        columns = [_LAST_CELL - _CELL * back for back in reversed(range(len(rounds)))]
        room = min(columns, default=_LAST_CELL) - _CELL / 2 - _NAME

        y = HEADING + 24
        if columns:
            canvas.text("Round", (columns[0] - _CELL / 2 - 8, y), small, "right")
        for x, heading in zip(columns, rounds, strict=True):
            canvas.text(heading, (x, y), small)
        canvas.text("Wins", (_WINS, y), small, "right")
        canvas.text("Points", (_POINTS, y), small, "right")

        for index, line in enumerate(lines):
            y = _TOP + pitch * index + pitch // 2
            champion = self.crowned and line.rank == 1
            paper = mix(PAPER, GILT, 0.55 if champion else 0.14 if index % 2 else 0)
            canvas.stamp(_plate(pitch - 3, paper), (WIDTH / 2, y))
            _draw_line(canvas, line, y, room, champion)
            for x, cell in zip(columns, line.cells[-_SHOWN_ROUNDS:], strict=True):
                _draw_cell(canvas, cell, (x, y))
        return canvas

    def text(self, page: int = 0) -> str:
        return "\n".join(map(_in_words, self.page(page)))


def _draw_line(canvas: Canvas, line: Line, y: int, room: float, champion: bool) -> None:
    ink = MUTED if line.rank is None else INK
    honoured = line.rank is not None and line.rank <= 3 and line.points != "0"
    if champion:
        canvas.stamp(dress.trophy(46), (_RANK, y))
    else:
        if honoured and line.rank:
            canvas.stamp(dress.medal(line.rank, 44), (_RANK, y))
        canvas.text(str(line.rank or "left"), (_RANK, y), Style(LEGIBLE, ink, "narrow"))
    if line.climbed:
        canvas.stamp(_arrow(line.climbed > 0), (_ARROW, y))
    style = dress.name_style(line.name, room, ink, bold=honoured)
    canvas.text(line.name, (_NAME, y), style, "left", room)
    canvas.text(line.wins, (_WINS, y), Style(LEGIBLE, MUTED), "right")
    canvas.text(line.points, (_POINTS, y), Style(LEGIBLE + 4, ink, "bold"), "right")


def _draw_cell(canvas: Canvas, cell: Cell, at: tuple[int, int]) -> None:
    if cell.place == 1:
        canvas.stamp(_chip(), at)
    if cell.place:
        canvas.text(_place(cell), at, Style(LEGIBLE, INK if cell.place == 1 else MUTED, "narrow"))
    elif cell.word == "playing":
        canvas.stamp(_hourglass(), at)
    else:
        canvas.text(cell.word or "–", at, Style(LEGIBLE, MUTED, "narrow"))


def _place(cell: Cell) -> str:
    return f"={cell.place}" if cell.shared else str(cell.place)


def _in_words(line: Line) -> str:
    rounds = ", ".join(_place(cell) if cell.place else cell.word or "–" for cell in line.cells)
    lead = f"{line.rank}. {line.name}" if line.rank else f"{line.name} (left)"
    words = f"{lead}: {line.points} {'point' if line.points == '1' else 'points'}"
    return f"{words} ({rounds})" if rounds else words


@drawn_once
def _plate(height: int, paper: Colour) -> Image:
    pen = Pen(WIDTH - 2 * MARGIN, height)
    pen.box((0, 0, WIDTH - 2 * MARGIN, height), paper, radius=10)
    return pen.finish()


@drawn_once
def _chip() -> Image:
    pen = Pen(52, 40)
    pen.box((1, 1, 51, 39), dress.MEDALS[0], mix(dress.MEDALS[0], INK, 0.3), radius=10)
    return pen.finish()


@drawn_once
def _arrow(up: bool) -> Image:
    pen = Pen.icon(26)
    with pen.at((50, 50), turn=0 if up else 180):
        pen.polygon([(0, -36), (44, 34), (-44, 34)], _UP if up else _DOWN)
    return pen.finish()


@drawn_once
def _hourglass() -> Image:
    pen = Pen.icon(34)
    pen.path("M26 10 H74 C74 40 54 42 54 50 C54 58 74 60 74 90 H26 C26 60 46 58 46 50 "
             "C46 42 26 40 26 10 Z", stroke=MUTED, width=8)  # fmt: skip
    pen.polygon([(50, 62), (70, 88), (30, 88)], MUTED)
    return pen.finish()
