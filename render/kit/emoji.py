"""Small square icons for buttons and the log, and the words that they go with."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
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
    words: tuple[str, ...] = ()  # that name it in a move or the log, in lower case and singular
    verbs: tuple[str, ...] = ()  # of other moves whose buttons it suits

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


def icon_for(icons: Sequence[Icon], move: str) -> str | None:
    """The name of the first icon that suits a move's button."""
    verb = move.partition(" ")[0]
    for icon in icons:
        if verb in icon.verbs or any(f" {word} " in f" {move} " for word in icon.words):
            return icon.name
    return None


def illustrated(icons: Sequence[Icon], line: str, emoji: Mapping[str, object]) -> str:
    """A line of the log with an icon before the first mention of each thing. Every word stays.

    `emoji` gives the markup of the icons that can be shown, by name. Pass the line before the
    players' names are filled in, so that a player called Rose gets no flower.
    """
    names = {word: icon.name for icon in icons if icon.name in emoji for word in icon.words}
    if not names:
        return line
    shown: set[str] = set()

    def mark(mention: re.Match[str]) -> str:
        name = names[mention[1].lower()]
        if name in shown:
            return mention[0]
        shown.add(name)
        return f"{emoji[name]} {mention[0]}"

    return _any_of(tuple(names)).sub(mark, line)


@lru_cache(maxsize=16)
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)({longest_first})s?\b", re.IGNORECASE | re.ASCII)
