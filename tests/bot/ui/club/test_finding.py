"""/setup, /tables, /seek, lobbies that look after themselves, and rematches."""

import discord
import pytest

from bot.model.match import Status
from bot.times.clock import DAY, HOUR
from tests.bot.ui.test_life_around_a_match import asha_wins


def said_in(club, channel):
    """Without the line that the simulator adds for each new thread, even a private one."""
    return [post for post in club.posts(channel) if post.buttons]


def pings_of(club, member, channel=None):
    return [post for post in club.posts(channel) if member.id in post.pings]


async def test_setup_leads_through_each_step_and_leaves_no_litter(club):
    assert "for moderators" in await club.members[0].use("setup")
    step = await club.moderator.use("setup")
    for label in ("Use this channel", "Next", "Anyone"):
        step = await club.moderator.press(step, label)
    assert "All set" in step
    assert "Only @mentions" in step
    assert (club.posts(), club.channel.threads) == ([], [])
    config = (await club.moderator.use("match config")).text
    assert club.channel.mention in config
    assert "has an open table" in await club.members[0].use("match create", game="pearls")


async def test_setup_says_what_is_chosen_and_how_to_choose_another(club, hall):
    step = await club.moderator.use("setup")
    assert f"It is now {hall.mention}." in step
    assert "Choose a channel" in step.pickers
    step = await club.moderator.press(step, "Keep it")
    assert "Choose a role" in step.pickers


async def test_a_server_that_changes_nothing_keeps_its_rights(club):
    asha, bruno, *_ = club.members
    assert "no games channel" in await asha.use("seek", game="pearls")
    assert "for moderators" in await asha.use("match create", game="pearls")
    await club.moderator.use("match create", game="pearls")
    lobby = club.post
    for member in (asha, bruno):
        await member.press(lobby, "Join")
    assert "for moderators" in await asha.press(lobby, "Start")
    assert "for moderators" in await asha.press(lobby, "Close")


async def test_seekers_fill_the_oldest_fitting_table_and_it_starts_by_itself(club, hall):
    asha, bruno, chen, dara, *_ = club.members
    assert "opened a table" in await asha.use("seek", game="pearls", options="players=3")
    club.clock.time += HOUR
    assert "opened a table" in await bruno.use("seek", game="pearls", options="players=2")
    older, newer = hall.threads
    assert "already wait" in await asha.use("seek", game="pearls")
    assert "needs 1 more" in await chen.use("seek", game="pearls")
    assert "has begun" in await dara.use("seek", game="pearls")
    assert set((await club.table(older)).match.people) == {asha.id, chen.id, dara.id}
    assert (await club.table(newer)).match.status is Status.LOBBY


async def test_tables_lists_seats_first_and_nothing_private(club, hall):
    asha, bruno, chen, dara, *_ = club.members
    await club.begin(players=2, options="name=Running")
    await chen.use("seek", game="pearls", options="name=Open")
    await dara.use("seek", game="pearls", options="private=yes name=Secret")
    await asha.use("practice", game="pearls")
    listed = await bruno.use("tables")
    assert listed.text.index("Open") < listed.text.index("Running")
    assert listed.text.count("Pearls") == 2
    assert not [post for post in said_in(club, hall) if "Secret" in post]
    [secret] = [thread for thread in hall.threads if "Secret" in thread.name]
    assert club.bot.get_channel(secret.id).type is discord.ChannelType.private_thread
    assert "You have a seat" in await bruno.press(listed, "Join")


async def test_the_list_of_tables_takes_the_awaited_player_to_their_turn(club):
    asha, bruno, _ = await club.begin()
    assert "dive" in (await asha.press(await asha.use("tables"), "Play")).steps
    assert "Watch" in (await bruno.use("tables")).buttons


async def test_a_match_made_in_the_hall_or_in_private_gets_its_own_thread(club, hall):
    await club.begin(at=hall)
    await club.begin(options="private=yes")
    assert len(hall.threads) == len(club.channel.threads) == 1
    assert (await club.table(club.channel.threads[0])).match.private


async def test_whoever_asked_hears_of_a_new_table_once_a_day(club, hall):
    asha, bruno, chen, *_ = club.members
    await chen.use("settings", dms=True)
    before = len(chen.dms)
    games = await chen.press(await chen.use("tables"), "🔔 Tell me of new tables")
    await chen.press(games, "Pearls")
    await asha.use("seek", game="pearls", options="players=2")
    await bruno.use("seek", game="pearls", options="players=3")
    await club.tick()
    [news] = chen.dms[before:]
    assert "has begun" in await chen.press(news, "Join")


async def test_a_full_lobby_tells_its_host_who_alone_can_start_it(club):
    asha, *others = club.members
    await club.moderator.use("match config", starters="anyone")
    await asha.use("match create", game="pearls")
    lobby = club.post
    for member in (asha, others[0]):
        await member.use("match join")
    assert not pings_of(club, asha)
    await others[1].use("match join")
    assert "full" in pings_of(club, asha)[0]
    assert "Only the host (**Asha**)" in await others[0].press(lobby, "Start")
    assert "for moderators" in await others[0].press(lobby, "Close")
    assert "has begun" in await asha.press(lobby, "Start")


async def test_joining_a_table_that_everyone_left_says_that_it_has_closed(club, hall):
    asha, bruno, *_ = club.members
    seated = await asha.use("seek", game="pearls")
    await club.tick()
    (news,) = [post for post in club.all_posts(hall) if "has opened a table" in post]
    await asha.press(seated, "Leave")
    assert "This table has closed" in await bruno.press(news, "Join")


async def test_a_host_closes_their_lobby(club, hall):
    asha = club.members[0]
    await asha.use("seek", game="pearls")
    [thread] = hall.threads
    question = await asha.press(club.posts(thread)[0], "Close")
    await asha.press(
        question, next(label for label, to in question.buttons.items() if ":end:" in to)
    )
    assert (await club.table(thread)).match.status is Status.ABANDONED


@pytest.mark.parametrize("name", ["@everyone", "**x** <@&1>", "{1} {@1}"])
async def test_a_name_stays_text(club, hall, name):
    await club.members[0].use("seek", game="pearls", options=f'name="{name}"')
    shown = [
        *said_in(club, hall),
        *club.posts(hall.threads[0]),
        await club.members[1].use("tables"),
    ]
    assert not any(post.pings or "**x**" in post or "<@&1>" in post for post in shown)


async def test_an_unrated_match_changes_no_rating(club):
    await club.begin(options="rated=no")
    await asha_wins(club)
    assert await club.run_sql("SELECT DISTINCT rated, played FROM ratings") == [(0, 1)]


async def test_a_seat_nobody_asked_for_can_be_declined_at_no_cost_until_the_first_move(club):
    asha, bruno, chen = await club.begin()
    first = club.post
    await asha.type("dive confirm")
    assert "have already played" in await asha.press(first, "Decline my seat")
    await chen.press(await chen.press(first, "Decline my seat"), "Decline")
    while member := await club.awaited():
        await member.type("dive confirm")
        await club.tick()
    assert await club.run_sql("SELECT 1 FROM ratings WHERE user_id = ?", chen.id) == []
    assert "No finished match" in await chen.use("stats")
    assert "Matches finished: 1. Left early: 0" in await bruno.use("stats")


async def test_a_rematch_invites_the_same_people_on_the_same_terms(club, hall):
    asha, bruno, chen = await club.begin(options="clock=3d+1d name=Tuesdays")
    await asha_wins(club)
    last, old = club.post, (await club.table()).match
    assert "for those who played" in await club.members[3].press(last, "Rematch")
    await bruno.press(last, "Rematch")
    assert {asha.id, chen.id} == set(club.post.pings)
    assert "kept for" in await club.members[3].use("match join")
    assert "kept for" in await club.members[3].use("tables")
    assert "dives" in await club.members[3].use("log")
    await asha.press(last, "Rematch")
    assert "has begun" in await chen.press(club.post, "Join")
    new = (await club.table()).match
    assert (new.bank, new.name, set(new.people)) == (old.bank, "Tuesdays", set(old.people))
    assert "1st **Asha**" in await chen.press(club.post, "Last match")


async def test_a_table_can_ask_for_those_who_finish(club, hall):
    asha, bruno, chen, *_ = club.members
    for _ in range(3):
        await club.begin(players=2)
        await asha.type("dive confirm")
        await asha.press(await asha.use("resign"), "Resign")
    await chen.use("seek", game="pearls", options="finished=75%")
    tables = await asha.use("tables")
    assert "finished 0 and left 3" in await asha.press(tables, "Join")
    assert "You have a seat" in await bruno.press(await bruno.use("tables"), "Join")


async def test_a_hall_is_a_text_channel_an_announcement_channel_or_a_forum(club):
    hall = club.bot.tree.get_command("setup").get_parameter("hall")
    assert [kind.name for kind in hall.channel_types] == ["text", "news", "forum"]


async def test_a_name_is_no_part_of_a_link_since_an_emoji_would_break_it(club, hall):
    await club.members[0].use("seek", game="pearls", options='name="Dice 🎲"')
    listed = await club.members[0].use("games")
    assert "[Pearls](https://discord.com/" in listed
    assert ") “Dice 🎲”" in listed


async def test_in_a_forum_each_match_is_a_post_tagged_by_game_and_state(club):
    forum = club.server.create_forum_channel("hall")
    await club.env.settle()
    step = await club.moderator.use("setup", hall=forum)
    for label in ("Next", "Moderators"):
        step = await club.moderator.press(step, label)
    asha, bruno, *_ = club.members
    await asha.use("seek", game="pearls", options="players=2")
    news, post = forum.threads

    async def tags():
        await club.wait(DAY / 24)
        return {tag.name for tag in (await club.bot.fetch_channel(post.id)).applied_tags}

    assert await tags() == {"Pearls", "Open seats"}
    await bruno.use("seek", game="pearls")
    assert await tags() == {"Pearls", "Playing"}
    await asha.press(await asha.use("resign", post), "Resign")
    assert await tags() == {"Pearls", "Finished"}
    assert "1st **Bruno**" in club.posts(news)[-1]


async def test_an_empty_list_is_never_said_as_nothing(club):
    asha = club.members[0]
    await club.moderator.use("match create", game="pearls")
    tables = await asha.use("tables")
    assert "Nobody has joined yet" in tables
    for screen in (tables, await asha.press(tables, "🔔 Tell me of new tables")):
        assert "nothing" not in screen.text.lower()


async def test_the_seeds_hash_follows_the_first_board_and_says_what_it_is_for(club):
    await club.begin()
    *above, line = club.post.text.partition(" afterwards: `")[0].splitlines()
    assert line == "-# To check the cards and dice"
    assert any("Asha" in each for each in above)


async def test_news_of_a_table_that_is_posted_late_wakes_nobody(club):
    asha, *_ = club.members
    await asha.use("settings", time_zone="UTC", quiet_hours="13:00-21:00")
    games = await asha.press(await asha.use("tables"), "🔔 Tell me of new tables")
    await asha.press(games, "Pearls")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.moderator.use("match create", game="pearls")
    await club.wait(2 * HOUR)
    club.env.backend.faults.clear()
    await club.wait(HOUR)
    (news,) = [post for post in club.all_posts() if "A table has opened" in post]
    assert news.silent
