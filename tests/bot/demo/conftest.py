"""A furnished stand-in, and a bare discord.py client with which to try it."""

import asyncio
import time

import discord
import pytest

from bot.demo import club
from bot.demo.standin import journal
from bot.demo.standin.address import listen, redirect_discord_py
from bot.demo.standin.server import StandIn


@pytest.fixture(autouse=True)
def discord_py_is_put_back(monkeypatch):
    for owner, name in (
        (discord.http.Route, "BASE"),
        (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY"),
        (discord.Asset, "BASE"),
    ):
        monkeypatch.setattr(owner, name, getattr(owner, name))


@pytest.fixture
def world(tmp_path):
    with journal.kept(tmp_path, time.time) as world:
        club.populate(world)
        yield world


@pytest.fixture
def complaints(world):
    world.complain = (heard := []).append
    return heard


@pytest.fixture
async def stand_in(world):
    stand_in = StandIn(world, "token", listen())
    async with stand_in.serving():
        redirect_discord_py(stand_in.port)
        yield stand_in


@pytest.fixture
async def client(stand_in):
    async with discord.Client(
        intents=discord.Intents(guilds=True),
        allowed_mentions=discord.AllowedMentions.none(),
        guild_ready_timeout=0.01,
    ) as client:
        await client.login(stand_in.token)
        connection = asyncio.create_task(client.connect())
        await client.wait_until_ready()
        yield client
        connection.cancel()


@pytest.fixture
def channels(client):
    return {channel.name: channel for channel in client.guilds[0].channels}
