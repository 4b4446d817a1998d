"""Looking into a server unasked. The cache is empty after a start, and while a server is down."""

import discord

from bot.jobs.sender import Undeliverable, Unreached
from bot.model.match import Trouble


def channel(
    client: discord.Client, server_id: int, channel_id: int
) -> discord.abc.GuildChannel | None:
    server = _known(client, server_id)
    return server.get_channel(channel_id) if server else None


def system_channel_id(client: discord.Client, server_id: int) -> int:
    server = _known(client, server_id)
    if server is None or server.system_channel is None:
        raise Undeliverable(Trouble.CHANNEL_GONE)
    return server.system_channel.id


def _known(client: discord.Client, server_id: int) -> discord.Guild | None:
    """None only if the bot is not on it."""
    server = client.get_guild(server_id)
    if server.unavailable if server else not client.is_ready():
        raise Unreached(f"Discord has yet to describe server {server_id}")
    return server
