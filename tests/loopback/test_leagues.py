"""A round's opening, by the real process over real sockets."""

import asyncio
import re
import signal

import pytest
from aiohttp import web

from tests.loopback.league import HOME, assert_each_table_is_open_once, enter, is_open
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import Discord, serving


@pytest.fixture
def requests(monkeypatch):
    """Watchers of each request, called before it is carried out and again before its answer."""
    watchers, misbehave = [], Discord._misbehave

    @web.middleware
    async def watched(self, request, handler):
        async def carry_out(request):
            for watch in watchers:
                await watch(request, None)
            response = await handler(request)
            for watch in watchers:
                await watch(request, response)
            return response

        return await misbehave(self, request, carry_out)

    monkeypatch.setattr(Discord, "_misbehave", watched)
    return watchers


async def test_killed_at_each_point_of_an_opening_it_opens_each_table_once(requests, tmp_path):
    # Once a thread is asked for, once it is made, as its people are added, at its first post,
    # and at the post of the round.
    points = [
        ("/threads$", False),
        ("/threads$", True),
        (rf"/channels/(?!{HOME}/)\d+/messages/\d+$", True),
        (rf"/channels/(?!{HOME}/)\d+/messages$", True),
        (f"/channels/{HOME}/messages$", True),
    ]
    async with serving() as discord:
        discord.channel(HOME)
        async with Bot(discord, tmp_path) as bot:
            await enter(discord, 6)
            await until(bot.owes_nothing)

            async def kill(request, response):
                if not points or request.method == "GET":
                    return
                path, carried_out = points[0]
                if re.search(path, request.path) and carried_out == (response is not None):
                    del points[0]
                    bot.process.send_signal(signal.SIGKILL)
                    raise ConnectionResetError

            kills = len(points)
            requests.append(kill)
            await discord.slash(1, HOME, "league start")
            for _ in range(kills):
                await bot.exit_code()
                await bot.start()
            await until(lambda: is_open(discord, bot))
            assert points == []
            assert_each_table_is_open_once(discord, bot, 3)


async def test_a_thread_whose_answer_is_lost_is_found_even_once_archived(tmp_path):
    async with serving() as discord:
        discord.channel(HOME)
        async with Bot(discord, tmp_path) as bot:
            await enter(discord, 2)
            discord.inject(f"/channels/{HOME}/threads$", "reset")
            await discord.slash(1, HOME, "league start")
            await until(lambda: "will try again" in bot.output)
            await asyncio.sleep(0.2)
            [thread] = discord.world.threads_of(discord.channel(HOME))
            thread.archived = True
            bot.leap(20)
            await until(lambda: is_open(discord, bot))
            assert_each_table_is_open_once(discord, bot, 1)
