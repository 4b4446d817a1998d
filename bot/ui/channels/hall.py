"""The hall's standing post, whose buttons lead to everything."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.actions import config
from bot.ui import language
from bot.ui.cards.home import home
from bot.ui.channels import threads
from bot.ui.network import if_possible, promptly
from bot.ui.request import Client


async def put_up_post(client: Client, server_id: int, reword: bool = False) -> None:
    """Unless it is there already. A failure waits for the next /setup.

    `reword` is for a change of language.
    """
    async with _working_on(client, server_id):
        with if_possible(f"put up the standing post on server {server_id}"):
            if server := client.get_guild(server_id):
                await promptly(client, _put_up(client, server, reword))


async def put_up_missing_posts(client: Client) -> None:
    """For a hall that has never had one."""
    for server in client.guilds:
        chosen = await config.of_server(client.manager, server.id)
        if chosen.hall_id and chosen.standing_post_id is None:
            await put_up_post(client, server.id)


async def open_news(client: Client, forum: discord.ForumChannel) -> int:
    """A forum's post for results, unless one has just been opened."""
    async with _working_on(client, forum.guild.id):
        chosen = await config.of_server(client.manager, forum.guild.id)
        return chosen.news_id or await _open_news(client, forum)


@asynccontextmanager
async def _working_on(client: Client, server_id: int) -> AsyncIterator[None]:
    async with client.manager.lock(f"hall {server_id}"), language.for_posts(client, server_id):
        yield


async def _put_up(client: Client, server: discord.Guild, reword: bool) -> None:
    chosen = await config.of_server(client.manager, server.id)
    hall = server.get_channel(chosen.hall_id or 0)
    if not isinstance(hall, threads.Parent) or threads.lacking_as_hall(hall):
        return
    if place_id := chosen.news_id if chosen.hall_is_forum else hall.id:
        with suppress(discord.NotFound):  # a forum's post was deleted
            await _show(client, server.id, place_id, chosen.standing_post_id, reword)
            return
    if isinstance(hall, discord.ForumChannel):
        await _open_news(client, hall)


async def _open_news(client: Client, forum: discord.ForumChannel) -> int:
    """The standing post goes there too, since each result keeps it from being archived."""
    news_id = (await threads.make_news(forum)).id
    await config.note_standing_post(client.manager, forum.guild.id, news_id, None)
    await _show(client, forum.guild.id, news_id)
    return news_id


async def _show(
    client: Client,
    server_id: int,
    channel_id: int,
    post_id: int | None = None,
    reword: bool = False,
) -> None:
    channel, (view, _) = client.get_partial_messageable(channel_id), home.standing_post().build()
    if post_id:
        with suppress(discord.NotFound):
            old = channel.get_partial_message(post_id)
            await (old.edit(view=view) if reword else old.fetch())
            return
    post = await channel.send(view=view, silent=True)
    await config.note_standing_post(client.manager, server_id, channel_id, post.id)
