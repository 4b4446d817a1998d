"""The demo's stage: a simulated server with five members, shown by simcord on loopback."""

import asyncio
import webbrowser
from pathlib import Path

import discord
import simcord
from simcord.builders import ChannelHandle

from bot.matches import lobby, waiting
from bot.matches.clock import Clock
from bot.matches.manager import Manager
from bot.storage import database, facts, matches
from bot.storage.records import Player, Status
from bot.storage.servers import Config
from bot.ui.client import Longtable
from rules import GAMES
from rules.game import AnyGame

_NAMES = ("Amber", "Basil", "Coral", "Dune", "Elm")
_USUAL_PLAYERS = 3
_NO_LIMIT = 10**6
_POSTS_KEPT = 2


class _Demo(Longtable):
    """The bot, plus the tidying that keeps simcord's page quick."""

    env: simcord.Env

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Every picture left in the channel slows the page, so old messages go."""
        if interaction.type is discord.InteractionType.autocomplete or not interaction.channel_id:
            return
        backend = self.env.backend
        pressed = interaction.message.id if interaction.message else None
        earlier = [
            m for m in backend.messages[interaction.channel_id].values() if m.id < interaction.id
        ]
        public = [message for message in earlier if not message.is_ephemeral]
        for message in earlier:
            if message.id != pressed and message not in public[-_POSTS_KEPT:]:
                backend.delete_message(interaction.channel_id, message.id)


async def stage(game: AnyGame, computers: int, path: Path, port: int, browser: bool) -> None:
    async with database.opened(path) as store:
        async with store.transaction() as db:
            await facts.remember(db, "commands", "")  # the simulated Discord has forgotten them
        client = _Demo(Manager(store, Clock()), _NO_LIMIT, shard_count=1)
        async with simcord.run(client, settle_timeout=60, check_errors=False) as env:
            client.env = env
            channel, members = await _furnish(env, game)
            await _lay_table(client, game, channel, members, computers)
            async with env.preview(
                channel, viewers=members, layout="channel", port=port or None
            ) as preview:
                print(_WELCOME.format(title=game.title, url=preview.url), flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await preview.wait_closed()


async def _furnish(
    env: simcord.Env, game: AnyGame
) -> tuple[ChannelHandle, list[simcord.MemberActor]]:
    """The same ids on every run, so that a stored match finds its channel and its players."""
    env.backend.bot_user.name = "Longtable"
    await env.advance_time(1)
    users = [env.create_user(name.lower(), global_name=name) for name in _NAMES]
    server = env.create_guild("Longtable demo")
    role = server.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
    members = [server.add_member(user, roles=[role]) for user in users]
    channels = {key: server.create_text_channel(key) for key in GAMES}
    await env.advance_time(max(0, Clock().now() - env.now().timestamp()))
    return channels[game.key], members


async def _lay_table(
    client: Longtable,
    game: AnyGame,
    channel: ChannelHandle,
    members: list[simcord.MemberActor],
    computers: int,
) -> None:
    """Post the stored match's board again, or else deal a new match."""
    manager, host = client.manager, members[0]
    if (match := await matches.in_channel(manager.reader, channel.id)) and match.open:
        async with manager.at(match.id) as table:
            table.match.post_id, table.match.trouble = None, None
            if table.match.status is Status.LOBBY:
                lobby.show(table)
            else:
                waiting.call_again(table)
                table.announce("The demo carries on from where it stopped.")
    else:
        match = lobby.new_match(
            game.key, host.guild.id, channel.id, host.id, Config(), manager.clock.now()
        )
        match.shuffle_seats = False
        for member, name in zip(
            members[: 1 if computers else _USUAL_PLAYERS], _NAMES, strict=False
        ):
            lobby.seat(match, Player(user_id=member.id, name=name, account=member.name))
        for _ in range(computers):
            lobby.seat(match, lobby.computer(match))
        async with manager.creating(match) as table:
            lobby.start(table, host.id)
    await client.chores.finish()


_WELCOME = """\
{title} is on the table at {url}

Press Play on the latest post. To take another seat, change the viewer at the top of the page.
Everyone is a moderator: type / for the commands, and /match end to clear the table.
The match is kept for next time. Ctrl+C stops the demo."""
