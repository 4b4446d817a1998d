"""Small square icons for buttons and the log."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from render.kit.colour import WHITE
from render.kit.tokens import SEAT_COLOURS, seat_token

SIZE = 128
_RIM = 5


class Icon(NamedTuple):
    name: str  # never changed, and shared with no other game: 2 to 32 of a-z, 0-9 and _
    draw: Callable[[int], Image.Image]  # at about this many pixels

    def png(self) -> bytes:
        """With a pale rim, so that a dark outline shows on a dark theme too."""
        sprite = self.draw(SIZE).convert("RGBA")
        sprite = ImageOps.contain(sprite.crop(sprite.getbbox()), (SIZE - 2 * _RIM,) * 2)
        square = Image.new("RGBA", (SIZE, SIZE))
        square.paste(sprite, ((SIZE - sprite.width) // 2, (SIZE - sprite.height) // 2))
        spread = square.getchannel("A").filter(ImageFilter.GaussianBlur(_RIM / 2))
        rim = Image.new("RGBA", square.size, WHITE)
        rim.putalpha(spread.point([min(255, 8 * level) for level in range(256)]))
        Image.alpha_composite(rim, square).save(file := BytesIO(), "PNG")
        return file.getvalue()


SEAT_ICONS = tuple(
    Icon(f"seat_{seat + 1}", partial(seat_token, seat)) for seat in range(len(SEAT_COLOURS))
)
