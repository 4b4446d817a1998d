"""Answering an interaction: at once, in private, and with a reason when something goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import aiohttp
import discord
from discord import app_commands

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

Command = app_commands.Command[Any, ..., None]

logger = logging.getLogger(__name__)

NETWORK_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

_ALREADY_ACKNOWLEDGED = 40060


class _Unanswerable(Exception):
    """Discord did not take our answer, so there is no way to tell the user anything."""


def command(
    description: str, name: str | None = None
) -> Callable[[Callable[..., Awaitable[Card]]], Command]:
    """Declare a slash command. The card that it returns is shown to its user alone."""

    def declare(handler: Callable[..., Awaitable[Card]]) -> Command:
        @wraps(handler)
        async def invoked(interaction: Interaction, **options: object) -> None:
            await answer(interaction, lambda: handler(interaction, **options))

        callback: Any = invoked
        return app_commands.Command(
            name=name or handler.__name__, description=description, callback=callback
        )

    return declare


async def answer(interaction: Interaction, handle: Callable[[], Awaitable[Card]]) -> None:
    """The one way in for every command and press. Nobody is ever left without a reply."""
    task = asyncio.current_task()
    assert task is not None
    interaction.client.answering.add(task)
    try:
        await _acknowledge(interaction)
        interaction.client.throttle.count(interaction.user.id)
        await _show(interaction, await handle())
    except Exception as error:
        await _explain(interaction, error)
    finally:
        interaction.client.answering.discard(task)


async def _acknowledge(interaction: Interaction) -> None:
    """Beat Discord's three seconds, and fix the reply as private before anything is in it.

    Only a private panel is ever edited in place. A press on any other message gets a new panel,
    so no mistake in a handler can put a hand on the public board.
    """
    try:
        if _on_panel(interaction):
            await interaction.response.defer()
        else:
            await interaction.response.defer(ephemeral=True, thinking=True)
    except NETWORK_FAULTS as error:
        # discord.py repeats a request that drew a 5xx, though the first may have worked.
        if getattr(error, "code", None) != _ALREADY_ACKNOWLEDGED:
            raise _Unanswerable from error


async def _show(interaction: Interaction, card: Card) -> None:
    view, files = card.build()
    try:
        await interaction.edit_original_response(view=view, attachments=files)
    except NETWORK_FAULTS as error:
        logger.warning("A reply was not delivered: %s", _without_address(error))
        apology = "That went through, but Discord would not show my reply. /play shows your turn."
        await _warn(interaction, apology)


async def _explain(interaction: Interaction, error: BaseException) -> None:
    match error:
        case _Unanswerable():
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
