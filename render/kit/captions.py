"""A name under an icon that says the same."""

from render.kit.canvas import SMALLEST_TEXT, Canvas
from render.kit.geometry import Point
from render.kit.lettering import Style, measure
from rules.text import Text


def caption(canvas: Canvas, name: Text, at: Point, style: Style, room: float) -> None:
    """As large as fits. Half a word would only puzzle, so one that cannot fit is left out."""
    size = min(style.size, int(style.size * (room - 2) / measure(name, style)))
    if size >= SMALLEST_TEXT:
        canvas.text(name, at, style._replace(size=size), room=room)
