"""Two people, or a person and the clock, at the same moment; and then the same with a kill."""

import asyncio
import signal
from contextlib import suppress

import pytest

from bot.model.match import Status
from bot.model.waits import Stage
from bot.times.clock import MINUTE
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import serving

# How long after the two begin that the process is killed, if it is. A race takes about 10 ms.
KILLS = {301: None, 302: 0.002, 303: 0.008, 304: 0.03}
LEAP = 9 * MINUTE  # a longer one would be taken for downtime
PLAYERS = {"game": "amyitis", "player1": 1, "player2": 2, "player3": 3}


@pytest.fixture
async def bot(tmp_path):
    async with serving() as discord:
        discord.rate_limits.shortest_window = MINUTE  # or the races would queue for their posts
        for channel in KILLS:
            discord.channel(channel)
        async with Bot(discord, tmp_path) as bot:
            yield bot
    assert "Traceback" not in bot.output, bot.output


async def race(bot, channel, *runners):
    """Whoever is cut off by the kill does as a person would, and presses again."""
    await until(bot.owes_nothing)
    running = asyncio.gather(*(run() for run in runners))
    if (delay := KILLS[channel]) is not None:
        await asyncio.sleep(delay)
        await bot.stop(signal.SIGKILL)
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running
        await bot.start()
        running = asyncio.gather(*(run() for run in reversed(runners)))
    await running
    await until(bot.owes_nothing)
    return bot.match(channel)


def times_logged(bot, match, words):
    log = bot.query("SELECT body FROM log WHERE match_id = ?", match.id)
    return sum(words in str(body) for (body,) in log)


async def test_two_people_for_the_last_seat(bot):
    discord = bot.stand_in
    for channel in KILLS:
        options = "players=3 seating=listed"
        await discord.slash(1, channel, "match create", game="taj-mahal", options=options)
        for user_id in (1, 2):
            await discord.slash(user_id, channel, "match join")
        joins = (lambda u=u, at=channel: discord.slash(u, at, "match join") for u in (3, 4))
        match = await race(bot, channel, *joins)
        assert match.status is Status.RUNNING
        assert match.people in ([1, 2, 3], [1, 2, 4])
        assert (
            sum("To check the cards and dice" in post.text for post in discord.posts[channel]) == 1
        )


async def test_two_seekers_at_once_sit_at_one_table(bot):
    discord, (hall, *_) = bot.stand_in, KILLS
    await discord.slash(1, hall, "match config", hall=str(hall))
    await asyncio.gather(*(discord.slash(u, hall, "seek", game="amyitis") for u in (1, 2)))
    [thread] = discord.world.threads_of(discord.channel(hall))
    assert sorted(bot.match(thread.id).people) == [1, 2]


async def test_a_vote_against_a_move(bot):
    discord = bot.stand_in
    for channel in KILLS:
        await discord.slash(1, channel, "match create", options="seating=listed", **PLAYERS)
        await discord.slash(1, channel, "play", move="pass, confirm")
        assert bot.match(channel).awaited_id == 2
        await discord.slash(1, channel, "propose", what="takeback")
        await until(bot.owes_nothing)
        asked = discord.posts[channel][-1]
        await discord.press(3, asked, "Agree")
        match = await race(
            bot,
            channel,
            lambda asked=asked: discord.press(2, asked, "Agree"),
            lambda at=channel: discord.slash(2, at, "play", move="pass, confirm"),
        )
        assert match.proposal is None
        taken_back, lapsed = len(match.rewinds), times_logged(bot, match, ") has ended")
        assert (taken_back, lapsed, match.awaited_id) in ((1, 0, 1), (0, 1, 3))


async def test_a_timeout_against_a_confirm(bot):
    discord, panels = bot.stand_in, {}
    for number, channel in enumerate(KILLS):
        options = f"seating=listed limit={60 + 20 * number}m overdue=skip"
        await discord.slash(1, channel, "match create", options=options, **PLAYERS)
        panels[channel] = await discord.slash(1, channel, "play", move="pass")
    for channel, panel in panels.items():
        while (wait := bot.match(channel).wait).user_id == 1:
            last = wait.timer.stage is Stage.WARNED and wait.timer.alarm_at < bot.now + LEAP
            await until(bot.owes_nothing)
            await bot.leap_and_tick(LEAP)
            if last:
                break
        match = await race(bot, channel, lambda panel=panel: discord.press(1, panel, "Confirm"))
        await until(lambda at=channel: bot.match(at).awaited_id == 2)
        assert times_logged(bot, match, "{player} passes") == 1
