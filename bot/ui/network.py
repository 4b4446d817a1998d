"""Requests to Discord that fail."""

import asyncio
import logging
import ssl
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import aiohttp
import discord
from discord import app_commands

from bot.ui.cards.card import Card

logger = logging.getLogger(__name__)

T = TypeVar("T")

NETWORK_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

_PROMPT = 10  # seconds, which is longer than any wait on a bucket


def described(error: BaseException | None) -> str:
    """An interaction's address holds its token, which some network errors would print."""
    from_discord = isinstance(error, discord.HTTPException | discord.RateLimited)
    return str(error) if from_discord else type(error).__name__


def is_bad_request(error: BaseException | None) -> bool:
    """Whether Discord refused what was sent, so that something plainer may pass."""
    return isinstance(error, discord.HTTPException) and error.status in (400, 413)


def why_not_connected(error: Exception) -> str:
    if isinstance(error, app_commands.CommandSyncFailure):
        return f"Discord refused the bot's slash commands. {error}"
    if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429:
        return f"Discord refused to let the bot start: {error}"
    if isinstance(error, ssl.SSLError | aiohttp.ClientSSLError):
        return (
            f"Discord's certificate could not be checked: {error}. Check this machine's clock, "
            "its certificate authorities, and any proxy."
        )
    return f"Discord cannot be reached ({error or described(error)}). Nothing is lost; try again."


@contextmanager
def if_possible(what: str) -> Iterator[None]:
    """For optional work, whose failure is only worth a line in the log."""
    try:
        yield
    except NETWORK_FAULTS as error:
        logger.warning("Could not %s: %s", what, described(error))


async def post_if_possible(client: discord.Client, channel_id: int, card: Card) -> None:
    channel = client.get_partial_messageable(channel_id)
    with if_possible(f"post in channel {channel_id}"):
        await promptly(client, channel.send(view=card.build()[0], silent=True))


async def promptly(client: discord.Client, requests: Coroutine[Any, Any, T]) -> T:
    """For requests that keep a member waiting, or that hold a lock."""
    return await within(_PROMPT, client, requests)


async def within(seconds: float, client: discord.Client, requests: Coroutine[Any, Any, T]) -> T:
    """A timeout that spares a request while it sleeps off a global rate limit.

    That request has shut discord.py's gate for all others, and only it will open it again.
    """
    task = asyncio.create_task(requests)
    try:
        await asyncio.wait([task], timeout=seconds)
        while not task.done() and not (gate := client.http._global_over).is_set():
            await gate.wait()
        if not task.done():
            raise TimeoutError
        return task.result()
    finally:
        task.cancel()
