"""Words that take a few lines."""

from render.kit.canvas import Canvas
from render.kit.geometry import Point
from render.kit.lettering import Style, wrapped
from rules.text import Wording, layout


def draw_paragraph(
    canvas: Canvas, words: Wording, centre: Point, style: Style, room: int, most: int
) -> None:
    """In at most so many lines, which are condensed if they must hold more than fits."""
    width = room
    while len(lines := wrapped(words, style, width)) > most:
        width += room // 10
    for number, line in enumerate(lines):
        y = centre[1] + (number - (len(lines) - 1) / 2) * max(style.size, 34)
        canvas.text(layout("{line}", line=line), (centre[0], y), style, room=room)
