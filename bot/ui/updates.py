"""Keeping a reply up to date while something is made in the background.

It is a courtesy, which a restart ends: such a reply also has a button to look again.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from bot.model.refusals import Refusal
from bot.times.clock import MINUTE, Clock
from bot.ui import drawing, editing
from bot.ui.cards.card import Card
from bot.ui.network import NETWORK_FAULTS, described, promptly
from rules.language import Language, current, speaking

logger = logging.getLogger(__name__)

Update = Callable[[], Awaitable[tuple[Card, bool]]]  # the reply now, and whether more is to come

PAUSE = 3  # seconds
_LONGEST = 14 * MINUTE  # Discord lets a reply be edited for fifteen
_A_TICK = 2  # edits, however many are waiting


@dataclass(eq=False)
class _Reply:
    interaction: discord.Interaction[Any]
    update: Update
    begun_at: float
    shown_at: float
    language: Language


class Updates:
    """A user has one such reply at a time."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._replies: dict[int, _Reply] = {}

    def start(self, interaction: discord.Interaction[Any], update: Update) -> None:
        now = self._clock.now()
        self._replies[interaction.user.id] = _Reply(interaction, update, now, now, current())

    def stop(self, user_id: int) -> None:
        self._replies.pop(user_id, None)

    async def refresh(self) -> None:
        """Those that have waited longest."""
        now = self._clock.now()
        due = [reply for reply in self._replies.values() if abs(now - reply.shown_at) >= PAUSE]
        for reply in sorted(due, key=lambda reply: reply.shown_at)[:_A_TICK]:
            reply.shown_at, more = now, False
            try:
                more = abs(now - reply.begun_at) < _LONGEST and await self._show(reply)
            except (*NETWORK_FAULTS, Refusal) as error:
                logger.info("A reply is no longer kept up to date: %s", described(error))
            finally:
                if not more and self._is_wanted(reply):
                    self.stop(reply.interaction.user.id)

    async def _show(self, reply: _Reply) -> bool:
        with speaking(reply.language):
            card, more = await reply.update()
            await drawing.PANELS.illustrate(card)
            if self._is_wanted(reply):  # its reader may have pressed on meanwhile
                await promptly(reply.interaction.client, editing.show(reply.interaction, card))
        return more

    def _is_wanted(self, reply: _Reply) -> bool:
        return self._replies.get(reply.interaction.user.id) is reply
