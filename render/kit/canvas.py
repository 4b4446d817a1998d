"""The quick half of drawing: pasting finished sprites and text onto a copy of a backdrop."""

from typing import Literal, NamedTuple

from PIL.Image import Image

from render.kit.geometry import Point
from render.kit.lettering import Style, layers, margin, measure, shortened

Align = Literal["left", "centre", "right"]

WIDTH = 1200
SMALLEST_TEXT = WIDTH // 60
NAME_TEXT = -(-WIDTH // 45)  # the least for names and scores

_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Writing(NamedTuple):
    """Where some text went, so that tests can find any that is tiny, clipped or overlapping."""

    text: str
    size: int
    box: tuple[float, float, float, float]


def place_text(text: str, style: Style, at: Point, align: Align) -> tuple[Point, Writing]:
    """The top left corner for the masks of a line whose capitals are centred on `at`'s height."""
    width = measure(text, style)
    left, middle = at[0] - width * _SHIFT[align], at[1]
    box = left, middle - 0.36 * style.size, left + width, middle + 0.36 * style.size
    return (left - margin(style), middle - 0.8 * style.size), Writing(text, style.size, box)


class Canvas:
    def __init__(self, backdrop: Image) -> None:
        self.image = backdrop.convert("RGB")
        self.writing: list[Writing] = list(backdrop.info.get("writing", ()))

    def stamp(self, sprite: Image, at: Point) -> None:
        """Paste a sprite by its centre."""
        self.paste(sprite, (at[0] - sprite.width / 2, at[1] - sprite.height / 2))

    def paste(self, sprite: Image, corner: Point) -> None:
        """Paste a sprite by its top left corner. One with no transparency is much quicker."""
        mask = sprite if sprite.mode == "RGBA" else None
        self.image.paste(sprite, (round(corner[0]), round(corner[1])), mask)

    def text(
        self, text: str, at: Point, style: Style, align: Align = "centre", room: float | None = None
    ) -> float:
        """Write one line, shortened to `room` if that is given, and return its width."""
        if room is not None:
            text = shortened(text, style, room)
        corner, writing = place_text(text, style, at, align)
        for colour, mask in layers(text, style):
            self.image.paste(colour, (round(corner[0]), round(corner[1])), mask)
        self.writing.append(writing)
        return writing.box[2] - writing.box[0]
