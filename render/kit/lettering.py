"""Type: the faces, text as cached masks, and names made safe to draw."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil
from typing import Literal, NamedTuple

import fontpkg
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from render.kit.cache import Store, drawn_once
from render.kit.colour import INK, Colour
from rules.text import Wording, tr

# "display" is for titles. It sets Western European letters, and "plain" stands in for others.
Face = Literal["plain", "bold", "narrow", "display"]

_DISPLAY_LETTERS = frozenset(bytes(range(32, 256)).decode("cp1252", "ignore")) - {"\x7f"}
_WEIGHT_AND_WIDTH = {"plain": (500, 100), "bold": (720, 100), "narrow": (680, 75)}


class Style(NamedTuple):
    size: int
    colour: Colour = INK
    face: Face = "plain"
    halo: Colour | None = None  # an outline, for text over a busy ground
    fine: bool = False  # fine print, which may need a tap: the icons or the buttons say the same


_SMALLEST_SHARE = 0.8  # of its size, for a long translation
_TIGHTEST_NAME = Style(34, face="bold"), 180  # no picture gives a name less room


@lru_cache(maxsize=4)  # each open font holds about a megabyte
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    family = "Marcellus" if face == "display" else "Noto Sans"
    # The basic layout needs no system library, so a board is the same on every machine.
    font = ImageFont.truetype(fontpkg.path(family), size, layout_engine=ImageFont.Layout.BASIC)
    if face != "display":
        font.set_variation_by_axes(list(_WEIGHT_AND_WIDTH[face]))
    return font


def measure(text: Wording, style: Style) -> float:
    return _width(str(text), style)


@lru_cache(maxsize=2048)
def _width(text: str, style: Style) -> float:
    return sum(_advance(letter, style.face, style.size) for letter in text)


@lru_cache(maxsize=4096)
def _advance(letter: str, face: Face, size: int) -> float:
    return _font(face, size).getlength(letter)


def margin(style: Style) -> int:
    """The clear space at each end of a mask."""
    return style.size // 4


def layers(text: str, style: Style, scale: float = 1) -> list[tuple[Colour, Image.Image]]:
    """One line as masks to paint through, its halo first. Its capitals are at their middle."""
    halo = [(style.halo, max(2, style.size // 8))] if style.halo else []
    return [
        (colour, _mask(text, style.face, style.size, outline, scale))
        for colour, outline in (*halo, (style.colour, 0))
    ]


# A store of its own, so that an endless stream of names cannot push a backdrop out.
@Store(megabytes=2)
def _mask(text: str, face: Face, size: int, outline: int, scale: float) -> Image.Image:
    """Pasted a letter at a time, which is ten times as quick. The basic layout has no kerning."""
    style = Style(size, face=face)
    mask = Image.new("L", (ceil(measure(text, style)) + 2 * margin(style), round(size * 1.6)))
    x, baseline = float(margin(style)), round(size * 1.155)
    for letter in text:
        shape = _letter(letter, face, size, outline)
        left, top = shape.info["corner"]
        mask.paste(255, (round(x) + left, baseline + top), shape)
        x += _advance(letter, face, size)
    return mask.resize(
        (ceil(mask.width * scale), ceil(mask.height * scale)), Image.Resampling.LANCZOS
    )


@drawn_once
def _letter(letter: str, face: Face, size: int, outline: int) -> Image.Image:
    font = _font(face, size)
    left, top, right, bottom = map(int, font.getbbox(letter, stroke_width=outline, anchor="ls"))
    shape = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(shape).text((-left, -top), letter, 255, font, "ls", stroke_width=outline)
    shape.info["corner"] = left, top  # from where the letter stands on its line
    return shape


@lru_cache(maxsize=1024)
def shortened(text: str, style: Style, room: float) -> str:
    """A number at its end stays, since that may be all that tells two names apart."""
    if measure(text, style) <= room:
        return text
    ending = "…"
    if number := re.search(r" #?\d{1,2}$", text):
        text, ending = text[: number.start()], f"…{number[0].lstrip()}"
    while len(text) > 1 and measure(text + ending, style) > room:
        text = text[:-1].rstrip()
    return text + ending


def fitted(text: Wording, style: Style, room: float | None) -> tuple[str, Style]:
    """A player's name is cut short. Our own words are set narrower, and then a little smaller."""
    if style.face == "display" and not _DISPLAY_LETTERS.issuperset(str(text)):
        style = style._replace(face="plain")
    if room is None:
        return str(text), style
    if isinstance(text, str):
        return shortened(text, style, room), style
    return _condensed(str(text), style, room)


@lru_cache(maxsize=1024)
def _condensed(text: str, style: Style, room: float) -> tuple[str, Style]:
    smallest = round(style.size * _SMALLEST_SHARE)
    narrow = (
        style._replace(face="narrow", size=size) for size in range(style.size, smallest - 1, -1)
    )
    for tried in (style, *narrow):
        if measure(text, tried) <= room:
            break
    return shortened(text, tried, room), tried


def wrapped(text: Wording, style: Style, room: float) -> list[str]:
    lines: list[str] = []
    for word in str(text).split(" "):  # French keeps some marks by their words with other spaces
        if lines and measure(f"{lines[-1]} {word}", style) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=1024)
def drawable(name: str, fallback: str) -> str:
    """`name` without its emoji, or `fallback` if they were its substance or a glyph is missing."""
    name = unicodedata.normalize("NFKC", name)
    glyphs = _glyphs()
    if any(letter.isalpha() and ord(letter) not in glyphs for letter in name):
        return fallback
    kept = "".join(c if ord(c) in glyphs and c.isprintable() else " " for c in name)
    if kept.split() != name.split() and not any(map(str.isalpha, kept)):
        return fallback
    return " ".join(kept.split()) or fallback


def drawn_names(names: Sequence[str], accounts: Sequence[str] = ()) -> list[str]:
    """A table's names for its pictures, by seat. `accounts` stand in for any that can't be drawn.

    Those that would look alike, even only when cut short, end in their seat's number.
    """
    drawn = [
        drawable(name, "")
        or drawable(accounts[seat] if accounts else "", str(tr("Player {number}", number=seat + 1)))
        for seat, name in enumerate(names)
    ]
    numbered = [f"{name} #{seat + 1}" for seat, name in enumerate(drawn)]
    while alike := _alike(drawn):  # again if a third player had taken the name "Bob #1"
        drawn = [numbered[seat] if seat in alike else name for seat, name in enumerate(drawn)]
    return drawn


def _alike(names: Sequence[str]) -> list[int]:
    looks = [shortened(name, *_TIGHTEST_NAME).rstrip("…").casefold() for name in names]
    return [seat for seat, look in enumerate(looks) if looks.count(look) > 1]


@cache
def _glyphs() -> frozenset[int]:
    with TTFont(fontpkg.path("Noto Sans"), lazy=True) as font:
        # The basic layout cannot shape Devanagari, though the font has its letters.
        return frozenset(font.getBestCmap()) - frozenset(range(0x900, 0x980))
