"""Notices, reminders, quiet hours, absences and turn limits. The clock starts at noon, UTC."""

from itertools import count
from unittest.mock import patch

import pytest

from bot.jobs.reminders import REMINDERS_A_SWEEP, remind
from bot.times.clock import DAY, HOUR, MINUTE, WEEK
from bot.ui.channels.sender import DiscordSender


async def arrivals(club, inbox, hours):
    """The hours from now at which new messages appear."""
    times = []
    await club.tick()
    for hour in range(1, hours + 1):
        before = len(inbox())
        await club.wait(HOUR)
        times += [hour] * (len(inbox()) - before)
    return times


def close_dms(club, member):
    path = f"/channels/{member.actor.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    return path


async def test_reminders_come_at_growing_intervals_and_stop_when_the_turn_is_taken(club):
    asha = club.members[0]
    await asha.use("settings", dms=True)
    await club.begin()
    assert await arrivals(club, lambda: asha.dms, 100) == [24, 24 + 48]
    assert len(club.posts()) == 1
    panel = await asha.press(asha.dms[-1], "Play")
    assert "Your turn is saved" in await asha.press(panel, "🔒 Dive")
    assert await arrivals(club, lambda: asha.dms, 100) == []


async def test_without_dms_the_reminder_is_a_mention_at_the_players_or_the_servers_interval(club):
    await club.moderator.use("match config", first_reminder="10h")
    asha, bruno, _ = await club.begin()
    await bruno.use("settings", first_reminder="3 hours")
    assert await arrivals(club, club.posts, 12) == [10]
    assert club.post.pings == [asha.id]
    assert asha.dms == []
    await asha.type("dive confirm")
    assert await arrivals(club, club.posts, 12) == [3, 9]


async def test_a_reminder_can_be_snoozed_and_switched_off(club):
    asha, *_ = await club.begin()
    await club.wait(DAY)
    await asha.press(club.post, "Remind me in 3 hours")
    assert await arrivals(club, club.posts, 5) == [3]
    await asha.press(club.post, "Stop reminders")
    await club.wait(5 * DAY)
    assert len(club.posts()) == 3


async def test_looking_at_the_board_just_before_your_turn_does_not_cancel_the_notice(club):
    asha, bruno, _ = await club.begin()
    await bruno.use("settings", dms=True)
    await bruno.use("board")
    await bruno.use("play")
    club.clock.time += 10
    await asha.type("dive confirm")
    await club.tick()
    (notice,) = bruno.dms
    assert "It is your turn" in notice
    assert notice.files


async def test_closed_dms_stop_nothing_and_their_owner_is_told_once(club):
    asha, bruno, chen = club.members[:3]
    for member in (asha, bruno, chen):
        await member.use("settings", dms=True)
    path = close_dms(club, bruno)
    await club.begin()
    await club.tick()
    assert "It is your turn" in asha.dms[0]
    assert "Your match has begun" in chen.dms[0]
    await asha.type("dive confirm")
    await club.wait(4 * DAY)
    told = [post for post in club.posts() if "I can't send you DMs" in post]
    assert [post.pings for post in told] == [[bruno.id]]
    assert sum("The others have waited" in post for post in club.posts()) == 2
    assert len(club.requests("POST", path)) == 1


async def test_a_reminder_that_meets_a_closed_dm_goes_to_the_channel(club):
    asha = club.members[0]
    await asha.use("settings", dms=True)
    await club.begin()
    await club.wait(HOUR)
    close_dms(club, asha)
    await club.wait(DAY)
    assert "The others have waited 1 day. I can't send you DMs" in club.post
    assert "Remind me in 3 hours" in club.post.buttons


async def test_matches_falling_due_together_make_one_message(club):
    asha = club.members[0]
    await asha.use("settings", dms=True)
    for name in ("one", "two", "three"):
        await club.begin(at=club.server.create_text_channel(name))
        await club.wait(2 * MINUTE)
    assert await arrivals(club, lambda: asha.dms, 25) == [24]
    assert "It is your turn in 3 matches" in asha.dms[-1]


@pytest.mark.parametrize("dms", [True, False])
async def test_in_quiet_hours_the_post_is_silent_and_the_notice_follows(club, dms):
    asha = club.members[0]
    # Noon in London is nine at night in Tokyo.
    await asha.use("settings", dms=dms, time_zone="tokyo", quiet_hours="8pm-7am")
    await club.begin()
    assert club.post.silent
    inbox = (lambda: asha.dms) if dms else club.posts
    assert await arrivals(club, inbox, 12) == [10]
    assert "your turn" in inbox()[-1]
    assert not inbox()[-1].silent


async def test_an_absence_is_shown_holds_the_notice_and_can_be_cut_short(club):
    asha, bruno, _ = await club.begin()
    await bruno.use("settings", dms=True)
    away = await bruno.use("away", until="2 weeks")
    assert "**Bruno** is away until" in club.post
    await asha.type("dive confirm")
    assert club.post.silent
    assert "Bruno is away until" in club.post
    await club.wait(2 * DAY)
    assert bruno.dms == []
    await bruno.press(away, "I'm back")
    await club.tick()
    assert len(bruno.dms) == 1


async def test_after_downtime_each_player_gets_one_reminder_and_they_are_paced(club):
    players = club.members
    for member in players:
        await member.use("settings", dms=True, first_reminder="1h", text_boards=True)
        for number in range(2):
            channel = club.server.create_text_channel(f"{member.id}-{number}")
            await club.begin(players=[member], options="computers=1", at=channel)
    await club.tick()
    before = [len(member.dms) for member in players]

    def new():
        return [len(member.dms) - had for member, had in zip(players, before, strict=True)]

    await club.restart(downtime=DAY)
    await club.tick()
    assert 0 < sum(new()) <= REMINDERS_A_SWEEP
    for _ in range(10):
        await club.tick()
    assert new() == [1] * len(players)


async def test_at_the_limit_moderators_are_called_once_after_a_warning(club):
    asha, *_ = await club.begin(options="limit=8h")
    assert "Time for this turn runs out" in club.post
    assert await arrivals(club, club.posts, 20) == [6, 8]
    warning, call = club.posts()[1:]
    assert "2 hours left for your turn" in warning
    assert (warning.pings, call.pings) == ([asha.id], [club.moderator.id])


async def test_the_configured_role_is_called_in_place_of_the_host(club):
    role = club.server.create_role("Referee", mentionable=True)
    await club.moderator.use("match config", role=role)
    await club.begin(options="limit=4h")
    await club.wait(4 * HOUR)
    assert club.post.pings == [role.id]


async def test_with_no_limit_moderators_still_hear_of_each_week_of_silence(club):
    asha, *_ = await club.begin()
    await asha.use("settings", first_reminder="off")
    await club.moderator.use("settings", quiet_hours="11-15")
    await club.wait(WEEK)
    assert await arrivals(club, club.posts, 4) == [3]
    await club.wait(WEEK, step=6 * HOUR)
    first, second = club.posts()[1:]
    assert "has waited 1 week" in first
    assert "has waited 2 weeks" in second
    assert (first.pings, first.silent) == ([club.moderator.id], False)


async def test_the_role_is_not_called_in_the_hosts_quiet_hours(club):
    role = club.server.create_role("Referee", mentionable=True)
    await club.moderator.use("match config", role=role)
    await club.moderator.use("settings", quiet_hours="15-18")
    await club.begin(options="limit=4h")
    assert await arrivals(club, club.posts, 7) == [3, 6]
    assert (club.post.pings, club.post.silent) == ([role.id], False)


async def test_a_dm_that_waits_out_an_absence_holds_up_no_warning(club):
    asha, bruno = await club.begin(players=2, options="limit=4h holiday=none overdue=skip")
    await asha.use("away", until="3d")
    await bruno.use("propose", what="pause")
    await club.wait(3 * HOUR)
    await club.tick()
    assert "1 hour left for your turn" in club.post
    assert (club.post.pings, club.post.silent) == ([asha.id], False)


@pytest.mark.parametrize("interruption", ["none", "pause", "absence", "downtime"])
async def test_the_limit_does_not_run_during_a_pause_an_absence_or_downtime(club, interruption):
    asha, bruno, _ = await club.begin(options="limit=8h overdue=skip")
    await club.wait(3 * HOUR)
    if interruption == "pause":
        await club.moderator.use("match pause")
        await club.wait(DAY)
        await club.moderator.use("match resume")
    elif interruption == "absence":
        await asha.use("away", until="1d")
        await club.wait(DAY)
    elif interruption == "downtime":
        await club.restart(downtime=DAY)
    await club.wait(5 * HOUR - 10 * MINUTE)
    assert await club.awaited() is asha
    await club.wait(10 * MINUTE)
    assert await club.awaited() is bruno
    assert "Time is up for **Asha**" in club.post


async def test_a_warning_held_by_quiet_hours_still_leaves_its_full_time(club):
    await club.members[0].use("settings", quiet_hours="17-23")
    await club.begin(options="limit=8h overdue=skip")
    assert await arrivals(club, club.posts, 13) == [11, 13, 13]  # and word of the skip


@pytest.mark.parametrize("dms", [False, True])
@pytest.mark.parametrize(("hours_cut_off", "warned_after"), [(2, 2), (4, 12)])
async def test_a_warning_that_an_outage_delays_still_leaves_its_full_time(
    club, dms, hours_cut_off, warned_after
):
    """It is due at 18:00, and the outage begins at 17:00."""
    await club.members[0].use("settings", quiet_hours="20-5", dms=dms)
    asha, bruno, _ = await club.begin(options="limit=8h overdue=skip")
    await club.wait(5 * HOUR)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.wait(hours_cut_off * HOUR - 30 * MINUTE, step=30 * MINUTE)
    club.env.backend.faults.clear()
    await club.wait((warned_after - hours_cut_off) * HOUR + 30 * MINUTE, step=10 * MINUTE)
    (warning,) = [m for m in (asha.dms if dms else club.posts()) if "2 hours left" in m]
    assert not warning.silent
    await club.wait(HOUR + 20 * MINUTE, step=10 * MINUTE)
    assert await club.awaited() is asha
    await club.wait(40 * MINUTE, step=10 * MINUTE)
    assert await club.awaited() is bruno


async def test_no_turn_is_skipped_while_its_warning_waits_behind_a_failing_dm(club):
    await club.members[0].use("settings", dms=True)
    path = f"/channels/{club.members[0].actor.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=503, times=None)
    asha, bruno, _ = await club.begin(options="limit=8h overdue=skip")
    await club.wait(12 * HOUR)
    club.env.backend.faults.clear()
    await club.wait(2 * HOUR - 10 * MINUTE, step=10 * MINUTE)
    assert await club.awaited() is asha
    await club.wait(40 * MINUTE, step=10 * MINUTE)
    assert await club.awaited() is bruno


async def test_nobody_is_skipped_or_buried_in_reminders_while_posts_cannot_be_delivered(club):
    asha, bruno, _ = await club.begin(options="limit=8h overdue=skip")
    await bruno.use("settings", first_reminder="1h")
    path = f"/channels/{club.channel.id}/messages"
    club.env.inject_error("POST", path, status=503, times=None)
    await asha.type("dive confirm")
    await club.wait(12 * HOUR)
    club.env.backend.faults.clear()
    await club.wait(10 * MINUTE)
    assert "**Asha** dives." in club.post
    await club.wait(7 * HOUR)
    assert await club.awaited() is bruno


async def test_one_odd_refusal_does_not_switch_dms_off(club):
    asha = club.members[0]
    await asha.use("settings", dms=True)
    club.env.inject_error("POST", f"/channels/{asha.actor.user.dm_channel.id}/messages", status=403)
    await club.begin()
    await club.wait(DAY)
    assert len(asha.dms) == 1


async def test_a_reminder_that_was_put_off_since_it_was_looked_up_is_not_sent(club):
    asha, *_ = await club.begin()
    match_id = (await club.table()).match.id
    with patch("bot.storage.matches.due_for", return_value=[match_id]):
        await remind(club.manager, DiscordSender(club.bot, club.manager), asha.id)
    await club.tick()
    assert len(club.posts()) == 1


@pytest.mark.parametrize(
    ("limit", "offered"),
    [("1h", []), ("2d", ["Remind me in 3 hours"]), ("5d", ["Remind me in 3 hours", "In 2 days"])],
)
async def test_no_reminder_is_offered_for_after_the_deadline(club, limit, offered):
    await club.begin(options=f"limit={limit}")
    while "Stop reminders" not in club.post.buttons:
        await club.wait(10 * MINUTE if limit == "1h" else 3 * HOUR, step=3 * HOUR)
    assert [label for label in club.post.buttons if label.endswith(("hours", "days"))] == offered


async def test_a_reminder_comes_by_dm_while_the_channel_takes_no_post(club):
    asha, bruno = await club.begin(players=2, options="limit=5d")
    await bruno.use("settings", dms=True)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=None)
    await asha.type("dive confirm")
    await club.wait(DAY - HOUR)
    before, instants = len(bruno.dms), count()
    # On a real clock, each save moves the stopped timer's alarm a little.
    with patch.object(club.clock, "now", lambda: club.clock.time + next(instants) / 1000):
        await club.wait(3 * HOUR)
    assert len(bruno.dms) == before + 1


async def test_a_warning_that_was_put_off_comes_back_with_the_time_left(club):
    asha, _ = await club.begin(players=2, options="limit=20h overdue=skip")
    await club.wait(15 * HOUR)
    assert "You have 5 hours left" in club.post
    await asha.press(club.post, "Remind me in 3 hours")
    await club.wait(3 * HOUR)
    assert "The others have waited 18 hours. You have 2 hours left for your turn." in club.post
