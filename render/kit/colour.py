"""Colours are `#rrggbb`, or `#rrggbbaa` to let what is beneath show through."""

from functools import lru_cache

from PIL import ImageColor

Colour = str

INK = "#2b2118"
WHITE = "#ffffff"


@lru_cache(maxsize=2048)
def rgba(colour: Colour) -> tuple[int, ...]:
    return (*ImageColor.getrgb(colour), 255)[:4]


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour `share` of the way from `start` to `end`."""
    channels = (round(a + (b - a) * share) for a, b in zip(rgba(start), rgba(end), strict=True))
    return "#" + bytes(channels).hex()


def lighter(colour: Colour, share: float = 0.25) -> Colour:
    return mix(colour, WHITE, share)


def darker(colour: Colour, share: float = 0.25) -> Colour:
    return mix(colour, "#000000", share)


def faint(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(255 * opacity):02x}"
