"""The chart of a review: how a match was likely to end, as it went on."""

from collections.abc import Sequence
from math import ceil, floor

from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, darker, faint
from render.kit.geometry import Point
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import SEAT_COLOURS, seat_token
from rules.contract import Seat

_LEFT, _TOP, _RIGHT, _BOTTOM = 130, 130, WIDTH - 50, 590
_PAPER = "#fbf5e6"
_KEY_TOP, _KEY_ROW, _KEY_COLUMNS = _BOTTOM + 112, 60, 3
_MARK = 29  # its radius


def prospects_chart(
    moments: Sequence[Sequence[float]], names: Sequence[str], marks: Sequence[tuple[int, Seat]] = ()
) -> Canvas:
    """Each moment has every seat's chance in percent, or else only the table's likely total.

    `marks` are numbered from 1. Each is a moment, and the seat on whose line it stands.
    """
    rivals = len(moments[0]) > 1
    levels = range(0, 101, 25) if rivals else _levels([total for (total,) in moments])
    rows = ceil(len(names) / _KEY_COLUMNS) if rivals else 0
    pen = Pen(WIDTH, _KEY_TOP + _KEY_ROW * rows - 15, _PAPER)

    def height(value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - levels[0]) / (levels[-1] - levels[0])

    title = "Estimated chance of winning" if rivals else "Estimated final total"
    pen.text(title, (_LEFT, 56), Style(48, face="display"), "left")
    for level in levels:
        pen.line([(_LEFT, height(level)), (_RIGHT, height(level))], faint(INK, 0.15))
        label = f"{level}%" if rivals else str(level)
        pen.text(label, (_LEFT - 16, height(level)), Style(LEGIBLE), "right")
    pen.text("Start", (_LEFT, _BOTTOM + 48), Style(LEGIBLE), "left")
    pen.text("End", (_RIGHT, _BOTTOM + 48), Style(LEGIBLE), "right")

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
    _number(pen, [lines[seat if rivals else 0][moment] for moment, seat in marks])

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


def _number(pen: Pen, points: Sequence[Point]) -> None:
    """A flag by each point, on the side that has room, and moved along if another is in its way."""
    beside: float = _LEFT - _MARK
    for number, (x, y) in enumerate(points, 1):
        last = _RIGHT - (2 * _MARK + 6) * (len(points) - number)
        beside = min(max(x, beside + 2 * _MARK + 6), last)
        flag = beside, y - 85 if y > _TOP + 110 else y + 85
        pen.line([(x, y), flag], INK, 4)
        pen.oval((x, y), 9, INK, _PAPER, 3)
        pen.oval(flag, _MARK, INK, _PAPER, 4)
        pen.text(str(number), flag, Style(LEGIBLE + 4, _PAPER, face="bold"))
