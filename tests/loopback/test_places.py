"""The real process, in the kinds of channel that simcord does not model."""

import ssl

import aiohttp
import pytest

from bot.demo.standin.records import BOT_ID, Channel, ChannelType
from bot.ui.network import why_not_connected
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import SERVER, serving

GAMES, NEWS, PRIVATE, ARCHIVED = range(301, 305)
PLAYERS = {"game": "taj-mahal", "player1": 1, "player2": 2, "player3": 3}


def thread(channel_id, kind, **details):
    return Channel(channel_id, kind, "thread", SERVER, parent_id=GAMES, owner_id=1, **details)


async def test_matches_begin_in_and_move_to_every_kind_of_thread(tmp_path):
    async with serving() as discord:
        discord.channel(GAMES)
        discord.world.put(Channel(NEWS, ChannelType.ANNOUNCEMENT, "news", SERVER))
        discord.world.put(private := thread(PRIVATE, ChannelType.PRIVATE_THREAD, members=[1, 2, 3]))
        discord.world.put(thread(ARCHIVED, ChannelType.PUBLIC_THREAD, archived=True))
        async with Bot(discord, tmp_path) as bot:
            refusal = await discord.slash(1, PRIVATE, "match create", **PLAYERS)
            assert "Mention me there" in refusal.text
            assert bot.match(PRIVATE) is None
            private.members.append(BOT_ID)
            await discord.slash(1, PRIVATE, "match create", **PLAYERS)
            await until(lambda: discord.posts[PRIVATE])

            await discord.slash(1, PRIVATE, "match move", channel=str(ARCHIVED))
            await until(lambda: discord.posts[ARCHIVED])

            await discord.slash(1, NEWS, "match create", thread="True", **PLAYERS)
            (opened,) = discord.world.threads_of(discord.channel(NEWS))
            assert opened.type is ChannelType.ANNOUNCEMENT_THREAD
            await until(lambda: discord.posts[opened.id])


async def test_posts_follow_a_global_rate_limit_that_outlasts_the_timeout(tmp_path):
    async with serving() as discord, Bot(discord, tmp_path, SEND_TIMEOUT="1") as bot:
        discord.inject(f"/channels/{GAMES}/messages", 429, body={"global": True, "retry_after": 2})
        await discord.slash(1, GAMES, "match create", **PLAYERS)
        await discord.slash(1, NEWS, "match create", **PLAYERS)
        await until(bot.owes_nothing)
        assert len(discord.posts[GAMES]) == len(discord.posts[NEWS]) == 1


async def test_commands_that_discord_refuses_stop_the_start_with_its_reason(tmp_path):
    async with serving() as discord:
        discord.inject("/commands", 400, code=50035, body={"message": "Invalid Form Body"})
        bot = Bot(discord, tmp_path)
        await bot.launch()
        assert await bot.exit_code() == 1
    assert "Discord refused the bot's slash commands" in bot.output
    assert "50035" in bot.output


@pytest.mark.parametrize("wrapped", [False, True])
def test_a_bad_certificate_is_named_as_the_cause(wrapped):
    error = ssl.SSLCertVerificationError("certificate has expired")
    if wrapped:
        key = aiohttp.client_reqrep.ConnectionKey("localhost", 443, True, True, None, None, None)
        error = aiohttp.ClientConnectorCertificateError(key, error)
    assert "certificate has expired" in why_not_connected(error)
    assert "this machine's clock" in why_not_connected(error)
