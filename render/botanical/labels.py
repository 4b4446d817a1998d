"""Labels on the garden. One with no room on its own place stands aside, on a line."""

from collections.abc import Sequence
from itertools import product
from math import ceil, dist, hypot
from typing import NamedTuple

from PIL import ImageDraw

from render.botanical.icons import plate
from render.botanical.ornament import BORDER
from render.botanical.palette import HEDGE
from render.botanical.plot import Frame
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK
from render.kit.geometry import Point
from render.kit.lettering import Style, measure
from render.kit.tokens import OFFERED

Edges = tuple[float, float, float, float]

# Nearest first, and upwards before downwards, where there is usually sky.
_SHIFTS = sorted(
    product(range(-400, 401, 16), range(-256, 257, 16)), key=lambda by: hypot(by[0], by[1] + 6)
)


class Label(NamedTuple):
    at: Point
    name: str
    points: str = ""  # written beneath
    size: int = LEGIBLE

    @property
    def style(self) -> Style:
        return Style(self.size, INK, "narrow")

    @property
    def line(self) -> tuple[int, int]:
        """The width and height of one line's plate. Widths go in steps, so that few are kept."""
        return max(self.size + 8, 4 * ceil(measure(self.name, self.style) / 4) + 12), self.size + 8

    def edges(self, centre: Point) -> Edges:
        (x, y), (width, height) = centre, self.line
        reach = height if self.points else height / 2
        return x - width / 2, y - reach, x + width / 2, y + reach


def draw_labels(canvas: Canvas, frame: Frame, labels: Sequence[Label]) -> None:
    places = list(zip(labels, _arranged(frame, labels), strict=True))
    lines = ImageDraw.Draw(canvas.image)
    for label, centre in places:
        if dist(label.at, centre):
            for colour, width in ((INK, 5), (OFFERED, 3)):
                lines.line([canvas.pixel(label.at), canvas.pixel(centre)], colour, width)
            canvas.stamp(plate(22, 22, OFFERED, INK, 9), label.at)
    for label, (x, y) in places:
        width, height = label.line
        if label.points:
            canvas.stamp(plate(width, height + 2, HEDGE, INK, 10), (x, y + height / 2 - 1))
            canvas.text(label.points, (x, y + height / 2), label.style._replace(colour=OFFERED))
            y -= height / 2
        canvas.stamp(plate(width + 2, height + 2, OFFERED, INK, 10), (x, y))
        canvas.text(label.name, (x, y), label.style)


def _arranged(frame: Frame, labels: Sequence[Label]) -> list[Point]:
    """The nearest place for each that covers neither another label nor another's spot."""
    dots = [(x - 8, y - 8, x + 8, y + 8) for x, y in (label.at for label in labels)]
    taken: list[Edges] = []
    centres = []
    for number, label in enumerate(labels):
        obstacles = [*taken, *dots[:number], *dots[number + 1 :]]
        places = ((label.at[0] + across, label.at[1] + down) for across, down in _SHIFTS)
        free = (place for place in places if _is_free(label.edges(place), frame, obstacles))
        centres.append(next(free, label.at))
        taken.append(label.edges(centres[-1]))
    return centres


def _is_free(edges: Edges, frame: Frame, obstacles: Sequence[Edges]) -> bool:
    left, top, right, bottom = edges
    if left < BORDER or right > WIDTH - BORDER:
        return False
    if top < frame.floor - frame.height or bottom > frame.floor:
        return False
    return all(right <= o[0] or o[2] <= left or bottom <= o[1] or o[3] <= top for o in obstacles)
