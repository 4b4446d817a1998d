"""A message, built a block at a time and kept within Discord's limits."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple, Self

import discord
from discord import ui

from bot.ui.cards.words import clipped
from render.kit.canvas import Canvas

Item = ui.Item[Any]

PLAIN = 0x8A6D3B
WARNING = 0xD9822B

_MOST_TEXT = 3900  # Discord allows 4,000 over a whole message
_MOST_ALT_TEXT = 1024
_REST = "-# The rest does not fit."


class Picture(NamedTuple):
    data: bytes
    alt: str
    suffix: str = "png"


class Sketch(NamedTuple):
    """A picture that is still to be drawn, and the lines that stand in if it cannot be."""

    draw: Callable[[], Canvas]
    alt: str
    in_words: Callable[[], list[str]] = list


class Download(NamedTuple):
    name: str
    data: bytes


@dataclass
class _Text:
    lines: list[str]
    # For a text that may be shortened: what to say if it is, and which end gives way.
    apology: str = ""
    keep_newest: bool = False
    shortened: bool = False

    def __str__(self) -> str:
        apology = [self.apology] if self.shortened else []
        return "\n".join(apology + self.lines if self.keep_newest else self.lines + apology)


class Card:
    def __init__(self, accent: int = PLAIN) -> None:
        self._accent = accent
        self._blocks: list[_Text | Sketch | Picture | Download | list[Item]] = []

    def text(self, *lines: str) -> Self:
        """Empty lines are left out, so that one can be conditional."""
        return self._add_text(_Text([line for line in lines if line]))

    def events(self, lines: Iterable[str]) -> Self:
        """If the message is too long, the oldest of these give way."""
        return self._add_text(_Text(list(lines), "-# Earlier moves are in /log.", keep_newest=True))

    def listing(self, lines: Iterable[str]) -> Self:
        """If the message is too long, the last of these give way."""
        return self._add_text(_Text(list(lines), _REST))

    def attach(self, file: Sketch | Picture | Download) -> Self:
        self._blocks.append(file)
        return self

    def buttons(self, *buttons: Item | None, across: int = 5) -> Self:
        present = [button for button in buttons if button]
        self._blocks += [present[i : i + across] for i in range(0, len(present), across)]
        return self

    def sketches(self) -> list[Sketch]:
        return [block for block in self._blocks if isinstance(block, Sketch)]

    def fill_in(self, sketch: Sketch, png: bytes | None) -> None:
        place = self._blocks.index(sketch)
        if png:
            self._blocks[place] = Picture(png, sketch.alt)
        elif lines := sketch.in_words():
            self._blocks[place] = _Text(lines, _REST)
        else:
            del self._blocks[place]

    def drop_pictures(self) -> bool:
        """Returns whether there were any."""
        blocks, self._blocks = self._blocks, [b for b in self._blocks if not isinstance(b, Picture)]
        return len(blocks) > len(self._blocks)

    def build(self) -> tuple[ui.LayoutView, list[discord.File]]:
        """A fresh view and fresh files, which discord.py needs for each send."""
        self._fit()
        items: list[Item] = []
        files: list[discord.File] = []
        room = _MOST_TEXT
        for is_text, blocks in groupby(self._blocks, lambda block: isinstance(block, _Text)):
            if is_text:
                text = clipped("\n".join(map(str, blocks)), max(room, 2))
                room -= len(text)
                items.append(ui.TextDisplay(text))
            else:
                items += [_item(block, files) for block in blocks]
        # A frame would take a tenth of a phone's width from the board.
        if not any(isinstance(block, Picture) for block in self._blocks):
            items = [ui.Container(*items, accent_colour=self._accent)]
        view = ui.LayoutView(timeout=None)
        for item in items:
            view.add_item(item)
        # A stopped view is never stored, so it cannot leak, or unregister our buttons on expiry.
        view.stop()
        return view, files

    def _add_text(self, text: _Text) -> Self:
        if text.lines:
            self._blocks.append(text)
        return self

    def _fit(self) -> None:
        texts = [block for block in self._blocks if isinstance(block, _Text)]
        while sum(len(str(text)) + 1 for text in texts) > _MOST_TEXT:
            yielding = [text for text in texts if text.apology and text.lines]
            if not yielding:
                return
            longest = max(yielding, key=lambda text: len(str(text)))
            longest.lines.pop(0 if longest.keep_newest else -1)
            longest.shortened = True


def _item(block: object, files: list[discord.File]) -> Item:
    match block:
        case Picture(data, alt, suffix):
            files.append(discord.File(BytesIO(data), f"picture-{len(files)}.{suffix}"))
            alt = clipped(alt, _MOST_ALT_TEXT)
            return ui.MediaGallery(discord.MediaGalleryItem(files[-1], description=alt))
        case Download(name, data):
            files.append(discord.File(BytesIO(data), name))
            return ui.File(files[-1])
    assert isinstance(block, list)
    return ui.ActionRow(*block)
