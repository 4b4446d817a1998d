"""Threads, forums and permissions, against Discord's documentation."""

import asyncio

import discord
import pytest
from discord import Permissions

from bot.demo import club
from bot.demo.standin import permissions
from bot.demo.standin.chat import channels as threads
from bot.demo.standin.chat import messages
from bot.demo.standin.chat.drafts import Draft
from bot.demo.standin.records import BOT_ID, Overwrite
from tests.bot.demo.helpers import AMBER, BASIL, CORAL, phones, picture, pinging, refused

PUBLIC, NEWS = discord.ChannelType.public_thread, discord.ChannelType.news_thread


def heard(client, event):
    return asyncio.ensure_future(client.wait_for(event, timeout=30))


async def test_a_private_thread_is_for_its_members_and_a_mention_adds_one(world, channels):
    thread = await channels["general"].create_thread(name="Secret")

    def seeing():
        return [i for i in club.MEMBER_IDS if permissions.sees(world, i, world.channels[thread.id])]

    assert seeing() == [AMBER]  # Amber manages threads
    await thread.send(f"<@{CORAL}>", allowed_mentions=pinging(CORAL))
    assert seeing() == [AMBER, CORAL]
    assert phones(world) == [(CORAL, f"<@{CORAL}>")]


async def test_the_bot_cannot_post_in_a_private_thread_until_it_is_mentioned(
    world, client, channels
):
    general = world.channels[channels["general"].id]
    thread = threads.open_thread(world, BASIL, general, {"name": "Ours"})
    with refused(50001):
        await client.get_partial_messageable(thread.id).send("Hello")
    joined = heard(client, "thread_join")
    messages.send(world, BASIL, thread, Draft({"content": f"<@{BOT_ID}>"}))
    await (await joined).send("Hello")


async def test_an_idle_thread_is_archived_and_a_locked_one_stays_so(world, client, channels):
    thread = await channels["general"].create_thread(
        name="Slow", type=PUBLIC, auto_archive_duration=60
    )
    post, stored = await thread.send("First"), world.channels[thread.id]
    stored.active_at -= 3599
    threads.archive_idle(world)
    assert not stored.archived

    stored.active_at -= 1
    updated = heard(client, "raw_thread_update")
    threads.archive_idle(world)
    assert (await updated).data["thread_metadata"]["archived"]
    with refused(50083):
        await post.edit(content="Changed")
    await thread.send("Second")
    await post.edit(content="Changed")

    with refused(50013):
        await thread.edit(locked=True)
    threads.edit(world, AMBER, stored, {"locked": True})
    with refused(160005):
        await thread.send("Third")


async def test_threads_are_listed_as_active_or_archived(world, client, channels):
    general, server = channels["general"], client.guilds[0]
    stored = world.channels[general.id]
    for number in range(101):  # one more than a page
        body = {"name": str(number), "type": PUBLIC.value}
        threads.open_thread(world, BASIL, stored, body).active_at = number
    threads.open_thread(world, BASIL, stored, {"name": "Theirs"}).active_at = 0
    threads.open_thread(world, BOT_ID, stored, {"name": "Ours"}).active_at = 0
    threads.archive_idle(world)
    threads.open_thread(world, BASIL, stored, {"name": "Hidden"})
    await general.create_thread(name="Live", type=PUBLIC)

    assert [thread.name for thread in await server.active_threads()] == ["Live"]
    archived = [thread.name async for thread in general.archived_threads(limit=None)]
    assert archived == [str(number) for number in reversed(range(101))]


async def test_a_forum_takes_tagged_posts_and_no_messages(world, client, channels):
    forum = channels["tables"]
    with refused(40058):
        await client.get_partial_messageable(forum.id).send("Hello")
    world.channels[forum.id].requires_tag = True
    with refused(40067):
        await forum.create_thread(name="Table", content="Join")
    with refused(50035):
        await forum.create_thread(name="Table", content="Join", applied_tags=forum.available_tags)

    first, second = forum.available_tags[:2]
    post, opening = await forum.create_thread(
        name="Table", content="Join", file=picture(), applied_tags=[first]
    )
    assert (opening.id, post.applied_tags, len(opening.attachments)) == (post.id, [first], 1)
    edited = await post.edit(name="Table 2", applied_tags=[second])
    assert (edited.name, edited.applied_tags) == ("Table 2", [second])


async def test_changing_a_forums_tags_needs_manage_channels(world, channels):
    forum = channels["tables"]
    first, second = forum.available_tags[:2]
    post, _ = await forum.create_thread(name="Table", content="Join", applied_tags=[first, second])
    with refused(50013):
        await forum.create_tag(name="League")
    club.invite_bot(world, Permissions(manage_channels=True))
    with refused(40061):
        await forum.create_tag(name=first.name)
    edited = await forum.edit(available_tags=[second, discord.ForumTag(name="League")])
    assert [tag.name for tag in edited.available_tags] == [second.name, "League"]
    assert world.channels[post.id].applied_tags == [second.id]


async def test_an_announcement_channel_has_its_own_kind_of_thread(channels):
    with refused(50024):
        await channels["news"].create_thread(name="Round 1", type=PUBLIC)
    thread = await channels["news"].create_thread(name="Round 1", type=NEWS)
    assert thread.type is NEWS


@pytest.mark.parametrize(
    ("denied", "in_channel", "in_thread"),
    [
        ("view_channel", 50001, 50001),
        ("attach_files", 50013, 50013),
        ("send_messages", 50013, None),
        ("send_messages_in_threads", None, 50013),
    ],
)
async def test_a_thread_inherits_its_channels_overwrites(
    world, client, channels, denied, in_channel, in_thread
):
    general = channels["general"]
    thread = await general.create_thread(name="Table", type=PUBLIC)
    stored, updated = world.channels[general.id], heard(client, "guild_channel_update")
    stored.overwrites[club.BOT_ROLE_ID] = Overwrite(deny=Permissions(**{denied: True}).value)
    world.put(stored)
    await updated
    assert not getattr(general.permissions_for(general.guild.me), denied)
    for place, code in ((general, in_channel), (thread, in_thread)):
        if code:
            with refused(code):
                await place.send(file=picture())
        else:
            await place.send(file=picture())


def test_a_members_overwrite_beats_a_roles_which_beats_everyones(world):
    channel, view = club.channel_for(world, "amyitis"), Permissions(view_channel=True).value
    outcomes = []
    for holder, overwrite in (
        (club.SERVER_ID, Overwrite(deny=view)),
        (club.BOT_ROLE_ID, Overwrite(allow=view)),
        (BOT_ID, Overwrite(deny=view)),
    ):
        channel.overwrites[holder] = overwrite
        outcomes.append(permissions.sees(world, BOT_ID, channel))
    assert outcomes == [False, True, False]
    assert permissions.sees(world, AMBER, channel)  # an administrator


async def test_the_bot_hears_of_a_deleted_channel_and_its_threads(world, client, channels):
    general = channels["general"]
    thread = await general.create_thread(name="Table", type=PUBLIC)
    events = heard(client, "raw_thread_delete"), heard(client, "guild_channel_delete")
    threads.delete(world, AMBER, world.channels[general.id])
    assert ((await events[0]).thread_id, (await events[1]).id) == (thread.id, general.id)
    with refused(10003):
        await thread.send("Anyone?")
