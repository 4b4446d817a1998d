"""When Discord refuses the real process, play goes on, and only what is proved is blamed."""

import math

import pytest
from discord import Permissions

from bot.demo.standin.records import BOT_ID, Overwrite
from bot.times.clock import DAY, MINUTE
from tests.loopback.league import enter
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import serving
from tests.loopback.turns import HERE, PLAYERS, boards, take_turn

THERE = 302
FIGURES = ("elephant", "mogul", "vizier", "general", "monk", "princess")
NO_VIEW = Overwrite(deny=Permissions(view_channel=True).value)


@pytest.fixture
async def discord():
    async with serving() as discord:
        discord.channel(HERE)
        discord.channel(THERE)
        yield discord


@pytest.fixture
async def bot(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        yield bot
    assert "Traceback" not in bot.output, bot.output


async def begin(discord, bot, **options):
    await discord.slash(1, HERE, "match create", options="seating=listed", **PLAYERS, **options)
    await until(bot.owes_nothing)


async def overwrite(discord, overwrites):
    here = discord.channel(HERE)
    here.overwrites = overwrites
    discord.world.put(here)
    await discord.slash(2, THERE, "help")  # by its answer, the bot has heard


def said(discord, channel_id, words):
    return [post for post in discord.posts[channel_id] if words in post.text]


async def test_when_the_bot_alone_cannot_view_a_channel_its_own_permission_is_named(discord, bot):
    await discord.slash(1, HERE, "settings", dms="True")
    await begin(discord, bot)
    await until(lambda: discord.posts[1])
    await overwrite(discord, {BOT_ID: NO_VIEW})
    bot.leap(2 * DAY)
    await until(lambda: said(discord, 1, "I can't view the channel. Give me View Channel"))
    assert not any(player.shut_out for player in bot.match(HERE).players)
    refusal = await discord.slash(1, HERE, "practice", game="amyitis")
    assert "I need **View Channel** in that channel." in refusal.text

    await overwrite(discord, {})
    await until(lambda: len(boards(discord, HERE)) == 2 and not bot.match(HERE).stuck)


async def test_a_league_names_what_keeps_its_tables_from_opening(discord, bot):
    await enter(discord, 2)
    discord.inject("/threads$", 400, code=160006)
    await discord.slash(1, HERE, "league start")
    await until(lambda: said(discord, HERE, "too many open threads"))
    assert not said(discord, HERE, "Create Public Threads")
    discord.inject("/threads$", 403, code=50013, times=math.inf)
    await discord.slash(1, HERE, "league resume")
    await until(lambda: bot.query("SELECT 1 FROM leagues WHERE instr(body, 'forbidden')"))
    assert "I need Create Public Threads" in (await discord.slash(1, HERE, "league list")).text


async def test_in_quarantine_players_are_called_in_the_channel_and_keep_their_dms(discord, bot):
    await discord.slash(1, HERE, "settings", dms="True")
    discord.world.quarantined = True
    await begin(discord, bot)
    await until(lambda: said(discord, HERE, "<@1>, it is your turn.")[1:])
    assert not said(discord, HERE, "Privacy Settings")

    discord.world.quarantined = False
    bot.leap(2 * DAY)
    await until(lambda: said(discord, 1, "The others have waited"))


async def test_a_picture_that_cannot_be_edited_in_comes_in_a_new_message_or_in_words(discord, bot):
    discord.world.refuses_files_in_edits = True
    await begin(discord, bot)
    await take_turn(bot)
    await until(bot.owes_nothing)
    assert [post.message.attachments != [] for post in discord.posts[HERE]] == [False, True] * 2
    assert len(discord.world.notifications) == 2

    hand = await discord.slash(1, HERE, "hand")
    assert (hand.message.attachments, "⚠️" in hand.text) == ([], False)
    assert any(figure in hand.text.lower() for figure in FIGURES)

    await discord.press(1, await discord.slash(1, HERE, "match end"), "End the match")
    await discord.slash(1, HERE, "match export")
    files = discord.world.attachments.values()
    await until(lambda: any(file.name.endswith(".json") for file in files))


async def test_the_call_to_a_stalled_table_reopens_its_thread_and_carries_buttons(discord, bot):
    await discord.slash(1, HERE, "match create", thread="True", options="limit=1h", **PLAYERS)
    (thread,) = discord.world.threads_of(discord.channel(HERE))
    await until(bot.owes_nothing)
    while not (calls := said(discord, thread.id, "This match has waited")):
        thread.archived = True
        await bot.leap_and_tick(9 * MINUTE)
        await until(bot.owes_nothing)
    assert not thread.archived
    other = next(each for each in (1, 2, 3) if each != bot.match(thread.id).awaited_id)
    assert "have reminded" in (await discord.press(other, calls[0], "Remind them")).text
    assert "proposes" in (await discord.press(other, calls[0], "Propose one more day")).text
