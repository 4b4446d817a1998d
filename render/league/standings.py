"""The standings: a line for each entrant, with their place in each round."""

from collections.abc import Sequence
from enum import Enum
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, Colour, lighter, mix
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.league import theme
from render.league.theme import GILT, HEADING, MARGIN, MUTED, PALE, PAPER
from rules.text import Text, layout, ordinal, sentences, series, tr, trn

PAGE = 16  # lines
_SHOWN_ROUNDS = 7  # the latest
_TOP = HEADING + 52
_CELL = 62
_RANK, _ARROW, _NAME, _LAST_CELL, _WINS, _POINTS = 64, 116, 140, 872, 1010, 1156
_UP, _DOWN = "#1d7a46", "#b5352b"


class Mark(Enum):
    """A round that gave no place: its sign in the picture, and its words."""

    NONE = "–", tr("no result")
    FREE = "+", tr("free round")
    LEFT = "×", tr("left the table")
    PLAYING = "⌛", tr("still playing")

    def __init__(self, sign: str, words: Text) -> None:
        self.sign, self.words = sign, words


class Cell(NamedTuple):
    """What came of one round."""

    place: int | None = None
    shared: bool = False
    mark: Mark = Mark.NONE


class Line(NamedTuple):
    rank: int | None  # None once withdrawn
    name: str
    points: float
    wins: float
    cells: Sequence[Cell]
    climbed: int = 0  # places gained in the last round


class Divider(NamedTuple):
    """Those above it go up, or those below it go down."""

    up: bool
    division: int  # to which, counted from 1

    @property
    def words(self) -> Text:
        if self.up:
            return tr(
                "Players above this line go up to division {division}", division=self.division
            )
        return tr("Players below this line go down to division {division}", division=self.division)


class Standings(NamedTuple):
    title: str
    caption: str
    rounds: Sequence[int | None]  # each column's number, or None for the final
    lines: Sequence[Line | Divider]
    crowned: bool = False  # the first line is the champion's

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self.lines) / PAGE))

    def page(self, page: int) -> Sequence[Line | Divider]:
        return self.lines[page * PAGE : (page + 1) * PAGE]

    def draw(self, page: int = 0) -> Canvas:
        lines = self.page(page)
        pitch = min(68, 752 // max(1, min(PAGE, len(self.lines))))
        height = _TOP + pitch * len(lines) + 20
        canvas = theme.headed(self.title, self.caption, height, page, self.pages)
        rounds, small = self.rounds[-_SHOWN_ROUNDS:], Style(LEGIBLE, PALE, "narrow")
        columns = [_LAST_CELL - _CELL * back for back in reversed(range(len(rounds)))]
        room = min(columns, default=_LAST_CELL) - _CELL / 2 - _NAME

        y = HEADING + 24
        if columns:
            canvas.text(tr("Place in round"), (columns[0] - _CELL / 2 - 8, y), small, "right", room)
        for x, number in zip(columns, rounds, strict=True):
            if number:
                canvas.text(str(number), (x, y), small)
            else:
                canvas.stamp(theme.trophy(40), (x, y))
        canvas.text(tr("Wins"), (_WINS, y), small, "right", _WINS - _LAST_CELL - _CELL / 2)
        canvas.text(tr("Points"), (_POINTS, y), small, "right", _POINTS - _WINS - 16)

        for index, line in enumerate(lines):
            y = _TOP + pitch * index + pitch // 2
            if isinstance(line, Divider):
                _draw_divider(canvas, line, y)
                continue
            champion = self.crowned and line.rank == 1
            paper = mix(PAPER, GILT, 0.55 if champion else 0.14 if index % 2 else 0)
            canvas.stamp(_plate(pitch - 3, paper), (WIDTH / 2, y))
            _draw_line(canvas, line, y, room, champion)
            for x, cell in zip(columns, line.cells[-_SHOWN_ROUNDS:], strict=True):
                _draw_cell(canvas, cell, (x, y))
        return canvas

    def key(self, page: int = 0) -> Text:
        """What the signs on a page of the picture mean."""
        lines = [line for line in self.page(page) if isinstance(line, Line)]
        cells = [cell for line in lines for cell in line.cells[-_SHOWN_ROUNDS:]]
        marks = {cell.mark for cell in cells if not cell.place}
        signs = {mark.sign: mark.words for mark in Mark if mark in marks}
        if any(cell.shared for cell in cells):
            signs["="] = tr("tied")
        if any(line.climbed for line in lines):
            signs["▲▼"] = tr("change since the round before")
        return series(layout("`{sign}` {words}", sign=s, words=words) for s, words in signs.items())

    def text(self, page: int = 0) -> str:
        return "\n".join(str(_in_words(line)) for line in self.page(page))


def in_points(points: float) -> Text:
    if isinstance(points, int):
        return trn("{count} point", "{count} points", points)
    # Translators: the number has decimals, as in 10.5.
    return tr("{number} points", number=points)


def _draw_line(canvas: Canvas, line: Line, y: int, room: float, champion: bool) -> None:
    ink = MUTED if line.rank is None else INK
    honoured = line.rank is not None and line.rank <= 3 and line.points > 0
    if champion:
        canvas.stamp(theme.trophy(46), (_RANK, y))
    else:
        if honoured and line.rank:
            canvas.stamp(theme.medal(line.rank, 44), (_RANK, y))
        canvas.text(str(line.rank or "–"), (_RANK, y), Style(LEGIBLE, ink, "narrow"))
    if line.climbed:
        up = line.climbed > 0
        canvas.stamp(_arrow(up, _UP if up else _DOWN), (_ARROW, y))
    name = line.name if line.rank else str(tr("{player} (left)", player=line.name))
    canvas.text(name, (_NAME, y), theme.name_style(name, room, ink, bold=honoured), "left", room)
    wins, points = (layout("{number}", number=number) for number in (line.wins, line.points))
    canvas.text(wins, (_WINS, y), Style(LEGIBLE, MUTED), "right")
    canvas.text(points, (_POINTS, y), Style(LEGIBLE + 4, ink, "bold"), "right")


def _draw_divider(canvas: Canvas, divider: Divider, y: int) -> None:
    colour = lighter(_UP if divider.up else _DOWN, 0.6)
    style, end = Style(LEGIBLE, colour, "narrow"), WIDTH - MARGIN
    canvas.stamp(_arrow(divider.up, colour), (_RANK, y))
    width = canvas.text(divider.words, (_NAME, y), style, "left", end - _NAME - 60)
    canvas.fill(colour, (_NAME + round(width) + 20, y - 2, end, y + 2))


def _draw_cell(canvas: Canvas, cell: Cell, at: tuple[int, int]) -> None:
    if cell.place == 1:
        canvas.stamp(_chip(), at)
    if cell.place:
        place = f"={cell.place}" if cell.shared else str(cell.place)
        canvas.text(place, at, Style(LEGIBLE, INK if cell.place == 1 else MUTED, "narrow"))
    elif cell.mark is Mark.PLAYING:
        canvas.stamp(_hourglass(), at)
    else:
        canvas.text(cell.mark.sign, at, Style(LEGIBLE, MUTED, "narrow"))


def _in_words(line: Line | Divider) -> Text:
    def said(cell: Cell) -> Text:
        if cell.place is None:
            return cell.mark.words
        return (
            tr("{place} (tied)", place=ordinal(cell.place)) if cell.shared else ordinal(cell.place)
        )

    if isinstance(line, Divider):
        return layout("{arrow} {words}", arrow="▲" if line.up else "▼", words=line.words)
    who = f"{line.rank}. {line.name}" if line.rank else tr("{player} (left)", player=line.name)
    total = layout("{who}: {points}.", who=who, points=in_points(line.points))
    places = series(map(said, line.cells))
    return sentences(total, places and tr("Places: {places}", places=places))


@drawn_once
def _plate(height: int, paper: Colour) -> Image:
    pen = Pen(WIDTH - 2 * MARGIN, height)
    pen.box((0, 0, WIDTH - 2 * MARGIN, height), paper, radius=10)
    return pen.finish()


@drawn_once
def _chip() -> Image:
    pen = Pen(52, 40)
    pen.box((1, 1, 51, 39), theme.MEDALS[0], mix(theme.MEDALS[0], INK, 0.3), radius=10)
    return pen.finish()


@drawn_once
def _arrow(up: bool, colour: Colour) -> Image:
    pen = Pen.icon(26)
    with pen.at((50, 50), turn=0 if up else 180):
        pen.polygon([(0, -36), (44, 34), (-44, 34)], colour)
    return pen.finish()


@drawn_once
def _hourglass() -> Image:
    pen = Pen.icon(34)
    pen.path("M26 10 H74 C74 40 54 42 54 50 C54 58 74 60 74 90 H26 C26 60 46 58 46 50 "
             "C46 42 26 40 26 10 Z", stroke=MUTED, width=8)  # fmt: skip
    pen.polygon([(50, 62), (70, 88), (30, 88)], MUTED)
    return pen.finish()
