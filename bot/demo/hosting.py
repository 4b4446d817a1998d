"""The real bot, run against the stand-in. No other part of the demo touches the bot's classes."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import discord
import yarl

from bot.demo import club
from bot.demo.folder import Notes
from bot.demo.standin.address import HOST, redirect_discord_py
from bot.demo.standin.server import StandIn
from bot.jobs.endings import new_manager
from bot.matches.waits import waiting
from bot.model.match import Status, Trouble
from bot.storage import database, matches
from bot.times.clock import Clock
from bot.times.uptime import SILENCE
from bot.ui.client import Longtable
from bot.ui.uploads import keep_emoji
from bot.web.server import serving

LONGEST_STEP = SILENCE / 2  # of the clock, which the bot still counts as running time

_NO_LIMIT = 10**6  # presses a minute
_STOP_TIMEOUT = 5.0


class WoundClock(Clock):
    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def now(self) -> float:
        return super().now() + self._notes.ahead


class OpenMatch(NamedTuple):
    id: str
    game: str
    channel_id: int
    people: list[int]
    computers: int
    awaited_id: int | None
    channel_deleted: bool


class HostedBot:
    def __init__(self, client: Longtable) -> None:
        self._client = client

    async def tick(self) -> None:
        await self._client.scheduler.tick(self._client.connected)

    async def settle(self) -> None:
        """Wait until the computers have moved and the posts are out."""
        await self._client.scheduler.finish()

    async def open_matches(self) -> list[OpenMatch]:
        stored = await matches.open_on_server(self._client.manager.reader, club.SERVER_ID)
        return [
            OpenMatch(
                match.id,
                match.game,
                match.channel_id,
                match.people,
                len(match.players) - len(match.people),
                match.awaited_id,
                match.trouble is Trouble.CHANNEL_GONE,
            )
            for match in stored
        ]

    async def post_again(self, match_id: str) -> None:
        async with self._client.manager.at(match_id) as table:
            table.match.post_id, table.match.trouble = None, None
            if table.match.status is Status.LOBBY:
                table.show_lobby()
            else:
                waiting.call_again(table)
                table.announce("The demo carries on from where it stopped.")


@asynccontextmanager
async def hosted(
    stand_in: StandIn, path: Path, clock: Clock, for_table: socket.socket
) -> AsyncIterator[HostedBot]:
    table_url = f"http://{HOST}:{for_table.getsockname()[1]}"
    redirect_discord_py(stand_in.port)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # we have no voice
    async with (
        database.opened(path) as store,
        # The stand-in sends its one server at once, so there is no need to wait for more.
        Longtable(new_manager(store, clock), _NO_LIMIT, guild_ready_timeout=0.1) as client,
        serving(client.manager, client.sender, client.throttle, for_table, table_url),
    ):
        await client.login(stand_in.token)
        asked = int(yarl.URL(client.invite_link).query["permissions"])
        club.invite_bot(stand_in.world, discord.Permissions(asked))
        connection = asyncio.create_task(client.connect())
        ready = asyncio.create_task(client.wait_until_ready())
        uploading = asyncio.create_task(keep_emoji(client))
        try:
            await asyncio.wait([connection, ready], return_when=asyncio.FIRST_COMPLETED)
            if connection.done():
                connection.result()
            yield HostedBot(client)
        finally:
            await client.wind_down(_STOP_TIMEOUT)
            uploading.cancel()
            ready.cancel()
            connection.cancel()
