"""The slow half of drawing: smooth-edged shapes, for sprites and backdrops that are then cached."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from math import ceil, cos, floor, hypot, radians, sin
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.kit.canvas import Align, Box, Writing, place_text
from render.kit.colour import Colour, rgba
from render.kit.geometry import Point, arc, trace
from render.kit.lettering import Style, fitted, layers
from rules.text import Wording

Outline = Sequence[Point]

_OVERSAMPLE = 4
_BAND = 256  # rows oversampled at a time, which bounds the memory that a large shape needs


class Fade(NamedTuple):
    """A fill that changes from the top of its shape to the bottom."""

    top: Colour
    bottom: Colour


Fill = Colour | Fade | None


class Pen:
    """Draws on a new image. Every shape takes `fill`, `stroke` and the stroke's `width`."""

    def __init__(self, width: int, height: int, ground: Colour = "#00000000") -> None:
        self._image = Image.new("RGBA", (width, height), ground)
        self._opaque = rgba(ground)[3] == 255
        self._matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
        self._clip: Image.Image | None = None
        self._blur = 0.0
        self._writing: list[Writing] = []

    @classmethod
    def icon(cls, size: int) -> "Pen":
        """A square sprite of `size` pixels, drawn as if it ran from 0 to 100 each way."""
        pen = cls(size, size)
        pen._matrix = (size / 100, 0.0, 0.0, size / 100, 0.0, 0.0)
        return pen

    def finish(self) -> Image.Image:
        image = self._image.convert("RGB") if self._opaque else self._image
        image.info["writing"] = tuple(self._writing)
        return image

    @contextmanager
    def at(
        self, origin: Point, scale: float = 1, turn: float = 0, mirror: bool = False
    ) -> Iterator[None]:
        """Draw from another origin: scaled, turned clockwise in degrees, or flipped sideways."""
        a, b, c, d, _, _ = outer = self._matrix
        across, down = scale * cos(radians(turn)), scale * sin(radians(turn))
        flip = -1 if mirror else 1
        self._matrix = (
            flip * (a * across + c * down),
            flip * (b * across + d * down),
            c * across - a * down,
            d * across - b * down,
            *self._place(origin),
        )
        yield
        self._matrix = outer

    @contextmanager
    def inside(self, outline: Outline) -> Iterator[None]:
        """Draw only within an outline."""
        outer, whole = self._clip, (0, 0, *self._image.size)
        mask = _coverage([[self._place(point) for point in outline]], None, whole)
        self._clip = ImageChops.multiply(mask, outer) if outer else mask
        yield
        self._clip = outer

    @contextmanager
    def soft(self, blur: float) -> Iterator[None]:
        """Draw blurred, for shadows and glows."""
        outer, self._blur = self._blur, blur * self._scale
        yield
        self._blur = outer

    def path(
        self, svg: str, fill: Fill = None, stroke: Colour | None = None, width: float = 2
    ) -> None:
        """A shape in SVG's path notation. Its parts are joined; none cuts a hole in another."""
        self._draw(trace(svg), fill, stroke, width)

    def polygon(
        self, points: Outline, fill: Fill = None, stroke: Colour | None = None, width: float = 2
    ) -> None:
        self._draw([[*points, points[0]]], fill, stroke, width)

    def line(self, points: Outline, stroke: Colour, width: float = 2) -> None:
        self._draw([points], None, stroke, width)

    def oval(
        self,
        centre: Point,
        radius: float | Point,
        fill: Fill = None,
        stroke: Colour | None = None,
        width: float = 2,
    ) -> None:
        """A circle, or an ellipse if `radius` is a pair."""
        across, down = radius if isinstance(radius, tuple) else (radius, radius)
        ring = [(centre[0] + x * across, centre[1] + y * down) for x, y in arc((0, 0), 1)]
        self._draw([ring], fill, stroke, width)

    def box(
        self,
        edges: tuple[float, float, float, float],
        fill: Fill = None,
        stroke: Colour | None = None,
        width: float = 2,
        radius: float = 0,
    ) -> None:
        """A rectangle by its left, top, right and bottom, with corners rounded to `radius`."""
        left, top, right, bottom = edges
        left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
        corners = [(right, top), (right, bottom), (left, bottom), (left, top)]
        if radius:
            corners = [
                p for i, c in enumerate(corners) for p in arc(c, radius, 90 * i, 90 * i + 90)
            ]
        self.polygon(corners, fill, stroke, width)

    def stamp(self, sprite: Image.Image, at: Point) -> None:
        """Paste a sprite by its centre. It is moved, but never scaled, turned or clipped."""
        x, y = self._place(at)
        corner = round(x - sprite.width / 2), round(y - sprite.height / 2)
        self._image.alpha_composite(sprite.convert("RGBA"), corner)
        self._writing += [writing.moved(*corner) for writing in sprite.info.get("writing", ())]

    def text(
        self,
        text: Wording,
        at: Point,
        style: Style,
        align: Align = "centre",
        room: float | None = None,
    ) -> None:
        """Write one line. It is moved and scaled, but never turned or clipped."""
        text, style = fitted(text, style, room)
        style = style._replace(size=round(style.size * self._scale))
        (x, y), writing = place_text(text, style, self._place(at), align)
        for colour, mask in layers(text, style):
            self._lay(colour, mask, (round(x), round(y)))
        self._writing.append(writing)

    @property
    def _scale(self) -> float:
        return hypot(*self._matrix[:2])

    def _place(self, point: Point) -> Point:
        a, b, c, d, e, f = self._matrix
        return a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f

    def _draw(
        self, outlines: Sequence[Outline], fill: Fill, stroke: Colour | None, width: float
    ) -> None:
        placed = [[self._place(point) for point in outline] for outline in outlines]
        if fill:
            self._paint(placed, fill, None)
        if stroke:
            self._paint(placed, stroke, width * self._scale)

    def _paint(
        self, outlines: Sequence[Outline], paint: Colour | Fade, width: float | None
    ) -> None:
        xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
        reach = (width or 0) / 2 + 3 * self._blur + 1
        left, top = max(0, floor(min(xs) - reach)), max(0, floor(min(ys) - reach))
        right = min(self._image.width, ceil(max(xs) + reach))
        bottom = min(self._image.height, ceil(max(ys) + reach))
        if left >= right or top >= bottom:
            return
        mask = _coverage(outlines, width, (left, top, right, bottom))
        if self._blur:
            mask = mask.filter(ImageFilter.GaussianBlur(self._blur))
        if self._clip:
            mask = ImageChops.multiply(mask, self._clip.crop((left, top, right, bottom)))
        self._lay(paint, mask, (left, top))

    def _lay(self, paint: Colour | Fade, mask: Image.Image, corner: tuple[int, int]) -> None:
        if self._opaque and isinstance(paint, str) and rgba(paint)[3] == 255:
            self._image.paste(paint, corner, mask)  # the common case needs no second image
            return
        layer = _wash(paint, mask.size)
        layer.putalpha(ImageChops.multiply(mask, layer.getchannel("A")))
        self._image.alpha_composite(layer, corner)


def _wash(paint: Colour | Fade, size: tuple[int, int]) -> Image.Image:
    if isinstance(paint, str):
        return Image.new("RGBA", size, paint)
    top, bottom = (Image.new("RGBA", (1, size[1]), colour) for colour in paint)
    column = Image.composite(bottom, top, Image.linear_gradient("L").resize(top.size))
    return column.resize(size, Image.Resampling.NEAREST)


def _coverage(outlines: Sequence[Outline], width: float | None, box: Box) -> Image.Image:
    """How much of each pixel in `box` the outlines cover: filled, or stroked `width` wide."""
    left, top, right, bottom = box
    mask = Image.new("L", (right - left, bottom - top))
    for start in range(top, bottom, _BAND):
        band = Image.new("L", (mask.width * _OVERSAMPLE, min(_BAND, bottom - start) * _OVERSAMPLE))
        draw = ImageDraw.Draw(band)
        for outline in outlines:
            # Rounded here, because Pillow would round a point above the band the other way.
            points = [
                (floor((x - left) * _OVERSAMPLE), floor((y - start) * _OVERSAMPLE))
                for x, y in outline
            ]
            if width is not None:
                _stroke(draw, points, width * _OVERSAMPLE)
            elif len(points) > 2:
                draw.polygon(points, 255)
        mask.paste(band.reduce(_OVERSAMPLE), (0, start - top))
    return mask


def _stroke(draw: ImageDraw.ImageDraw, points: Outline, width: float) -> None:
    for segment in pairwise(points):
        draw.line(segment, 255, max(1, round(width)))
    for point in points:
        draw.circle(point, max(0, width - 1) / 2, 255)
