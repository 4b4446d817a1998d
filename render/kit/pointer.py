"""Pointing at parts of a finished picture: they are ringed, and all else is dimmed."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from PIL import Image, ImageDraw

from render.kit.canvas import Canvas
from render.kit.pen import Pen

_SHADE, _DEPTH = "#14100c", 80  # of 255, so that the rest can still be read
_RING, _EDGE = "#ffd83d", "#14100c"


def pointing_at(canvas: Canvas, parts: Sequence[str]) -> Canvas:
    """Each part has one ring: round a region, or several joined by `+`. `*` is any letters."""
    if not parts:
        return canvas
    image = canvas.image
    across = image.width / 100
    shade, pen = Image.new("L", image.size, _DEPTH), Pen(*image.size)
    for part in parts:
        left, top, right, bottom = around(canvas, part)
        edges = (
            max(left - across, across),
            max(top - across, across),
            min(right + across, image.width - across),
            min(bottom + across, image.height - across),
        )
        ImageDraw.Draw(shade).rounded_rectangle(edges, 2 * across, 0)
        pen.box(edges, stroke=_EDGE, width=1.6 * across, radius=2 * across)
        pen.box(edges, stroke=_RING, width=0.9 * across, radius=2 * across)
    image.paste(_SHADE, mask=shade)
    image.paste(rings := pen.finish(), mask=rings)
    return canvas


def around(canvas: Canvas, part: str) -> tuple[float, float, float, float]:
    boxes = [
        region.box
        for name in part.split("+")
        for region in canvas.regions
        if fnmatchcase(region.name, name.strip())
    ]
    if not boxes:
        raise LookupError(f"The picture has no region {part}")
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
