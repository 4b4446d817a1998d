"""Drawing off the event loop. A picture that fails becomes words."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from bot.storage.records import Match
from bot.ui import words
from bot.ui.card import Card, Picture
from render import ARTISTS
from render.artist import Scene
from render.kit.canvas import Canvas
from render.kit.encoding import png
from rules.contract import BaseView

logger = logging.getLogger(__name__)

# A thread each, so that a crowd of panels delays no post, and an animation delays neither.
POSTS = ThreadPoolExecutor(1, "posts")
PANELS = ThreadPoolExecutor(1, "panels")
FILMS = ThreadPoolExecutor(1, "films")

Draw = Callable[[Scene[Any]], Canvas]


async def picture(
    easel: ThreadPoolExecutor, draw: Callable[[], Canvas], alt: str
) -> Picture | None:
    try:
        data = await asyncio.get_running_loop().run_in_executor(easel, lambda: png(draw().image))
    except Exception:
        logger.exception("A picture could not be drawn")
        return None
    return Picture(data, alt)


class Sitting:
    """One view of a match, ready to be put on cards as pictures or as text."""

    def __init__(
        self,
        match: Match,
        view: BaseView,
        before: BaseView | None = None,
        *,
        as_text: bool = False,
        easel: ThreadPoolExecutor = PANELS,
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
        if not self._as_text and (drawn := await picture(self._easel, lambda: draw(scene), alt)):
            card.attach(drawn)
        else:
            card.listing(describe(replace(scene, names=words.names(self._match))).splitlines())
