"""The hall's standing post, whose buttons lead to everything."""

from contextlib import suppress

import discord

from bot.actions import config
from bot.ui import language
from bot.ui.cards.home import home
from bot.ui.channels import threads
from bot.ui.network import if_possible, promptly
from bot.ui.request import Client


async def put_up_post(client: Client, server_id: int) -> None:
    """Bring it up to date, or post it if it is not there. A failure waits for the next /setup."""
    async with client.manager.lock(f"hall post {server_id}"), language.for_posts(client, server_id):
        with if_possible(f"put up the standing post on server {server_id}"):
            if server := client.get_guild(server_id):
                await promptly(client, _put_up(client, server))


async def put_up_missing_posts(client: Client) -> None:
    """For a hall that has never had one."""
    for server in client.guilds:
        chosen = await config.of_server(client.manager, server.id)
        if chosen.hall_id and chosen.standing_post_id is None:
            await put_up_post(client, server.id)


async def _put_up(client: Client, server: discord.Guild) -> None:
    chosen = await config.of_server(client.manager, server.id)
    hall = server.get_channel(chosen.hall_id or 0)
    if not isinstance(hall, threads.Parent) or threads.lacking_as_hall(hall):
        return
    # In a forum it opens the post for results, which each result keeps from being archived.
    place_id = chosen.news_id if chosen.hall_is_forum else hall.id
    post = await _show(client, place_id, chosen.standing_post_id) if place_id else None
    if post is None and isinstance(hall, discord.ForumChannel):
        post = await _show(client, (await threads.make_news(hall)).id, None)
    if post:
        await config.note_standing_post(client.manager, server.id, post.channel.id, post.id)


async def _show(client: Client, channel_id: int, post_id: int | None) -> discord.Message | None:
    """None if the channel is gone."""
    channel, (view, _) = client.get_partial_messageable(channel_id), home.standing_post().build()
    if post_id:
        with suppress(discord.NotFound):
            return await channel.get_partial_message(post_id).edit(view=view)
    with suppress(discord.NotFound):
        return await channel.send(view=view, silent=True)
    return None
