"""Scores and ratings over time."""

from collections.abc import Sequence
from math import ceil, floor

from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, darker, faint
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import SEAT_COLOURS, seat_token
from rules.text import Text, Wording, tr, trn

_HEIGHT = 700
_LEFT, _TOP, _RIGHT, _BOTTOM = 100, 120, 830, 650
_ROW = 56
_TITLE, _TITLE_ROOM = Style(48, face="display"), WIDTH - 160
_PAPER, _COURSE = "#fbf5e6", "#8a4b2d"


def score_chart(scores: Sequence[Sequence[int]], names: Sequence[str]) -> Canvas:
    """A line for each seat through `scores`, which holds every seat's score at each moment."""
    least, most = min(map(min, scores)), max(map(max, scores))
    step = next((s for s in (1, 2, 5, 10, 20, 50, 100) if most - least <= 7 * s), 500)
    low, high = step * floor(least / step), step * max(1, ceil(most / step))

    def height(score: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (score - low) / (high - low)

    pen = Pen(WIDTH, _HEIGHT, _PAPER)
    pen.text(tr("How the scores grew"), (_LEFT, 56), _TITLE, "left", _TITLE_ROOM)
    for level in range(low, high + 1, step):
        pen.line([(_LEFT, height(level)), (_RIGHT, height(level))], faint(INK, 0.15))
        pen.text(str(level), (_LEFT - 16, height(level)), Style(28), "right")

    leaders_first = sorted(range(len(names)), key=lambda seat: -scores[-1][seat])
    rows = _spread([height(scores[-1][seat]) for seat in leaders_first])
    stride = (_RIGHT - _LEFT) / max(1, len(scores) - 1)
    for seat, row in reversed(list(zip(leaders_first, rows, strict=True))):
        line = [(_LEFT + stride * moment, height(all_[seat])) for moment, all_ in enumerate(scores)]
        pen.line([line[-1], (_RIGHT + 50, row)], faint(INK, 0.4))
        pen.line(line, darker(SEAT_COLOURS[seat], 0.55), 9)
        pen.line(line, SEAT_COLOURS[seat], 5)
        # Tokens along each line tell the seats apart without colour.
        for share in (0.3, 0.65):
            pen.stamp(seat_token(seat, 34), line[round((share + 0.05 * seat) * (len(line) - 1))])

    canvas = Canvas(pen.finish())
    for seat, row in zip(leaders_first, rows, strict=True):
        canvas.stamp(seat_token(seat, 46), (_RIGHT + 56, row))
        canvas.text(names[seat], (_RIGHT + 88, row), Style(30), "left", room=185)
        canvas.text(str(scores[-1][seat]), (WIDTH - 24, row), Style(32, face="bold"), "right")
    return canvas


def _spread(heights: Sequence[float]) -> list[float]:
    """Top-to-bottom heights, moved apart just enough for a label each."""
    rows: list[float] = []
    for place, wanted in enumerate(heights):
        lowest = _BOTTOM - _ROW * (len(heights) - 1 - place)
        rows.append(min(max(wanted, rows[-1] + _ROW if rows else 0), lowest))
    return rows


def rating_chart(ratings: Sequence[int], title: Wording) -> Canvas:
    """One player's rating, from match to match."""
    right, bottom = WIDTH - 150, 520
    step = next((s for s in (10, 20, 50, 100, 200) if max(ratings) - min(ratings) <= 4 * s), 500)
    low = step * floor(min(ratings) / step)
    high = max(low + step, step * ceil(max(ratings) / step))

    def height(rating: int) -> float:
        return bottom - (bottom - _TOP) * (rating - low) / (high - low)

    pen = Pen(WIDTH, bottom + 80, _PAPER)
    pen.text(title, (130, 56), _TITLE, "left", _TITLE_ROOM)
    for level in range(low, high + 1, step):
        pen.line([(130, height(level)), (right, height(level))], faint(INK, 0.15))
        pen.text(str(level), (114, height(level)), Style(LEGIBLE), "right")
    stride = (right - 130) / max(1, len(ratings) - 1)
    line = [(130 + stride * place, height(rating)) for place, rating in enumerate(ratings)]
    pen.polygon([*line, (line[-1][0], bottom), (130, bottom)], faint(_COURSE, 0.14))
    pen.line(line, _COURSE, 7)
    for x, y in line if len(line) <= 30 else line[-1:]:
        pen.oval((x, y), 10, _COURSE, _PAPER)
    pen.text(str(ratings[-1]), (right + 22, line[-1][1]), Style(42, face="bold"), "left")
    span = rating_span(len(ratings) - 1)
    pen.text(span, ((130 + right) / 2, bottom + 44), Style(LEGIBLE), room=right - 130)
    return Canvas(pen.finish())


def rating_span(matches: int) -> Text:
    return trn("Over {count} rated match", "Over the last {count} rated matches", matches)
