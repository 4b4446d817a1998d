"""Keeping a reply up to date while something is made, or until its reader's turn comes.

It is optional, and a restart ends it: such a reply also has a button to look again.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord
from cachetools import TTLCache

from bot.actions import watch
from bot.matches.manager import Manager
from bot.model.refusals import Refusal
from bot.times.clock import MINUTE
from bot.ui import drawing, editing, taps
from bot.ui.cards.card import Card
from bot.ui.network import NETWORK_FAULTS, described, promptly
from rules.language import Language, current, speaking

logger = logging.getLogger(__name__)

Update = Callable[[], Awaitable[tuple[Card, bool]]]  # the reply now, and whether more is to come

PAUSE = 3  # seconds
_LONGEST = 14 * MINUTE  # Discord lets a reply be edited for fifteen
_A_TICK = 2  # edits, however many are waiting
_MOST = 200  # replies


@dataclass(eq=False)
class _Reply:
    interaction: discord.Interaction[Any]
    update: Update
    at_turn_in: str | None
    topic: str
    shown_at: float
    language: Language


class Updates:
    """A user has one such reply at a time on each topic. Their panel has the empty one."""

    def __init__(self, manager: Manager) -> None:
        self._manager, self._clock = manager, manager.clock
        self._replies: TTLCache[tuple[int, str], _Reply] = TTLCache(
            _MOST, _LONGEST, manager.clock.now
        )

    def start(
        self,
        interaction: discord.Interaction[Any],
        update: Update,
        at_turn_in: str | None = None,
        topic: str = "",
    ) -> None:
        """With a match's id, the reply is left alone until that match waits for its reader."""
        reply = _Reply(interaction, update, at_turn_in, topic, self._clock.now(), current())
        self._replies[interaction.user.id, topic] = reply

    def stop(self, user_id: int, topic: str = "") -> None:
        self._replies.pop((user_id, topic), None)

    async def refresh(self) -> None:
        """Those that have waited longest."""
        now = self._clock.now()
        rested = [r for r in self._replies.values() if abs(now - r.shown_at) >= PAUSE]
        match_ids = [reply.at_turn_in for reply in rested if reply.at_turn_in]
        awaited = await watch.whose_turns(self._manager, match_ids) if match_ids else {}
        due = [
            r
            for r in rested
            if not r.at_turn_in or awaited.get(r.at_turn_in) == r.interaction.user.id
        ]
        for reply in sorted(due, key=lambda reply: reply.shown_at)[:_A_TICK]:
            reply.shown_at, more = now, False
            try:
                more = await self._show(reply)
            except (*NETWORK_FAULTS, Refusal) as error:
                logger.info("A reply is no longer kept up to date: %s", described(error))
            finally:
                if not more and self._is_wanted(reply):
                    self.stop(reply.interaction.user.id, reply.topic)

    async def _show(self, reply: _Reply) -> bool:
        with speaking(reply.language):
            card, more = await reply.update()
            await drawing.PANELS.illustrate(card)
            if self._is_wanted(reply):  # its reader may have pressed on meanwhile
                with taps.timing(reply.interaction):
                    await promptly(reply.interaction.client, editing.show(reply.interaction, card))
        return more

    def _is_wanted(self, reply: _Reply) -> bool:
        return self._replies.get((reply.interaction.user.id, reply.topic)) is reply
