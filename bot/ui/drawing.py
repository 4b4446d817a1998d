"""Drawing a card's pictures, off the event loop. One that fails becomes words."""

import asyncio
import logging
import math
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.ui.cards.card import Card, Sketch
from render.kit.encoding import png

logger = logging.getLogger(__name__)

T = TypeVar("T")

_AT_ONCE = threading.Semaphore(2)  # each picture in the making holds about 15 MB


class DrawingQueue:
    """Threads that draw, and the queue for them. Pillow lets go of the GIL while it works."""

    def __init__(self, threads: int = 1, longest_queue: float = math.inf) -> None:
        self._threads = ThreadPoolExecutor(threads, "drawing")
        self._longest_queue = longest_queue
        self._queue = 0

    @property
    def crowded(self) -> bool:
        return self._queue >= self._longest_queue

    async def run(self, work: Callable[[], T]) -> T:
        def in_turn() -> T:
            with _AT_ONCE:
                return work()

        self._queue += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, in_turn)
        finally:
            self._queue -= 1

    async def illustrate(self, card: Card) -> None:
        for sketch in card.sketches():
            card.fill_in(sketch, await self._draw(sketch))

    async def _draw(self, sketch: Sketch) -> bytes | None:
        if self.crowded:
            return None
        try:
            return await self.run(lambda: png(sketch.draw().image))
        except Exception:
            logger.exception("A picture could not be drawn")
            return None


# Apart, so that no post queues behind a crowd of panels.
POSTS = DrawingQueue(threads=2)
PANELS = DrawingQueue(longest_queue=40)  # beyond that, words now are better than a picture later
FILMS = DrawingQueue(longest_queue=5)
