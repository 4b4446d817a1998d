"""A knockout's bracket. The last rounds are a tree, and larger ones are pages of tables."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from PIL.Image import Image

from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, darker, mix
from render.kit.geometry import star
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.league import theme
from render.league.theme import BAIZE, GILT, HEADING, MARGIN, MUTED, PALE, PAPER
from rules.text import Text, Wording, layout, series, tr, trn

_ABREAST = 3
_TOP, _ROOM = HEADING + 52, 756  # for the tables
_ROW, _GAP, _TAB = 42, 10, 48


class Seat(NamedTuple):
    name: str = ""  # empty until it is known who
    score: str = ""
    through: bool = False  # goes on, or is the champion
    out: bool = False


class Box(NamedTuple):
    """A table, or a bye."""

    number: int | None  # None for a bye
    seats: Sequence[Seat]
    fed_by: Sequence[int] = ()  # which boxes of the round before send it their winners


class Stage(NamedTuple):
    name: Wording
    boxes: Sequence[Box]
    final: bool = False


class _Page(NamedTuple):
    columns: Sequence[Stage]
    tree: bool


class Bracket(NamedTuple):
    title: str
    caption: str
    stages: Sequence[Stage]  # every round to the final, drawn or not
    current: int  # the one that is being played, or the last

    @property
    def pages(self) -> int:
        return len(self._pages())

    def draw(self, page: int = 0) -> Canvas:
        columns, tree = self._pages()[page]
        tall = max(180, *(_height(column.boxes) for column in columns))
        canvas = theme.headed(self.title, self.caption, _TOP + tall + 16, page, self.pages)
        abreast, gap = (len(columns), 56) if tree else (_ABREAST, 18)
        width = min(640, (WIDTH - 2 * MARGIN - gap * (abreast - 1)) // abreast)
        left = (WIDTH - abreast * width - (abreast - 1) * gap) // 2
        before: list[float] = []
        for index, column in enumerate(columns):
            x = left + index * (width + gap)
            if tree or index == 0:
                canvas.text(
                    column.name, (x, HEADING + 24), Style(LEGIBLE, PALE, "bold"), "left", width
                )
            middles = _middles(column.boxes, before, tall if tree else _height(column.boxes))
            for box, middle in zip(column.boxes, middles, strict=True):
                if before:
                    _join(canvas, [before[source] for source in box.fed_by], middle, x - gap, x)
                _draw_box(canvas, box, x, middle, width, column.final)
            before = middles if tree else []
        return canvas

    def key(self, page: int = 0) -> Text:
        """What the signs on a page of the picture mean."""
        boxes = [
            box
            for column in self._pages()[page].columns
            if not column.final
            for box in column.boxes
        ]
        signs = {
            "›": tr("goes on")
            if any(seat.through for box in boxes for seat in box.seats)
            else None,
            "+": tr("free round") if any(box.number is None for box in boxes) else None,
        }
        return series(layout("`{sign}` {words}", sign=s, words=w) for s, w in signs.items() if w)

    def text(self, page: int = 0) -> str:
        lines: list[str] = []
        heading: Wording = ""
        for column in self._pages()[page].columns:
            if column.name != heading:
                lines.append(f"{(heading := column.name)}:")
            lines += [_in_words(box, column.final) for box in column.boxes]
        return "\n".join(lines)

    def _pages(self) -> list[_Page]:
        """What is being played comes first, then earlier rounds, the latest first."""
        first = len(self.stages)
        while first > max(0, len(self.stages) - _ABREAST):
            if _height(self.stages[first - 1].boxes) > _ROOM:
                break
            first -= 1
        tree = [_Page(self.stages[first:], tree=True)] if self.current >= first else []
        earlier = self.stages[: min(first, self.current + 1)]
        return tree + [page for stage in reversed(earlier) for page in _sheets(stage)]


def _sheets(stage: Stage) -> list[_Page]:
    """A large round, cut into columns of about one length."""
    most = (_ROOM + _GAP) // (max(_height([box]) for box in stage.boxes) + _GAP)
    pages = -(-len(stage.boxes) // (most * _ABREAST))
    each = -(-len(stage.boxes) // (pages * _ABREAST))
    columns = [
        Stage(stage.name, stage.boxes[i : i + each]) for i in range(0, len(stage.boxes), each)
    ]
    return [_Page(columns[i : i + _ABREAST], False) for i in range(0, len(columns), _ABREAST)]


def _height(boxes: Sequence[Box]) -> int:
    return sum(_ROW * len(box.seats) + _GAP for box in boxes) - _GAP


def _middles(boxes: Sequence[Box], before: Sequence[float], room: int) -> list[float]:
    """Each box level with those that feed it, as nearly as its neighbours allow."""
    middles: list[float] = []
    top = _TOP if before else _TOP + (room - _height(boxes)) / 2
    for index, box in enumerate(boxes):
        height = _height([box])
        if before and box.fed_by:
            wanted = fmean(before[source] for source in box.fed_by) - height / 2
            top = max(top, min(wanted, _TOP + room - _height(boxes[index:])))
        middles.append(top + height / 2)
        top += height + _GAP
    return middles


def _join(canvas: Canvas, sources: Sequence[float], target: float, left: int, right: int) -> None:
    if not sources:
        return
    spine = (left + right) // 2
    for y in map(round, sources):
        canvas.fill(GILT, (left, y - 2, spine, y + 2))
    top, bottom = round(min(*sources, target)), round(max(*sources, target))
    canvas.fill(GILT, (spine - 2, top - 2, spine + 2, bottom + 2))
    canvas.fill(GILT, (spine, round(target) - 2, right, round(target) + 2))


def _draw_box(canvas: Canvas, box: Box, left: int, middle: float, width: int, final: bool) -> None:
    top = middle - _height([box]) / 2
    canvas.paste(_plate(width, tuple(seat.through for seat in box.seats)), (left, top))
    if final:
        canvas.stamp(theme.trophy(_TAB - 4), (left + _TAB / 2, middle))
    else:
        canvas.text(
            str(box.number or "+"), (left + _TAB / 2, middle), Style(LEGIBLE, GILT, "narrow")
        )
    for row, seat in enumerate(box.seats):
        y, ink = top + _ROW * (row + 0.5), MUTED if seat.out else INK
        start, end = left + _TAB + 10, left + width - 10.0
        if seat.score:
            end -= canvas.text(seat.score, (end, y), Style(LEGIBLE, ink, "narrow"), "right") + 10
        if seat.through:
            canvas.stamp(_mark(final), (end - 12, y))
            end -= 28
        if not seat.name:
            canvas.text(
                tr("not known yet"),
                (start, y),
                Style(LEGIBLE, mix(MUTED, PAPER, 0.3)),
                "left",
                end - start,
            )
        else:
            style = theme.name_style(seat.name, end - start, ink, bold=seat.through)
            canvas.text(seat.name, (start, y), style, "left", end - start)


def _in_words(box: Box, final: bool) -> str:
    def said(seat: Seat) -> str:
        words = f"{seat.name} {seat.score}".rstrip()
        fate = tr("champion") if final else tr("goes on")
        return f"{words} ({fate})" if seat.through else words

    known: list[Wording] = [said(seat) for seat in box.seats if seat.name]
    if unknown := len(box.seats) - len(known):
        known.append(trn("{count} player not known yet", "{count} players not known yet", unknown))
    label = tr("Table {table}", table=box.number) if box.number else tr("Free round")
    return f"{label}: {series(known)}"


@drawn_once
def _plate(width: int, through: tuple[bool, ...]) -> Image:
    height = _ROW * len(through)
    pen = Pen(width, height)
    edges = (1, 1, width - 1, height - 1)
    pen.box(edges, darker(BAIZE, 0.4), radius=8)
    for row, lit in enumerate(through):
        paper = mix(PAPER, GILT, 0.55 if lit else 0.14 if row % 2 else 0)
        pen.box((_TAB, max(2, _ROW * row), width - 2, min(height - 2, _ROW * (row + 1))), paper)
    pen.box(edges, stroke=GILT, width=2.5, radius=8)
    return pen.finish()


@drawn_once
def _mark(champion: bool) -> Image:
    pen = Pen.icon(28)
    if champion:
        pen.polygon(star((50, 54), 50, 22, 5), INK)
    else:
        pen.line([(32, 18), (68, 50), (32, 82)], INK, 17)
    return pen.finish()
