"""The quick half of drawing: pasting finished sprites and text onto a copy of a backdrop."""

from collections.abc import Callable
from math import ceil
from typing import Any, Literal, NamedTuple, Self

from PIL.Image import Image, Resampling, new

from render.kit.cache import Stored, drawn_once
from render.kit.colour import Colour, rgba
from render.kit.encoding import jpeg, packed, paletted, png
from render.kit.geometry import Point
from render.kit.lettering import Style, fitted, layers, margin, measure
from rules.text import Wording

Box = tuple[int, int, int, int]  # left, top, right, bottom
Align = Literal["left", "centre", "right"]

WIDTH = 1200
SMALLEST_TEXT = WIDTH // 60

# An inline picture is one in a post or a panel. A phone shows it 320 pixels wide.
INLINE_WIDTH = 720
TALLEST_INLINE = WIDTH * 4 // 5
LEGIBLE = ceil(WIDTH * 9 / 320)  # the least for text in an inline picture of the full width

_BAND = 128  # rows

_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Writing(NamedTuple):
    """Where some text went, so that tests can find any that is tiny, clipped or overlapping."""

    text: str
    size: int
    box: tuple[float, float, float, float]
    fine: bool = False

    def moved(self, across: float, down: float) -> "Writing":
        left, top, right, bottom = self.box
        return self._replace(box=(left + across, top + down, right + across, bottom + down))


class Region(NamedTuple):
    """A thing in a picture, to be tapped, explained or ringed. Several may share a name."""

    name: str  # as a choice's `spot` or `targets` give it
    box: tuple[float, float, float, float]
    about: Wording  # what it is and does, as it stands now


def place_text(text: str, style: Style, at: Point, align: Align) -> tuple[Point, Writing]:
    """The top left corner for the masks of a line whose capitals are centred on `at`'s height."""
    width = measure(text, style)
    left, middle = at[0] - width * _SHIFT[align], at[1]
    box = left, middle - 0.36 * style.size, left + width, middle + 0.36 * style.size
    corner = left - margin(style), middle - 0.8 * style.size
    return corner, Writing(text, style.size, box, style.fine)


class Canvas:
    """Places and sizes are always those of the full-sized board, whatever part of it is shown."""

    def __init__(self, backdrop: Image) -> None:
        self.image = backdrop.convert("RGB")
        self.window: Box = (0, 0, *backdrop.size)
        self.scale = 1.0
        self.writing: list[Writing] = list(backdrop.info.get("writing", ()))
        self.inscriptions: list[Writing] = []  # the text on its sprites
        self.regions: list[Region] = []

    @classmethod
    def on(cls, image: Image) -> Self:
        """It draws on that very image, which saves copying a new one."""
        canvas = cls(new("RGB", (0, 0)))
        canvas.image, canvas.window = image, (0, 0, *image.size)
        canvas.writing = list(image.info.get("writing", ()))
        return canvas

    @classmethod
    def inline(cls, ground: Image | Colour, window: Box, width: int = INLINE_WIDTH) -> Self:
        """A window on a backdrop or a plain colour, drawn small from the start, which is quick."""
        left, top, right, bottom = window
        scale = width / (right - left)
        canvas = cls(new("RGB", (0, 0)))
        canvas.window, canvas.scale = window, scale
        size = width, int((bottom - top) * scale)
        if isinstance(ground, str):
            canvas.image = new("RGB", size, ground)
        else:
            canvas.image = _seen_through(window, ground, size).convert("RGB")
            canvas.writing = [w for w in ground.info.get("writing", ()) if canvas.shows(w.box)]
        return canvas

    def encoded(self) -> tuple[str, bytes]:
        """A file's suffix and its contents."""
        if self.image.width == INLINE_WIDTH:
            return "jpg", jpeg(self.image)
        return "png", png(self.image)

    def shows(self, box: tuple[float, float, float, float]) -> bool:
        """Whether all of a box is within the window."""
        left, top, right, bottom = self.window
        return left <= box[0] and top <= box[1] and box[2] <= right and box[3] <= bottom

    def pixel(self, point: Point) -> tuple[int, int]:
        """Where a point falls in `image`."""
        left, top, _, _ = self.window
        return round((point[0] - left) * self.scale), round((point[1] - top) * self.scale)

    def region(self, name: str, box: tuple[float, float, float, float], about: Wording) -> None:
        """Name what is drawn in a box. It is kept in the image's pixels, as far as it is shown."""
        (left, top), (right, bottom) = self.pixel(box[:2]), self.pixel(box[2:])
        width, height = self.image.size
        shown = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
        if 2 * (shown[2] - shown[0]) >= right - left and 2 * (shown[3] - shown[1]) >= bottom - top:
            self.regions.append(Region(name, shown, about))

    def piece(self, sprite: Image, at: Point, name: str, about: Wording) -> None:
        """Stamp a sprite that is a region too."""
        self.stamp(sprite, at)
        across, down = sprite.width / 2, sprite.height / 2
        self.region(name, (at[0] - across, at[1] - down, at[0] + across, at[1] + down), about)

    def embed(self, other: "Canvas", corner: Point) -> None:
        """Paste another picture pixel for pixel, and take over its regions."""
        x, y = self.pixel(corner)
        self.image.paste(other.image, (x, y))
        for name, (left, top, right, bottom), about in other.regions:
            self.regions.append(Region(name, (left + x, top + y, right + x, bottom + y), about))
        for writing in (*other.writing, *other.inscriptions):
            size = round(writing.size * other.scale / self.scale)
            self.inscriptions.append(writing._replace(size=size))

    def fill(self, colour: Colour, box: Box) -> None:
        self.image.paste(colour, (*self.pixel(box[:2]), *self.pixel(box[2:])))

    def stencil(self, colour: Colour, mask: Image, corner: Point) -> None:
        self._through(shrunk(mask, self.scale), rgba(colour), corner)

    def stamp(self, sprite: Image, at: Point) -> None:
        """Paste a sprite by its centre."""
        self.paste(sprite, (at[0] - sprite.width / 2, at[1] - sprite.height / 2))

    def paste(self, sprite: Image, corner: Point) -> None:
        """Paste a sprite by its top left corner. One with no transparency is much quicker."""
        self.inscriptions += sprite.info.get("writing", ())
        if self._misses(corner, sprite.size):
            return
        sprite = shrunk(sprite, self.scale)
        if sprite.mode == "P" and sprite.has_transparency_data:
            sprite = sprite.convert("RGBA")
        if sprite.mode == "RGBA":
            self._through(sprite, sprite.im, corner)
        else:
            self.image.paste(sprite, self.pixel(corner))

    def text(
        self,
        text: Wording,
        at: Point,
        style: Style,
        align: Align = "centre",
        room: float | None = None,
    ) -> float:
        """Write one line, fitted into `room` if that is given, and return its width."""
        text, style = fitted(text, style, room)
        corner, writing = place_text(text, style, at, align)
        width = writing.box[2] - writing.box[0]
        if not self._misses(corner, (width + style.size, 2 * style.size)):
            for colour, mask in layers(text, style, self.scale):
                self._through(mask, rgba(colour), corner)
        self.writing.append(writing)
        return width

    def _through(self, mask: Image, paint: Any, corner: Point) -> None:
        """As `Image.paste`, whose checks take longer than a small sprite does."""
        (x, y), (width, height) = self.pixel(corner), mask.size
        self.image.im.paste(paint, (x, y, x + width, y + height), mask.im)

    def _misses(self, corner: Point, size: tuple[float, float]) -> bool:
        """Whether something lies wholly outside the window, and so need not be drawn."""
        (x, y), (left, top, right, bottom) = corner, self.window
        return x > right or y > bottom or x + size[0] < left or y + size[1] < top


def drawn_file(draw: Callable[[], Canvas]) -> tuple[str, bytes]:
    return draw().encoded()


def shrunk(image: Image, scale: float) -> Image:
    """Rounded up, so that tiles leave no seams. It is kept if the original is."""
    if scale == 1:
        return image

    def shrink() -> Image:
        size = ceil(image.width * scale), ceil(image.height * scale)
        if image.mode != "P":
            return image.resize(size, Resampling.HAMMING)
        if image.has_transparency_data:
            return packed(image.convert("RGBA").resize(size, Resampling.HAMMING))
        return paletted(_resized_by_bands(image, size))

    return drawn_once.keep((image.name, scale), shrink) if isinstance(image, Stored) else shrink()


def _seen_through(window: Box, ground: Image, size: tuple[int, int]) -> Image:
    def shrink() -> Image:
        part = _resized_by_bands(ground.crop(window), size)
        return paletted(part) if ground.mode == "P" else part

    if isinstance(ground, Stored):
        return drawn_once.keep((ground.name, window, size), shrink)
    return shrink()


def _resized_by_bands(image: Image, size: tuple[int, int]) -> Image:
    """A whole backdrop in full colour would take four times its room."""
    narrow = new("RGB", (size[0], image.height))
    for top in range(0, image.height, _BAND):
        band = image.crop((0, top, image.width, min(top + _BAND, image.height))).convert("RGB")
        narrow.paste(band.resize((size[0], band.height), Resampling.HAMMING), (0, top))
    return narrow.resize(size, Resampling.HAMMING)
