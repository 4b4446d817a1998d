"""What the real process puts right when it starts, and when it begins a new session."""

import signal
import sqlite3
from contextlib import closing

from bot.demo.standin import commands, rate_limits
from bot.demo.standin.gateway import Op
from bot.demo.standin.rate_limits import Limit
from bot.demo.standin.records import Command
from bot.model.match import Trouble
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import SERVER, serving
from tests.loopback.turns import HERE, PLAYERS

OTHER_SERVER, THERE = 2001, 302


def published(discord):
    return {command.definition["name"] for command in discord.world.commands.values()}


async def test_every_start_publishes_its_own_commands_and_keeps_an_entry_point(tmp_path):
    async with serving() as discord:
        commands.add_entry_point(discord.world)
        discord.rate_limits.by_route[rate_limits.SYNC] = Limit(2, 600)
        async with Bot(discord, tmp_path) as bot:
            ours = published(discord)
            assert {"launch", "play"} <= ours
            await bot.stop(signal.SIGKILL)

            discord.world.put(Command(1, {"name": "newer", "description": "Of a later release"}))
            with closing(sqlite3.connect(bot.database, isolation_level=None)) as connection:
                connection.execute("INSERT INTO facts VALUES ('commands', 'a digest of 1.1.0')")
            await bot.start()
            assert published(discord) == ours
            assert not bot.query("SELECT 1 FROM facts WHERE name = 'commands'")
            await bot.stop(signal.SIGKILL)

            await bot.start()  # with no sync left in the bucket
            assert "The slash commands will be published in" in bot.output
            assert "</learn:" in (await discord.slash(1, HERE, "help")).text


async def test_a_removal_during_a_lost_session_is_noticed_at_the_next_ready(tmp_path):
    async with serving([SERVER, OTHER_SERVER]) as discord, Bot(discord, tmp_path) as bot:
        await discord.slash(1, HERE, "match create", **PLAYERS)
        await discord.slash(1, THERE, "match create", server_id=OTHER_SERVER, **PLAYERS)
        await until(bot.owes_nothing)
        discord.gateway.end_session()
        discord.world.remove(discord.world.servers[SERVER])
        await until(lambda: bot.match(HERE).trouble is Trouble.BOT_REMOVED)
        assert discord.gateway.sessions == [Op.IDENTIFY, Op.IDENTIFY]
        assert bot.match(THERE).trouble is None
