"""The real process, over real sockets, when Discord or the disk misbehaves."""

import asyncio
import math
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.demo.standin.gateway import Op
from bot.storage import upkeep
from bot.times.clock import DAY, MINUTE
from tests.loopback.process import Bot, until
from tests.loopback.soak import soak
from tests.loopback.stand_in import TOKEN, serving
from tests.loopback.turns import HERE, PLAYERS, take_turn

THERE = 302
POSTS_HERE = f"/channels/{HERE}/messages"


@pytest.fixture
async def discord():
    async with serving() as stand_in:
        yield stand_in


@pytest.fixture
async def bot(discord, tmp_path):
    async with Bot(discord, tmp_path, SEND_TIMEOUT="4") as bot:
        for channel in (HERE, THERE):
            await discord.slash(1, channel, "match create", **PLAYERS)
        await until(bot.owes_nothing)
        yield bot
    assert "Traceback" not in bot.output, bot.output


def movers(discord):
    return [post.text.splitlines()[1].split()[0] for post in discord.posts[HERE][1:]]


@pytest.mark.slow
@pytest.mark.cold_start
async def test_a_few_kills_lose_nothing(tmp_path):
    figures = await soak(5, tmp_path)
    assert figures["presses"] > 0


async def test_posts_outlast_each_passing_fault_and_arrive_once_and_in_order(discord, bot):
    moved = []
    for what in (429, 500, 503, "hang", "reset"):
        fault = discord.inject(POSTS_HERE, what)
        moved += [await take_turn(bot), await take_turn(bot)]
        await until(bot.owes_nothing)
        assert fault.hits == 1
        assert movers(discord) == moved
    assert discord.channel_routes.repeats_dropped == 1


async def test_a_call_is_doubled_only_if_its_answer_is_lost_and_its_nonce_expires(discord, bot):
    discord.channel_routes.nonce_seconds = 0
    discord.inject(POSTS_HERE, "reset")
    mover = await take_turn(bot)
    await until(bot.owes_nothing)
    call, whole = discord.posts[HERE][1:]
    assert "Your turn in Taj Mahal" in call.text
    assert mover in whole.text


async def test_after_an_hours_outage_the_posts_arrive_in_order(discord, bot):
    outage = discord.inject(POSTS_HERE, 503, times=math.inf)
    moved = [await take_turn(bot) for _ in range(3)]
    everything = discord.inject("", 503, times=math.inf)
    discord.gateway.drop()

    def failure_is_recorded():
        return bot.query("SELECT max(failures) FROM outbox") == [(outage.hits,)]

    for _ in range(3):
        await until(failure_is_recorded)
        tries = outage.hits
        bot.leap(20 * MINUTE)
        await until(lambda tries=tries: outage.hits > tries)
    assert movers(discord) == []
    await until(lambda: everything.hits)  # the gateway is down too
    await until(failure_is_recorded)
    discord.faults.clear()
    bot.leap(10 * MINUTE)
    await until(bot.owes_nothing)
    assert movers(discord) == moved
    bot.output = ""  # discord.py logs each failed reconnection with a traceback


async def test_play_goes_on_after_a_dropped_gateway(discord, bot):
    discord.gateway.drop()
    await until(discord.gateway.ready.is_set)
    mover = await take_turn(bot)
    await until(bot.owes_nothing)
    assert movers(discord) == [mover]
    assert discord.gateway.sessions == [Op.IDENTIFY, Op.RESUME]


async def test_a_stuck_channel_holds_up_no_other(discord, bot):
    discord.inject(POSTS_HERE, "hang", times=math.inf)
    await take_turn(bot)
    await take_turn(bot, THERE)
    await until(lambda: len(discord.posts[THERE]) == 2)
    assert movers(discord) == []


async def test_a_403_or_a_404_is_not_retried_in_a_loop(discord, bot):
    forbidden = discord.inject(POSTS_HERE, 403, code=50001, times=math.inf)
    gone = discord.inject(f"/channels/{THERE}/messages", 404, code=10003, times=math.inf)
    await take_turn(bot)
    await take_turn(bot, THERE)
    await until(lambda: bot.match(HERE).trouble and bot.match(THERE).trouble)
    bot.leap(120 * MINUTE)
    await asyncio.sleep(2.5)  # two ticks
    assert (forbidden.hits, gone.hits) == (1, 1)
    listing = (await discord.slash(1, HERE, "match list")).text
    assert "I may not post" in listing
    assert "The channel was deleted" in listing


async def test_a_post_that_discord_filters_is_sent_bare(discord, bot):
    discord.inject(POSTS_HERE, 400, code=200000)
    await take_turn(bot)
    await until(bot.owes_nothing)
    assert f"<@{bot.match(HERE).awaited_id}>, please have a look" in discord.posts[HERE][-1].text


async def test_an_archived_thread_reopens_and_a_locked_one_waits(discord, bot):
    posts, thread = discord.posts[HERE], discord.as_thread(HERE)
    thread.archived = True
    bot.leap(DAY + 10 * MINUTE)
    await until(lambda: len(posts) == 2)
    assert "it is your turn" in posts[-1].text
    assert not thread.archived

    thread.archived = True
    discord.inject(POSTS_HERE, 400, code=50083)  # as Discord has been known to answer
    await take_turn(bot)
    await until(lambda: len(posts) == 3)

    thread.archived = thread.locked = True
    await take_turn(bot)
    await until(lambda: bot.match(HERE).trouble)
    assert "The thread is locked" in (await discord.slash(1, THERE, "match list")).text
    thread.locked = False
    discord.world.put(thread)
    await until(lambda: len(posts) == 4)

    thread.archived = True
    await discord.press(1, await discord.slash(1, HERE, "match end"), "End the match")
    await until(lambda: "the seed" in posts[-1].text)


async def refused_then_mended(bot, mend):
    user_id, before = bot.match(HERE).awaited_id, bot.match(HERE)
    assert (
        "**not saved**" in (await bot.stand_in.slash(user_id, HERE, "play", move="withdraw")).text
    )
    assert bot.match(HERE) == before
    mend()
    mover = await take_turn(bot)
    await until(bot.owes_nothing)
    assert movers(bot.stand_in) == [mover]
    assert bot.query("PRAGMA integrity_check") == [("ok",)]


async def test_a_locked_database_is_reported_and_play_goes_on_afterwards(bot):
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await refused_then_mended(bot, intruder.rollback)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_is_reported_and_play_goes_on_afterwards(bot):
    import resource

    limit = bot.process.pid, resource.RLIMIT_FSIZE
    usual = resource.prlimit(*limit, (0, resource.RLIM_INFINITY))
    await refused_then_mended(bot, lambda: resource.prlimit(*limit, usual))


async def test_sigterm_stops_cleanly_and_the_next_start_carries_on(discord, bot):
    assert "oauth2/authorize?client_id=1000" in bot.output
    discord.inject(POSTS_HERE, "hang")
    mover = await take_turn(bot)
    assert await bot.stop(signal.SIGTERM) == 0
    assert "Everything is saved" in bot.output
    await bot.start()
    await until(bot.owes_nothing)
    assert movers(discord) == [mover]


async def test_a_second_bot_is_refused_but_the_operators_tools_work_beside_the_first(discord, bot):
    second = Bot(discord, bot.folder)
    await second.launch()
    assert await second.exit_code() == 1
    assert "Another Longtable is running" in second.output

    async def longtable(*arguments):
        command = [sys.executable, "-m", "bot", *arguments]
        options = {"env": bot.environment, "cwd": bot.folder, "text": True, "capture_output": True}
        return await asyncio.to_thread(subprocess.run, command, **options)

    await take_turn(bot)
    assert (await longtable("backup", "copy")).returncode == 0
    backed_up = bot.match(HERE)
    checkup = await longtable("doctor")
    assert (checkup.returncode, "The bot is running" in checkup.stdout) == (0, True)
    assert "Another Longtable" in (await longtable("restore", "copy")).stderr

    await take_turn(bot)
    await bot.stop(signal.SIGKILL)
    assert (await longtable("restore", "copy")).returncode == 0
    await bot.start()
    assert bot.match(HERE).position == backed_up.position
    await take_turn(bot)


@pytest.mark.parametrize("cause", ["token", "newer", "outage"])
async def test_a_start_that_cannot_work_says_why(discord, tmp_path, cause):
    bot = Bot(discord, tmp_path, DISCORD_TOKEN=f"{TOKEN}-wrong" if cause == "token" else TOKEN)
    if cause == "newer":
        upkeep.migrate(bot.database)
        with closing(sqlite3.connect(bot.database)) as connection:
            connection.execute("PRAGMA user_version = 99")
    elif cause == "outage":
        discord.inject("", 503)
    await bot.launch()
    assert await bot.exit_code() == 1
    reason = {"token": "Reset Token", "newer": "newer release", "outage": "cannot be reached"}
    assert reason[cause] in bot.output
    assert "Traceback" not in bot.output
    assert TOKEN not in bot.output


async def test_a_kill_between_a_calls_two_requests_leaves_one_whole_post(discord, bot):
    discord.channel_routes.nonce_seconds = 0
    edit = discord.inject(f"{POSTS_HERE}/", "hang")
    mover = await take_turn(bot)
    await until(lambda: edit.hits)
    await bot.stop(signal.SIGKILL)
    assert "Play" in discord.posts[HERE][-1].buttons
    await bot.start()
    await until(bot.owes_nothing)
    assert movers(discord) == [mover]
    assert discord.posts[HERE][-1].message.attachments
    buzzes = [each.content for each in discord.world.notifications.values()]
    assert len(buzzes) == 3  # the first turn of each match, and this one
    assert all("Your turn in Taj Mahal" in words for words in buzzes)
