"""Answering an interaction: at once, in private, and with a reason when something goes wrong."""

import asyncio
import logging
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot.matches import trouble
from bot.matches.refusal import Refusal
from bot.storage.upkeep import StorageFault
from bot.ui import words
from bot.ui.card import WARNING, Card
from rules.contract import BadState

if TYPE_CHECKING:
    from bot.ui.client import Longtable

    Interaction = discord.Interaction[Longtable]
else:
    Interaction = discord.Interaction

logger = logging.getLogger(__name__)

NETWORK_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

_ALREADY_ACKNOWLEDGED = 40060


class Unanswerable(Exception):
    """Discord did not take our answer, so there is no way to tell the user anything."""


async def acknowledge(interaction: Interaction) -> None:
    """Beat Discord's three seconds, and fix the reply as private before anything is in it.

    Only a private panel is ever edited in place. A press on any other message gets a new panel,
    so no mistake in a handler can put a hand on the public board.
    """
    if task := asyncio.current_task():
        interaction.client.answering.add(task)
        task.add_done_callback(interaction.client.answering.discard)
    try:
        if _on_panel(interaction):
            await interaction.response.defer()
        else:
            await interaction.response.defer(ephemeral=True, thinking=True)
    except NETWORK_FAULTS as error:
        # discord.py repeats a request that drew a 5xx, though the first may have worked.
        if getattr(error, "code", None) != _ALREADY_ACKNOWLEDGED:
            raise Unanswerable from error
    interaction.client.throttle.count(interaction.user.id)


async def show(interaction: Interaction, card: Card) -> None:
    view, files = card.build()
    try:
        await interaction.edit_original_response(view=view, attachments=files)
    except NETWORK_FAULTS as error:
        logger.warning("A reply was not delivered: %s", _without_address(error))
        apology = "That went through, but Discord would not show my reply. /play shows your turn."
        await _warn(interaction, apology)


async def explain(interaction: Interaction, error: BaseException) -> None:
    match error:
        case Unanswerable():
            logger.warning("Too late to answer: %s", _without_address(error.__cause__))
        case Refusal():
            typed = words.literal(words.clipped(error.typed, 1000))
            await _warn(interaction, str(error), typed and f"-# You typed: {typed}")
        case BadState():
            await _warn(interaction, trouble.DAMAGED)
        case StorageFault():
            logger.warning("The database cannot be used: %s", error)
            await _warn(
                interaction,
                "That was **not saved**, because the bot's database is full or busy. Everything "
                "before it is safe. Try again shortly, and tell the bot's operator if it lasts.",
            )
        case _:
            logger.error("An interaction failed", exc_info=error)
            await _warn(
                interaction,
                "Something went wrong on my side, and it is in the operator's log. "
                "The match is safe: /play shows where it stands.",
            )


async def _warn(interaction: Interaction, *lines: str) -> None:
    view, _ = Card(WARNING).text(*lines).build()
    try:
        if _on_panel(interaction):  # beside the panel, which keeps its buttons
            await interaction.followup.send(view=view, ephemeral=True)
        else:
            await interaction.edit_original_response(view=view)
    except NETWORK_FAULTS as error:
        logger.warning("A warning was not delivered: %s", _without_address(error))


def _on_panel(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


def _without_address(error: BaseException | None) -> str:
    """An interaction's address holds its token, which some network errors would print."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
