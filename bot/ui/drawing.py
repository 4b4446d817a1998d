"""Drawing a card's pictures, in another process and only once. One that fails becomes words."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import TypeVar

from cachetools import LRUCache

from bot.ui.cards.card import Card, Kept, Picture, Sketch
from bot.worker.process import Worker
from render.kit.canvas import drawn_file
from rules.language import current, spoken_in

logger = logging.getLogger(__name__)

T = TypeVar("T")

File = tuple[str, bytes]  # its suffix and its contents

# Never stopped for being idle, since its sprites take seconds to draw again.
STUDIO = Worker(idle=None, urgent=True)


class Album:
    """The latest files, by key. However many ask for one at once, it is made once."""

    def __init__(self, megabytes: float) -> None:
        self._files: LRUCache[str, File] = LRUCache(megabytes * 2**20, lambda file: len(file[1]))
        self._making: dict[str, asyncio.Task[File]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._files or key in self._making

    @property
    def in_the_making(self) -> int:
        return len(self._making)

    async def get(self, key: str, make: Callable[[], Awaitable[File]]) -> File:
        if key in self._files:
            return self._files[key]
        if key not in self._making:
            self._making[key] = asyncio.create_task(self._make(key, make))
        return await asyncio.shield(self._making[key])  # others may be waiting for it

    async def _make(self, key: str, make: Callable[[], Awaitable[File]]) -> File:
        try:
            file = await make()
        finally:
            del self._making[key]
        if len(file[1]) <= self._files.maxsize:
            self._files[key] = file
        return file


class DrawingQueue:
    """One of the queues that the studio serves by turns."""

    def __init__(self, name: str, share: int, longest_queue: float = math.inf) -> None:
        self._name = name
        self._share = share
        self._longest_queue = longest_queue
        self._queue = 0

    @property
    def crowded(self) -> bool:
        return self._queue >= self._longest_queue

    async def run(self, work: Callable[[], T]) -> T:
        self._queue += 1
        try:
            return await STUDIO.run(self._name, partial(spoken_in, current(), work), self._share)
        finally:
            self._queue -= 1

    async def illustrate(self, card: Card, showing: Iterable[Kept] = ()) -> None:
        """`showing` are the files of the message that the card is to replace."""
        by_key = {file.filename.partition(".")[0]: file for file in showing}
        for sketch in card.sketches():
            if kept := by_key.get(sketch.key):
                card.fill_in(sketch, Picture(kept, sketch.alt))
            else:
                card.fill_in(sketch, await self._draw(sketch))

    async def _draw(self, sketch: Sketch) -> Picture | None:
        if self.crowded and sketch.key not in PICTURES:
            return None
        make = partial(self.run, partial(drawn_file, sketch.draw))
        try:
            suffix, data = await (PICTURES.get(sketch.key, make) if sketch.key else make())
        except Exception:
            logger.exception("A picture could not be drawn")
            return None
        return Picture(data, sketch.alt, suffix, sketch.key)


# Apart, so that no post queues behind a crowd of panels.
POSTS = DrawingQueue("posts", share=16)
PANELS = DrawingQueue("panels", share=16, longest_queue=40)  # words now beat a picture later
BACKGROUND = DrawingQueue("background", share=1)

PICTURES = Album(megabytes=3)
ANIMATIONS = Album(megabytes=12)
