"""Looking into a server unasked. The cache is empty after a start, and while a server is down."""

import discord

from bot.model.match import Trouble
from bot.notices.failures import Undeliverable, Unreached


def channel(
    client: discord.Client, server_id: int, channel_id: int
) -> discord.abc.GuildChannel | None:
    return _known(client, server_id).get_channel(channel_id)


def system_channel_id(client: discord.Client, server_id: int) -> int:
    if (system_channel := _known(client, server_id).system_channel) is None:
        raise Undeliverable(Trouble.CHANNEL_GONE)
    return system_channel.id


def _known(client: discord.Client, server_id: int) -> discord.Guild:
    server = client.get_guild(server_id)
    if server is None and client.is_ready():
        raise Undeliverable(Trouble.BOT_REMOVED)
    if server is None or server.unavailable:
        raise Unreached(f"Discord has yet to describe server {server_id}")
    return server
