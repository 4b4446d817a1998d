"""Nothing stalls unseen."""

import asyncio

import discord
import pytest

from bot.jobs import presence, sweep
from bot.matches import trouble
from bot.storage import outbox
from bot.times.clock import DAY, HOUR, MINUTE, WEEK

YEAR = 365 * DAY
BLIND = discord.PermissionOverwrite(view_channel=False)


def forbid(club, channel=None):
    path = f"/channels/{(channel or club.channel).id}/messages"
    club.env.inject_error("POST", path, status=403, code=50001, times=None)


async def leap_and_return(club, seconds, meanwhile=0):
    club.clock.time += seconds
    await club.wait(meanwhile)
    club.clock.time -= seconds
    await club.tick()


async def test_reminders_and_the_limit_resume_after_four_days_of_refusals(club):
    asha, bruno, _ = await club.begin(options="limit=1w overdue=skip")
    forbid(club)
    await club.wait(4 * DAY)
    club.env.backend.faults.clear()
    await club.wait(DAY)
    assert (await club.table()).match.trouble is None
    assert club.post.pings == [asha.id]
    await club.wait(WEEK)
    assert await club.awaited() is bruno


@pytest.mark.parametrize("leap", [YEAR, 3 * DAY, -YEAR])
@pytest.mark.parametrize("meanwhile", [0, HOUR])
async def test_due_times_recover_from_a_wrong_clock(club, leap, meanwhile):
    asha, bruno, _ = await club.begin(options="limit=4d overdue=skip")
    await leap_and_return(club, leap, meanwhile)
    before = len(club.posts())
    await club.wait(2 * DAY + 2 * HOUR, step=2 * HOUR)
    assert "it is your turn" in club.posts()[before]
    await club.wait(2 * DAY - 4 * HOUR)
    assert await club.awaited() is asha
    await club.wait(3 * HOUR)
    assert await club.awaited() is bruno


async def test_a_turn_taken_under_a_wrong_clock_is_followed_up_in_good_time(club):
    asha, bruno, _ = await club.begin()
    club.clock.time += YEAR
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503)
    await asha.type("dive confirm")
    club.clock.time -= YEAR
    await club.wait(DAY + 2 * HOUR)
    assert "**Asha** dives." in club.posts()[1]
    assert "The others have waited 1 day" in club.post
    assert club.post.pings == [bruno.id]


async def test_an_absence_set_under_a_wrong_clock_silences_nothing(club):
    asha, *_ = await club.begin()
    club.clock.time += YEAR
    await asha.use("away", until="3d")
    club.clock.time -= YEAR
    await club.wait(DAY + 2 * HOUR)
    assert (club.post.pings, club.post.silent) == ([asha.id], False)


async def test_a_named_player_who_cannot_view_the_channel_is_refused_by_name(club):
    asha, bruno, chen = club.members[:3]
    club.channel = club.server.create_text_channel("staff", overwrites={chen.actor: BLIND})
    refusal = await club.moderator.use("match create", game="pearls", player1=asha, player2=chen)
    assert "**Chen** can't view that channel" in refusal
    await club.begin(players=[asha, bruno])
    refusal = await club.moderator.use("match replace", seat="1", player=chen)
    assert "**Chen** can't view that channel" in refusal


async def test_a_player_who_is_moved_out_of_sight_is_reported(club):
    asha, *_ = await club.begin()
    staff = club.server.create_text_channel("staff", overwrites={asha.actor: BLIND})
    await club.moderator.use("match move", channel=staff)
    await club.wait(DAY)
    (call,) = [post for post in club.posts(staff) if "**Asha** can't view this channel" in post]
    assert call.pings == [club.moderator.id]


async def test_a_role_given_to_the_bot_has_its_posts_tried_again(club):
    asha, *_ = await club.begin()
    forbid(club)
    await asha.type("dive confirm")
    club.env.backend.faults.clear()
    role = club.server.create_role("Bots")
    club.env.backend.add_member_role(club.server.id, club.bot.user.id, role.id)
    await club.env.settle()
    await club.tick()
    assert "**Asha** dives." in club.post


async def test_rights_mended_while_the_bot_was_down_are_tried_at_its_start(club):
    asha, *_ = await club.begin()
    forbid(club)
    await asha.type("dive confirm")
    club.env.backend.faults.clear()
    await club.restart()
    await club.tick()
    assert "**Asha** dives." in club.post


async def test_a_hold_up_that_no_dm_can_tell_of_is_told_in_the_servers_own_channel(club):
    general = club.server.create_text_channel("general")
    club.env.backend.edit_guild(club.server.id, {"system_channel_id": general.id})
    asha, *_ = await club.begin()
    forbid(club)
    await asha.type("dive confirm")
    await club.wait(2 * DAY)
    (told,) = club.posts(general)
    assert f"The match in <#{club.channel.id}> is stuck" in told
    assert told.pings == [club.moderator.id]


@pytest.mark.parametrize("mended", [False, True])
async def test_a_call_in_the_hall_waits_for_the_morning_unless_it_is_mended_by_then(club, mended):
    general = club.server.create_text_channel("general")
    club.env.backend.edit_guild(club.server.id, {"system_channel_id": general.id})
    asha, *_ = await club.begin()
    await club.moderator.use("settings", quiet_hours="11-14")
    forbid(club)
    await asha.type("dive confirm")
    if mended:
        club.env.backend.faults.clear()
        await club.moderator.use("match resume")
    await club.wait(HOUR)
    assert club.posts(general) == []
    await club.wait(HOUR)
    assert [told.silent for told in club.posts(general)] == ([] if mended else [False])


async def test_a_call_that_waits_for_the_morning_holds_up_neither_posts_nor_the_limit(club):
    asha, bruno, chen = await club.begin(options="limit=4h overdue=skip")
    await club.moderator.use("settings", quiet_hours="11-20")
    async with club.manager.at((await club.table()).match.id) as table:
        trouble.member_status(table, chen.id, departed=True, shut_out=False)
    await asha.type("dive confirm")
    assert club.post.pings == [bruno.id]
    await club.wait(4 * HOUR)
    assert "Time is up for **Bruno**" in club.post
    assert await outbox.backlog(club.manager.reader, club.clock.time, longer_than=HOUR) == {}
    assert not any("has left the server" in post for post in club.posts())
    await club.moderator.use("match pause")  # which shows that they are awake
    (call,) = [post for post in club.posts() if "**Chen** has left the server" in post]
    assert (call.pings, call.silent) == ([club.moderator.id], False)


@pytest.mark.parametrize("at", [None, "dm"])
async def test_a_match_whose_thread_is_deleted_can_be_left_from_anywhere(club, at):
    asha = club.members[0]
    for _ in range(5):
        await asha.use("practice", game="pearls")
    for thread in club.channel.threads:
        club.env.backend.delete_channel(thread.id)
    await club.env.settle()
    assert "which is the limit" in await asha.use("practice", game="pearls")
    asking = await asha.press(await asha.use("resign", at), "5. Pearls")
    await asha.press(asking, "Resign")
    assert "has begun" in await asha.use("practice", game="pearls")


async def test_a_typed_command_is_kept_while_its_match_is_asked_for(club):
    asha, *_ = await club.begin()
    await club.wait(MINUTE)
    await club.begin(at=(second := club.server.create_text_channel("second")))
    older = await asha.use("notes", "dm", text="x")
    asking = await asha.use("play", "dm", move="dive confirm")
    await club.restart()
    assert "out of date" in await asha.press(older, "1. Pearls")
    assert "Your turn is saved" in await asha.press(asking, "2. Pearls")
    assert [await club.awaited(), await club.awaited(second)] == club.members[:2]


@pytest.mark.parametrize("dms", [False, True])
async def test_a_reminder_offers_the_confirm_that_a_finished_draft_lacks(club, dms):
    asha, bruno, _ = await club.begin()
    await asha.use("settings", dms=dms)
    await asha.type("dive")
    await club.wait(DAY + HOUR)
    reminder = asha.dms[-1] if dms else club.post
    assert "only need to press **Confirm**" in reminder
    await asha.press(reminder, "Confirm")
    assert await club.awaited() is bruno


async def test_the_limit_plays_a_finished_draft(club):
    asha, bruno, _ = await club.begin(options="limit=8h overdue=skip")
    (size,) = (await club.table()).state.hands[0]
    await asha.type(f"sell {size}, done")  # a computer would dive, and keep the pearl
    await club.wait(8 * HOUR)
    assert "Their draft is played" in club.post
    assert (await club.table()).state.scores == (size, 0, 0)
    assert await club.awaited() is bruno


async def test_an_idle_lobby_closes_after_a_warning_unless_someone_joins(club):
    await club.moderator.use("settings", dms=True)  # yet only a post reopens an archived thread
    await club.moderator.use("match create", game="pearls")
    lobby = club.post
    await club.wait(WEEK + DAY, step=DAY)
    assert "It closes in 2 days" in club.post
    await club.members[0].press(lobby, "Join")
    await club.wait(WEEK + DAY, step=DAY)
    assert (await club.table()).match.open
    await club.wait(DAY, step=DAY)
    assert "This table has closed" in club.posts()[0]


async def test_an_idle_practice_match_is_mentioned_once_and_kept(club):
    asha = club.members[0]
    await asha.use("practice", "dm", game="pearls", options="seating=listed")
    await club.wait(20 * WEEK, step=WEEK)
    assert ["kept for you" in dm for dm in asha.dms] == [False, True]
    assert await sweep.stalled(club.manager) == {}
    assert "Your turn is saved" in await asha.use("play", "dm", move="dive confirm")


async def test_the_sweep_mends_and_logs_what_has_lost_its_schedule(club, caplog):
    await club.begin()
    await club.run_sql("UPDATE matches SET notice_at = NULL, remind_at = NULL, alarm_at = NULL")
    await club.wait(DAY)
    assert "has nothing scheduled" in caplog.text
    assert "The others have waited" in club.post


async def test_the_sweep_finds_a_held_up_match_that_owes_no_post(club, caplog):
    asha, bruno, _ = await club.begin()
    forbid(club)
    await asha.type("dive confirm")
    await club.run_sql("DELETE FROM outbox")
    club.env.backend.faults.clear()
    await club.wait(HOUR)
    assert "no post to try again" in caplog.text
    assert club.post.pings == [bruno.id]


async def test_one_look_up_serves_all_of_a_members_reminders(club):
    asha = club.members[0]
    for name in "abcd":
        await club.begin(at=club.server.create_text_channel(name))
    await club.wait(DAY)
    assert len(club.requests("GET", f"/guilds/{club.server.id}/members/{asha.id}")) == 1


async def test_an_invitation_does_not_overtake_the_removal_before_it(club):
    await club.begin()
    removal = presence.reconcile(club.manager, present=())
    await asyncio.gather(removal, presence.set_present(club.manager, club.server.id, True))
    await club.tick()
    assert not (await club.table()).match.stuck
