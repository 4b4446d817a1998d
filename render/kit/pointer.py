"""Pointing at parts of a finished picture: they are ringed, and all else is dimmed."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.kit.canvas import Box, Canvas
from render.kit.pen import Pen

_SHADE, _DEPTH = "#14100c", 80  # of 255, so that the rest can still be read
_RING, _EDGE = "#ffd83d", "#14100c"


def pointing_at(canvas: Canvas, parts: Sequence[Box]) -> Canvas:
    """The edges of each part are in percent of the picture's width and height."""
    if not parts:
        return canvas
    image = canvas.image
    across, down = image.width / 100, image.height / 100
    shade, pen = Image.new("L", image.size, _DEPTH), Pen(*image.size)
    for left, top, right, bottom in parts:
        edges = (
            max(left * across, across),
            max(top * down, across),
            min(right * across, image.width - across),
            min(bottom * down, image.height - across),
        )
        ImageDraw.Draw(shade).rounded_rectangle(edges, 2 * across, 0)
        pen.box(edges, stroke=_EDGE, width=1.6 * across, radius=2 * across)
        pen.box(edges, stroke=_RING, width=0.9 * across, radius=2 * across)
    image.paste(_SHADE, mask=shade)
    image.paste(rings := pen.finish(), mask=rings)
    return canvas
