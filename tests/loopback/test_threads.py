"""The real process, where Discord's threads and forums have habits of their own."""

import math
import signal

import pytest
from discord import Permissions

from bot.demo.standin.records import BOT_ID, Channel, ChannelType, Flag, Overwrite, Tag
from bot.times.clock import DAY
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import SERVER, serving

GAMES, READ_ONLY, FORUM, THREAD = range(301, 305)
GAME, PLAYING, FINISHED, FEATURED = range(401, 405)
PLAYERS = {"game": "taj-mahal", "player1": 1, "player2": 2, "player3": 3}


@pytest.fixture
async def discord():
    async with serving() as discord:
        discord.channel(GAMES)
        no_chat = Overwrite(deny=Permissions(send_messages=True).value)
        discord.channel(READ_ONLY).overwrites[SERVER] = no_chat
        tags = [Tag(GAME, "Taj Mahal"), Tag(PLAYING, "playing"), Tag(FINISHED, "FINISHED")]
        tags.append(Tag(FEATURED, "Featured", moderated=True))
        discord.world.put(Channel(FORUM, ChannelType.FORUM, "tables", SERVER, tags=tags))
        yield discord


def thread_in(discord, parent_id, owner_id=1, **details):
    details |= {"parent_id": parent_id, "owner_id": owner_id}
    thread = Channel(THREAD, ChannelType.PUBLIC_THREAD, "thread", SERVER, **details)
    discord.world.put(thread)
    return thread


def threads_of(discord, parent_id):
    return discord.world.threads_of(discord.channel(parent_id))


async def end_match(discord, channel_id):
    await discord.press(1, await discord.slash(1, channel_id, "match end"), "End the match")


async def test_a_new_thread_takes_in_its_players_and_wakes_only_the_first_to_move(
    discord, tmp_path
):
    async with Bot(discord, tmp_path) as bot:
        await discord.slash(1, GAMES, "match create", thread="True", **PLAYERS)
        await until(bot.owes_nothing)
        (thread,) = threads_of(discord, GAMES)
        assert set(thread.members) == {BOT_ID, 1, 2, 3}
        woken = [each.user_id for each in discord.world.notifications.values()]
        assert woken == [bot.match(thread.id).awaited_id]
        assert len(discord.world.history[thread.id]) == 1


async def test_a_channel_where_nobody_may_post_can_still_hold_threads(discord, tmp_path):
    thread_in(discord, READ_ONLY)
    async with Bot(discord, tmp_path):
        await discord.slash(1, READ_ONLY, "match create", thread="True", **PLAYERS)
        _, opened = threads_of(discord, READ_ONLY)
        await until(lambda: any(post.message.attachments for post in discord.posts[opened.id]))
        league = await discord.slash(1, opened.id, "league create", game="amyitis", name="Cup")
        assert "Members can now join" in league.text
        await discord.slash(1, opened.id, "match move", channel=str(THREAD))
        await until(lambda: discord.posts[THREAD])


async def test_no_match_begins_in_a_locked_thread_though_a_moderator_can_ask(discord, tmp_path):
    thread_in(discord, GAMES, locked=True)
    discord.channel(GAMES).overwrites[1] = Overwrite(allow=Permissions(manage_threads=True).value)
    async with Bot(discord, tmp_path) as bot:
        assert "is locked" in (await discord.slash(1, THREAD, "match create", **PLAYERS)).text
        assert bot.match(THREAD) is None


async def test_tags_follow_a_match_in_any_case_and_a_moderators_own_stays(discord, tmp_path):
    post = thread_in(discord, FORUM, owner_id=BOT_ID, applied_tags=[FEATURED])
    async with Bot(discord, tmp_path):
        await discord.slash(1, THREAD, "match create", **PLAYERS)
        await until(lambda: sorted(post.applied_tags) == [GAME, PLAYING, FEATURED])
        await end_match(discord, THREAD)
        await until(lambda: sorted(post.applied_tags) == [GAME, FINISHED, FEATURED])


async def test_no_post_waits_for_a_tag_that_is_rationed(discord, tmp_path):
    post = thread_in(discord, FORUM, owner_id=BOT_ID)
    rationed = discord.inject(f"/channels/{THREAD}$", 429, times=999, body={"retry_after": 600})
    async with Bot(discord, tmp_path) as bot:
        await discord.slash(1, THREAD, "match create", **PLAYERS)
        await until(lambda: rationed.hits)
        await end_match(discord, THREAD)
        await until(lambda: any("Rematch" in seen.buttons for seen in discord.posts[THREAD]))
        discord.faults.clear()
        bot.leap(600)
        await until(lambda: post.applied_tags == [GAME, FINISHED])


async def test_the_halls_news_outlasts_a_start_at_which_no_server_is_known_yet(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        refused = discord.inject(f"/channels/{FORUM}/threads$", 403, times=math.inf)
        await discord.slash(1, GAMES, "match config", hall=str(FORUM))
        await discord.slash(1, GAMES, "match create", **PLAYERS)
        discord.faults.remove(refused)  # the forum still has no post for news
        held_up = discord.inject(f"/channels/{FORUM}/threads$", "hang")
        await discord.press(2, await discord.slash(2, GAMES, "resign"), "Decline")
        await until(lambda: held_up.hits)
        await bot.stop(signal.SIGKILL)
        discord.inject("/gateway/bot", 429, body={"retry_after": 1})
        await bot.start()
        await until(bot.owes_nothing)
    (news,) = threads_of(discord, FORUM)
    opening, standing, call = discord.posts[news.id]
    assert "New game" in standing.buttons
    assert "needs a substitute" in call.text
    assert opening.message.flags == call.message.flags == Flag.SILENT


async def test_a_player_who_is_shut_out_of_an_archived_thread_is_noticed(discord, tmp_path):
    thread, parent = thread_in(discord, GAMES), discord.channel(GAMES)
    async with Bot(discord, tmp_path) as bot:
        await discord.slash(1, THREAD, "match create", options="seating=listed", **PLAYERS)
        await until(bot.owes_nothing)
        thread.archived = True
        parent.overwrites[1] = Overwrite(deny=Permissions(view_channel=True).value)
        discord.world.put(thread)
        discord.world.put(parent)
        await discord.slash(2, GAMES, "help")  # by its answer, the bot has heard of both
        bot.leap(2 * DAY)
        await until(lambda: len(discord.posts[THREAD]) > 1)
        assert bot.match(THREAD).players[0].shut_out
