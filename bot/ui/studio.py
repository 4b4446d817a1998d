"""Drawing off the event loop. A picture that fails becomes words."""

import asyncio
import logging
import math
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, TypeVar

from bot.storage.records import Match
from bot.ui import words
from bot.ui.card import Card, Picture
from render import ARTISTS
from render.artist import Scene
from render.kit.canvas import Canvas
from render.kit.encoding import png
from rules.contract import BaseView

logger = logging.getLogger(__name__)

T = TypeVar("T")
Draw = Callable[[Scene[Any]], Canvas]


_AT_ONCE = threading.Semaphore(2)  # each picture in the making holds about 15 MB


class Easel:
    """Threads that draw, and the queue for them. Pillow lets go of the GIL while it works."""

    def __init__(self, threads: int = 1, longest_queue: float = math.inf) -> None:
        self._threads = ThreadPoolExecutor(threads, "easel")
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

    async def picture(self, draw: Callable[[], Canvas], alt: str) -> Picture | None:
        if self.crowded:
            return None
        try:
            return Picture(await self.run(lambda: png(draw().image)), alt)
        except Exception:
            logger.exception("A picture could not be drawn")
            return None


# Apart, so that no post queues behind a crowd of panels.
POSTS = Easel(threads=2)
PANELS = Easel(longest_queue=40)  # beyond that, words now are better than a picture much later
FILMS = Easel(longest_queue=5)


class Sitting:
    """One view of a match, ready to be put on cards as pictures or as text."""

    def __init__(
        self,
        match: Match,
        view: BaseView,
        before: BaseView | None = None,
        *,
        as_text: bool = False,
        easel: Easel = PANELS,
    ) -> None:
        self.artist = ARTISTS[match.game]
        self.heading = f"### {words.title(match)} · {self.artist.headline(view)}"
        self._match = match
        self._scene = Scene(view, words.drawn_names(match), before)
        self._as_text = as_text
        self._easel = easel

    def card(self) -> Card:
        return Card(self.artist.accent).text(self.heading)

    async def add_board(self, card: Card, draw: Draw | None = None) -> None:
        await self._add(card, draw or self.artist.board, self.artist.text, self._scene)

    async def add_picker(self, card: Card, spots: list[str]) -> None:
        draw = self.artist.picker or self.artist.board
        await self._add(card, draw, self.artist.text, replace(self._scene, spots=spots))

    async def add_hand(self, card: Card) -> None:
        await self._add(card, self.artist.hand, self.artist.hand_text, self._scene)

    async def _add(
        self, card: Card, draw: Draw, describe: Callable[[Scene[Any]], str], scene: Scene[Any]
    ) -> None:
        alt = describe(replace(scene, names=words.plain_names(self._match)))
        if not self._as_text and (drawn := await self._easel.picture(lambda: draw(scene), alt)):
            card.attach(drawn)
        else:
            card.listing(describe(replace(scene, names=words.names(self._match))).splitlines())
