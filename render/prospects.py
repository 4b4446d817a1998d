"""The chart of a review: how a match was likely to end, as it went on."""

from collections.abc import Sequence
from math import ceil, floor

from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, darker, faint
from render.kit.geometry import Point
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import SEAT_COLOURS, seat_token
from rules.coaching.chart import Measure, Swing
from rules.text import percent, tr, trc

_LEFT, _TOP, _RIGHT, _BOTTOM = 130, 130, WIDTH - 50, 590
_PAPER = "#fbf5e6"
_KEY_TOP, _KEY_ROW, _KEY_COLUMNS = _BOTTOM + 112, 60, 3
_MARK = 29  # its radius
_TITLES = {
    Measure.CHANCES: tr("Estimated chance of winning"),
    Measure.TOTAL: tr("Estimated final score"),
    Measure.SCORES: tr("Scores"),
}


def prospects_chart(
    measure: Measure,
    moments: Sequence[Sequence[float]],
    names: Sequence[str],
    mistakes: Sequence[Swing] = (),
    luck: Sequence[Swing] = (),
) -> Canvas:
    """A moment has the height of each line. Mistakes are numbered from 1, and luck has a die."""
    rivals, chances = measure is not Measure.TOTAL, measure is Measure.CHANCES
    levels = range(0, 101, 25) if chances else _levels([n for each in moments for n in each])
    rows = ceil(len(names) / _KEY_COLUMNS) if rivals else 0
    pen = Pen(WIDTH, _KEY_TOP + _KEY_ROW * rows - 15, _PAPER)

    def height(value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - levels[0]) / (levels[-1] - levels[0])

    pen.text(_TITLES[measure], (_LEFT, 56), Style(48, face="display"), "left", _RIGHT - _LEFT)
    for level in levels:
        pen.line([(_LEFT, height(level)), (_RIGHT, height(level))], faint(INK, 0.15))
        label = percent(level / 100) if chances else str(level)
        pen.text(label, (_LEFT - 16, height(level)), Style(LEGIBLE), "right")
    pen.text(trc("chart", "Start"), (_LEFT, _BOTTOM + 48), Style(LEGIBLE), "left", 400)
    pen.text(trc("chart", "End"), (_RIGHT, _BOTTOM + 48), Style(LEGIBLE), "right", 400)

    stride = (_RIGHT - _LEFT) / max(1, len(moments) - 1)
    lines = [
        [(_LEFT + stride * moment, height(value)) for moment, value in enumerate(course)]
        for course in zip(*moments, strict=True)
    ]
    for seat, line in enumerate(lines):
        pen.line(line, darker(SEAT_COLOURS[seat], 0.55), 9)
        pen.line(line, SEAT_COLOURS[seat], 5)
    # Tokens along each line tell the seats apart without colour.
    for seat, line in enumerate(lines if rivals else []):
        for share in (0.2, 0.6):
            pen.stamp(seat_token(seat, 42), line[round((share + 0.06 * seat) * (len(line) - 1))])

    def stretch(swing: Swing) -> list[Point]:
        """A score does not show what a turn gave away, so there a mark is only a time."""
        ends = lines[swing.seat if rivals else 0][swing.moment : swing.moment + 2]
        return [(x, _BOTTOM) for x, _ in ends] if measure is Measure.SCORES else ends

    numbered = [(stretch(swing), number) for number, swing in enumerate(mistakes, 1)]
    _flag(pen, sorted([*numbered, *((stretch(swing), 0) for swing in luck)]))

    canvas, column = Canvas(pen.finish()), (WIDTH - 60) // _KEY_COLUMNS
    for seat, name in enumerate(names if rivals else []):
        down, across = divmod(seat, _KEY_COLUMNS)
        x, y = 70 + column * across, _KEY_TOP + _KEY_ROW * down
        canvas.stamp(seat_token(seat, 46), (x, y))
        canvas.text(name, (x + 36, y), Style(LEGIBLE + 2), "left", room=column - 75)
    return canvas


def _levels(totals: Sequence[float]) -> range:
    step = next((s for s in (2, 5, 10, 20, 50) if max(totals) - min(totals) <= 4 * s), 100)
    low = step * floor(min(totals) / step)
    return range(low, max(low + step, step * ceil(max(totals) / step)) + 1, step)


def _flag(pen: Pen, marks: Sequence[tuple[Sequence[Point], int]]) -> None:
    """A number, or for 0 a die, by each stretch: on the side that has room, and clear of others."""
    beside: float = _LEFT - _MARK
    for place, (stretch, number) in enumerate(marks, 1):
        x, y = stretch[0]
        last = _RIGHT - (2 * _MARK + 6) * (len(marks) - place)
        beside = min(max(x, beside + 2 * _MARK + 6), last)
        top, bottom = min(y for _, y in stretch), max(y for _, y in stretch)
        flag = beside, top - 75 if top > _TOP + 60 else min(bottom + 75, _BOTTOM - _MARK)
        pen.line([(x, y), flag], faint(INK, 0.6), 3)
        if number:
            pen.line(stretch, INK, 12)
            pen.oval(flag, _MARK, INK, _PAPER, 4)
            pen.text(str(number), flag, Style(LEGIBLE + 4, _PAPER, face="bold"))
        else:
            _die(pen, flag)
        for end in stretch:
            pen.oval(end, 8, INK if number else _PAPER, _PAPER if number else INK, 3)


def _die(pen: Pen, centre: Point) -> None:
    x, y, half = *centre, _MARK - 4
    pen.box((x - half, y - half, x + half, y + half), "#ffffff", INK, 4, radius=9)
    for across, down in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
        pen.oval((x + 12 * across, y + 12 * down), 4.5, INK)
