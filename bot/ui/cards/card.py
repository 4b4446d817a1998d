"""A message, built a block at a time and kept within Discord's limits."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from itertools import chain, groupby
from typing import Any, NamedTuple, Self

import discord
from discord import ui
from PIL import Image

from bot.ui import emoji, tappable
from bot.ui.cards import phone
from bot.ui.cards.words import clipped
from render.kit.canvas import Canvas
from rules.text import Wording, tr

Item = ui.Item[Any]

PLAIN = 0x8A6D3B
WARNING = 0xD9822B

_MOST_TEXT = 3900  # Discord allows 4,000 over a whole message
_MOST_ALT_TEXT = 1024
_MOST_COMPONENTS = 40
_REST = tr("The rest does not fit.")
_EARLIER = tr("Earlier moves are in the log.")


class Kept(NamedTuple):
    """A file that the message being edited has already."""

    id: int
    filename: str
    size: tuple[int, int] = (0, 0)  # of a picture, if its height matters

    def to_dict(self) -> dict[str, object]:
        """All that discord.py asks of an attachment that is to stay."""
        return {"id": self.id, "filename": self.filename}


class Picture(NamedTuple):
    data: bytes | Kept
    alt: Wording
    suffix: str = "png"
    key: str = ""
    in_words: Callable[[], list[str]] = list


class Sketch(NamedTuple):
    """A picture that is still to be drawn, and the lines that stand in if it cannot be."""

    draw: Callable[[], Canvas]
    alt: Wording
    in_words: Callable[[], list[str]] = list
    key: str = ""  # if it has one, sketches with the same key are the same picture


class TableLink(ui.Button[ui.LayoutView]):
    """It signs its presser in, so only a private reply gives it an address, or shows it at all."""

    def __init__(self, match_id: str) -> None:
        super().__init__(label=str(tr("Open the table")), url="")
        self.match_id = match_id


class Download(NamedTuple):
    name: str
    data: bytes


@dataclass
class _Text:
    lines: list[str]
    # For a text that may be shortened: what to say if it is, and which end gives way.
    apology: Wording = ""
    keep_newest: bool = False
    shortened: bool = False
    title: Wording = ""  # in place of the apology, until it is shortened
    least: int | None = None  # the lines that it keeps, if it gives way to fit a phone

    def __str__(self) -> str:
        note = self.apology if self.shortened else self.title
        apology = [f"-# {note}"] if note else []
        return "\n".join(apology + self.lines if self.keep_newest else self.lines + apology)


class Card:
    def __init__(self, accent: int = PLAIN) -> None:
        self._accent = accent
        self._blocks: list[_Text | Sketch | Picture | Download | list[Item]] = []

    def text(self, *lines: Wording | None) -> Self:
        """Empty lines are left out, so that one can be conditional."""
        return self._add_text(_Text([str(line) for line in lines if line]))

    def lead_with(self, line: Wording, *buttons: Item) -> Self:
        """The buttons go under the line, if the message has room for them."""
        if buttons and self._components() + len(buttons) + 2 <= _MOST_COMPONENTS:
            self._blocks.insert(0, list(buttons))
        self._blocks.insert(0, _Text([str(line)]))
        return self

    def events(self, lines: Iterable[Wording]) -> Self:
        """If the message is too long, the oldest of these give way."""
        return self._add_text(_Text(list(map(str, lines)), _EARLIER, keep_newest=True))

    def recap(self, title: Wording, lines: Iterable[str], in_part: Wording, least: int) -> Self:
        """Past events. The oldest give way to fit a phone, and `in_part` is then their title."""
        return self._add_text(_Text(list(lines), in_part, True, title=title, least=least))

    def listing(self, lines: Iterable[Wording]) -> Self:
        """If the message is too long, the last of these give way."""
        return self._add_text(_Text(list(map(str, lines)), _REST))

    def attach(self, file: Sketch | Picture | Download) -> Self:
        self._blocks.append(file)
        return self

    def buttons(self, *buttons: Item | None, across: int = 5) -> Self:
        present = [button for button in buttons if button]
        self._blocks += [present[i : i + across] for i in range(0, len(present), across)]
        return self

    def sketches(self) -> list[Sketch]:
        return [block for block in self._blocks if isinstance(block, Sketch)]

    def table_links(self) -> list[TableLink]:
        rows = (block for block in self._blocks if isinstance(block, list))
        return [item for item in chain.from_iterable(rows) if isinstance(item, TableLink)]

    def kept(self) -> list[Kept]:
        pictures = (block for block in self._blocks if isinstance(block, Picture))
        return [picture.data for picture in pictures if isinstance(picture.data, Kept)]

    def copy(self) -> Self:
        """One whose sketches can be filled in apart from this one's."""
        other = copy(self)
        other._blocks = list(self._blocks)
        return other

    def fill_in(self, sketch: Sketch, picture: Picture | None) -> None:
        if picture:
            self._blocks[self._blocks.index(sketch)] = picture._replace(in_words=sketch.in_words)
        else:
            self._replace(sketch, sketch.in_words())

    def files(self) -> list[Picture | Download]:
        return [block for block in self._blocks if isinstance(block, Picture | Download)]

    def drop_files(self) -> list[Picture | Download]:
        """Put words in their place. Returns those for which there are none."""
        wordless = []
        for file in self.files():
            lines = file.in_words() if isinstance(file, Picture) else []
            self._replace(file, lines)
            if not lines:
                wordless.append(file)
        return wordless

    def drop_emoji(self) -> None:
        """From its buttons and menus. Discord refuses one whose emoji has been deleted."""
        rows = (block for block in self._blocks if isinstance(block, list))
        for item in chain.from_iterable(rows):
            for part in item.options if isinstance(item, ui.Select) else [item]:
                if isinstance(part, ui.Button | discord.SelectOption) and part.label:
                    part.emoji = None

    def build(self) -> tuple[ui.LayoutView, list[discord.File]]:
        """A fresh view and fresh files, which discord.py needs for each send."""
        self._drop_dead_links()
        self._fit_phone()
        self._fit()
        items: list[Item] = []
        files: list[discord.File] = []
        room = _MOST_TEXT
        texts = [str(block) for block in self._blocks if isinstance(block, _Text)]
        with_links = sum(len(tappable.linked(text)) + 1 for text in texts) <= _MOST_TEXT
        for is_text, blocks in groupby(self._blocks, lambda block: isinstance(block, _Text)):
            if is_text:
                lines = (tappable.linked(str(b)) if with_links else str(b) for b in blocks)
                text = clipped("\n".join(lines), max(room, 2))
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
        # A stopped view is never stored, so it cannot leak.
        view.stop()
        return view, files

    def _add_text(self, text: _Text) -> Self:
        if text.lines:
            self._blocks.append(text)
        return self

    def _replace(self, file: Sketch | Picture | Download, lines: list[str]) -> None:
        place = self._blocks.index(file)
        self._blocks[place : place + 1] = [_Text(lines, _REST)] if lines else []

    def _drop_dead_links(self) -> None:
        full = self._components() > _MOST_COMPONENTS  # and then the choices come first
        dead = [link for link in self.table_links() if full or not link.url]
        blocks = (
            [item for item in block if item not in dead] if isinstance(block, list) else block
            for block in self._blocks
        )
        self._blocks = [block for block in blocks if block != []]

    def _components(self) -> int:
        """Discord counts every part of a message, and the frame that one with no picture gets."""
        parts = 1
        for is_text, blocks in groupby(self._blocks, lambda block: isinstance(block, _Text)):
            parts += 1 if is_text else sum(len(b) + 1 if isinstance(b, list) else 1 for b in blocks)
        return parts

    def _fit_phone(self) -> None:
        for text in self._blocks:
            if isinstance(text, _Text) and text.least is not None:
                while len(text.lines) > text.least and self._height() > phone.ROOM:
                    text.lines, text.shortened = text.lines[1:], True

    def _height(self) -> float:
        total = 0.0
        for is_text, blocks in groupby(self._blocks, lambda block: isinstance(block, _Text)):
            if is_text:
                total += phone.text("\n".join(map(str, blocks)).splitlines())
            else:
                total += sum(map(_height_of, blocks))
        return total

    def _fit(self) -> None:
        texts = [block for block in self._blocks if isinstance(block, _Text)]
        if _too_long(texts):  # icons give way before any word does
            for text in texts:
                text.lines = list(map(emoji.removed, text.lines))
        while _too_long(texts):
            yielding = [text for text in texts if text.apology and text.lines]
            if not yielding:
                return
            longest = max(yielding, key=lambda text: len(str(text)))
            longest.lines.pop(0 if longest.keep_newest else -1)
            longest.shortened = True


def _too_long(texts: list[_Text]) -> bool:
    return sum(len(str(text)) + 1 for text in texts) > _MOST_TEXT


def _height_of(block: object) -> float:
    match block:
        case Picture(Kept(size=size)):
            return phone.picture(size)
        case Picture(bytes(data)):
            return phone.picture(_size_of(data))
    return phone.row(block) if isinstance(block, list) else 0


@lru_cache(maxsize=4)  # a panel is measured again for each line that gives way
def _size_of(picture: bytes) -> tuple[int, int]:
    return Image.open(BytesIO(picture)).size


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves its buffer in a cycle, which would hold the picture for seconds."""
        super().close()
        self.fp.close()


def _item(block: object, files: list[discord.File]) -> Item:
    match block:
        case Picture(data, alt, suffix, key):
            if isinstance(data, Kept):
                name = data.filename
            else:
                name = f"{key or f'picture-{len(files)}'}.{suffix}"
                files.append(_Upload(BytesIO(data), name))
            # A gallery each, since a client crops the pictures of one gallery to squares.
            alt = clipped(str(alt), _MOST_ALT_TEXT)
            return ui.MediaGallery(
                discord.MediaGalleryItem(f"attachment://{name}", description=alt)
            )
        case Download(name, data):
            files.append(_Upload(BytesIO(data), name))
            return ui.File(files[-1])
    assert isinstance(block, list)
    return ui.ActionRow(*block)
