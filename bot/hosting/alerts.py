"""Telling the application's owner by DM of what only an operator can fix."""

import logging
from contextlib import suppress
from typing import Literal

import discord

from bot.model.refusals import Refusal, StorageFault
from bot.storage import facts
from bot.times.clock import DAY, HOUR
from bot.ui import buttons
from bot.ui.cards.card import Card
from bot.ui.cards.sent.alert import Alert
from bot.ui.handlers import pressed
from bot.ui.network import if_possible, promptly
from bot.ui.request import Client, Request
from rules.text import tr

logger = logging.getLogger(__name__)

Cause = Literal["backup alert", "disk alert", "posts alert"]


class Alerts:
    """At most one a day for each cause."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._sent: dict[Cause, float] = {}  # for when a full disk keeps that from being stored

    async def send(self, cause: Cause, problem: str) -> None:
        manager, now = self._client.manager, self._client.manager.clock.now()
        last = self._sent.get(cause) or await facts.load(manager.reader, cause, 0.0)
        if abs(now - last) < DAY:
            return
        logger.warning("%s", problem)
        self._sent[cause] = now - DAY + HOUR  # so that a DM which fails is tried again
        with if_possible("warn the application's owner"), suppress(StorageFault):
            if not await facts.load(manager.reader, "alerts off", 0.0):
                await promptly(self._client, self._tell_owner(problem))
            self._sent[cause] = now
            async with manager.database.transaction() as db:
                await facts.save(db, cause, now)

    async def _tell_owner(self, problem: str) -> None:
        content, view = Alert(
            f"⚠️ Longtable needs you. {discord.utils.escape_markdown(problem)} "
            "On its machine, `longtable doctor` tells more.",
            [[buttons.OWNER_ALERTS("Stop these warnings", 0)]],
        ).build()
        dm = await self._client.create_dm(discord.Object(owner_id(self._client)))
        await dm.send(content, view=view)


def owner_id(client: discord.Client) -> int:
    application = client.application
    assert application is not None
    return (application.team and application.team.owner_id) or application.owner.id


@pressed(buttons.OWNER_ALERTS)
async def switch(request: Request, on: int) -> Card:
    if request.member.id != owner_id(request.interaction.client):
        raise Refusal(tr("Only the owner of this bot can change that."))
    async with request.manager.database.transaction() as db:
        await facts.save(db, "alerts off", not on)
    if on:
        return Card().text("I will warn you of a failed backup, a full disk or late posts.")
    card = Card().text("No more warnings by DM. They still go to the bot's log.")
    return card.buttons(buttons.OWNER_ALERTS("Warn me again", 1))
