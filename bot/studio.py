"""The process that draws every picture, its queues, and what it has lately drawn."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from cachetools import LRUCache

from bot.worker.process import Worker
from rules.language import current, spoken_in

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


BACKGROUND = DrawingQueue("background", share=1)
