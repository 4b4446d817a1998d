"""Requests to Discord that fail."""

from contextlib import suppress

import aiohttp
import discord

from bot.ui.cards.card import Card

NETWORK_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


def described(error: BaseException | None) -> str:
    """An interaction's address holds its token, which some network errors would print."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


async def post_if_possible(client: discord.Client, channel_id: int, card: Card) -> None:
    """For a courtesy that belongs to no match's outbox."""
    with suppress(*NETWORK_FAULTS):
        await client.get_partial_messageable(channel_id).send(view=card.build()[0])
