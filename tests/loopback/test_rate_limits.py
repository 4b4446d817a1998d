"""The real process with a spent bucket: everyone is answered, and only that work waits."""

import asyncio

import pytest

from bot.demo.standin import rate_limits
from bot.demo.standin.rate_limits import Limit
from tests.loopback.league import HOME, assert_each_table_is_open_once, enter, is_open
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import serving
from tests.loopback.turns import HERE, PLAYERS, boards, take_turn

THERE = 302


@pytest.fixture
async def discord():
    async with serving() as discord:
        discord.channel(HERE)
        discord.channel(THERE)
        yield discord


def threads_in(discord, channel_id):
    return discord.world.threads_of(discord.channel(channel_id))


async def practise(discord, user_id, channel_id):
    return (await discord.slash(user_id, channel_id, "practice", game="botanical")).text


async def test_threads_open_until_their_bucket_is_spent_and_again_when_it_refills(
    discord, tmp_path
):
    discord.rate_limits.by_route[rate_limits.OPEN_THREAD] = Limit(2, 300)
    async with Bot(discord, tmp_path) as bot:
        await practise(discord, 1, HERE)
        await practise(discord, 2, HERE)
        assert len(threads_in(discord, HERE)) == 2
        refusal = await practise(discord, 3, HERE)
        assert "limits how often I may do that. Try again in 5 minutes." in refusal
        await practise(discord, 3, THERE)
        assert len(threads_in(discord, THERE)) == 1
        bot.leap(300)
        await practise(discord, 3, HERE)
        assert len(threads_in(discord, HERE)) == 3
        assert discord.rate_limited == 0

        hung = discord.inject(f"/channels/{HERE}/threads$", "hang")
        waiting = asyncio.create_task(practise(discord, 4, HERE))
        await until(lambda: hung.hits)
        await practise(discord, 5, THERE)
        assert (len(threads_in(discord, THERE)), waiting.done()) == (2, False)
        assert "Discord did not answer" in await waiting


async def test_a_league_sits_out_a_spent_bucket_with_no_alarm(discord, tmp_path):
    discord.rate_limits.by_route[rate_limits.OPEN_THREAD] = Limit(1, 300)
    async with Bot(discord, tmp_path) as bot:
        await enter(discord, 4)
        await discord.slash(1, HOME, "league start")
        await until(lambda: "rate limited for" in bot.output)
        assert "⚠️" not in (await discord.slash(1, HOME, "league list")).text
        assert len(threads_in(discord, HOME)) == 1
        await until(lambda: bot.query("SELECT 1 FROM leagues WHERE due_at > ?", bot.now + 200))
        bot.leap(300)
        await until(lambda: is_open(discord, bot))
        assert_each_table_is_open_once(discord, bot, 2)


async def test_a_board_waits_for_its_own_channels_messages_but_never_for_edits(discord, tmp_path):
    discord.rate_limits.by_route[rate_limits.EDIT] = Limit(1, 600)
    discord.rate_limits.by_route[rate_limits.SEND] = Limit(3, 120)
    async with Bot(discord, tmp_path) as bot:
        await discord.slash(1, HERE, "match create", **PLAYERS)
        await take_turn(bot)  # whose call cannot be edited into a board
        await until(lambda: len(boards(discord, HERE)) == 2)

        await take_turn(bot)
        await until(lambda: bot.query("SELECT max(failures) FROM outbox") == [(1,)])
        shown = await discord.slash(1, HERE, "board", public="True")
        assert "Try again in 2 minutes" in shown.text
        await discord.slash(1, THERE, "match create", **PLAYERS)
        await until(lambda: boards(discord, THERE))
        assert (len(boards(discord, HERE)), bot.match(HERE).trouble) == (2, None)

        bot.leap(120)
        await until(lambda: len(boards(discord, HERE)) == 3)
        assert discord.rate_limited == 0
