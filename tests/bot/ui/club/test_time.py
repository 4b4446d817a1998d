"""Time banks, holidays, and seats lost by silence. The club's clock starts at noon, UTC."""

import asyncio

import pytest

from bot.matches.waits import timer
from bot.times.clock import DAY, HOUR, MINUTE


async def time_left(club):
    """Until the deadline, which must be the one that /board shows."""
    deadline = timer.deadline(await club.table())
    assert f"<t:{int(deadline)}:R>" in await club.moderator.use("board", text=True)
    return deadline - club.clock.time


async def test_a_bank_loses_what_a_turn_takes_and_then_gains(club):
    asha, bruno = await club.begin(players=2, options="clock=3d+1d")
    assert await time_left(club) == 3 * DAY
    await club.wait(30 * HOUR, step=6 * HOUR)
    await asha.type("dive confirm")
    assert await time_left(club) == 3 * DAY
    await bruno.type("dive confirm")
    assert await time_left(club) == 3 * DAY - 30 * HOUR + DAY


async def test_a_bank_holds_twice_its_start_at_most(club):
    asha, bruno = await club.begin(players=2, options="clock=3d+2d")
    for days in (3, 5, 6, 6):
        assert await time_left(club) == days * DAY
        await asha.type("dive confirm")
        await bruno.type("dive confirm")


async def test_a_turn_that_is_taken_back_gains_nobody_any_time(club):
    asha, bruno = await club.begin(players=2, options="clock=3d+1d")
    await club.wait(5 * HOUR, step=5 * HOUR)
    for _ in range(2):
        await asha.type("dive confirm")
        await club.wait(HOUR)
        await asha.use("propose", what="takeback")
        await bruno.press(club.post, "Agree")
        assert await time_left(club) == 3 * DAY - 5 * HOUR
    await asha.type("dive confirm")
    assert await time_left(club) == 3 * DAY - 2 * HOUR


async def test_a_rewind_puts_each_bank_back_to_its_first_undone_turn(club):
    asha, bruno = await club.begin(players=2, options="clock=3d+2d")
    for member in (asha, bruno) * 3:
        await member.type("dive confirm")
    await club.moderator.use("match rewind", to=2)
    assert await time_left(club) == 5 * DAY
    await asha.type("dive confirm")
    assert await time_left(club) == 5 * DAY


async def test_a_rewind_leaves_someone_whose_time_ran_out_an_hour(club):
    asha, _ = await club.begin(players=2, options="clock=4h+2h overdue=skip")
    await club.wait(4 * HOUR)
    await club.moderator.use("match rewind")
    assert await club.awaited() is asha
    assert await time_left(club) == HOUR


async def test_a_bank_stands_still_in_a_pause_and_in_downtime(club):
    await club.begin(options="clock=steady")
    await club.wait(DAY, step=6 * HOUR)
    await club.moderator.use("match pause")
    await club.wait(5 * DAY, step=DAY)
    await club.moderator.use("match resume")
    await club.restart(downtime=9 * DAY)
    await club.tick()
    assert await time_left(club) == pytest.approx(2 * DAY, abs=600)


@pytest.mark.parametrize(("quiet", "hours"), [("22:00-06:00", 8), ("20:00-10:00", 10)])
async def test_a_bank_stands_still_in_up_to_ten_quiet_hours_a_day(club, quiet, hours):
    await club.members[0].use("settings", quiet_hours=quiet)
    _, bruno = await club.begin(players=2, options="clock=20h+1h overdue=skip")
    assert await time_left(club) == (20 + hours) * HOUR
    await club.wait((19 + hours) * HOUR)
    assert await club.awaited() is not bruno
    await club.wait(HOUR)
    assert await club.awaited() is bruno


async def test_a_warning_and_a_reminder_that_fall_together_are_one_notification(club):
    asha, _ = await club.begin(players=2, options="limit=32h")
    await club.wait(DAY)
    await club.wait(HOUR)
    _, warning = (post for post in club.posts() if asha.id in post.pings)
    assert "8 hours left" in warning


@pytest.mark.parametrize(("overdue", "last"), [("call", "others have waited"), ("skip", "ran out")])
async def test_a_player_is_notified_once_when_their_time_runs_out(club, overdue, last):
    asha, _ = await club.begin(players=2, options=f"limit=1d overdue={overdue}")
    await club.wait(DAY + HOUR)
    _, warning, told = (post for post in club.posts() if asha.id in post.pings)
    assert "6 hours left" in warning
    assert last in told


async def test_the_last_warning_says_that_the_seat_will_be_lost(club):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    for _ in range(2):
        await club.wait(DAY + HOUR)
        await bruno.type("dive confirm")
    await club.wait(20 * HOUR)
    warnings = [post for post in club.posts() if asha.id in post.pings and "hours left" in post]
    assert ["lose your seat" in each for each in warnings] == [False, False, True]


async def test_a_reminder_after_an_absence_says_how_long_the_others_have_really_waited(club):
    asha, _ = await club.begin(players=2, options="limit=2d")
    await asha.use("away", until="3d")
    await club.wait(25 * HOUR)
    await asha.use("away", until="back")
    await club.tick()
    assert "The others have waited 1 day" in club.post


async def test_absences_stop_a_clock_for_the_holiday_and_no_longer(club):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    assert "will not wait" not in await asha.use("away", until="10d")
    await club.wait(10 * DAY, step=DAY)
    answer = await asha.use("away", until="90d")
    assert "will not wait" in answer
    assert "4 days of holiday left" in answer
    assert await time_left(club) == 5 * DAY
    await club.wait(4 * DAY, step=DAY)
    await club.wait(DAY - HOUR)
    assert await club.awaited() is asha
    assert any("left for your turn" in post and post.pings == [asha.id] for post in club.posts())
    await club.wait(2 * HOUR)
    assert await club.awaited() is bruno


async def test_coming_back_early_keeps_the_rest_of_a_holiday(club):
    asha, _ = await club.begin(players=2, options="limit=1d holiday=5d")
    await asha.use("away", until="30d")
    await club.wait(2 * DAY, step=DAY)
    await asha.use("away", until="back")
    assert await time_left(club) == DAY
    assert "3 days of holiday left" in await asha.use("away", until="30d")


async def test_three_skips_in_a_row_put_the_seat_on_offer(club, hall):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    for _ in range(3):
        assert asha.id in (await club.table()).match.people
        await club.wait(DAY + HOUR, step=3 * HOUR)
        await bruno.type("dive confirm")
    await club.tick()
    assert (await club.table()).match.players[0].is_computer
    assert "needs a substitute" in club.posts(hall)[-1]
    chen = club.members[2]
    assert "under way" in await chen.press(await chen.use("tables"), "Take the seat")
    assert (await club.table()).match.people == [chen.id, bruno.id]


async def test_a_move_between_skips_starts_the_count_again(club):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    for moves in (False, False, True, False):
        await (asha.type("dive confirm") if moves else club.wait(DAY, step=6 * HOUR))
        await club.tick()
        await bruno.type("dive confirm")
    assert asha.id in (await club.table()).match.people


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("clock=3d", "a start and a gain"),
        ("clock=1d+3d", "start first"),
        ("clock=3d+1d limit=2d", "not both"),
        ("clock=31d+1d", "30 days"),
        ("holiday=1y", "90 days"),
        ("finished=150%", "percentage"),
    ],
)
async def test_a_bad_term_is_refused_with_its_cause(club, options, reason):
    assert reason in await club.moderator.use("match create", game="pearls", options=options)
    assert await club.run_sql("SELECT id FROM matches") == []


@pytest.mark.parametrize("confirm_first", [True, False])
async def test_a_confirm_at_the_limit_plays_the_turn_once(club, confirm_first):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    panel = await asha.type("dive")
    await club.wait(DAY - 1)
    club.clock.time += 1
    runners = [asha.press(panel, "Confirm"), club.tick()]
    await asyncio.gather(*(runners if confirm_first else reversed(runners)))
    await club.tick()
    assert await club.awaited() is bruno
    assert [len(hand) for hand in (await club.table()).state.hands] == [2, 1]


async def test_with_no_moderator_on_call_the_others_hear_of_an_overdue_player(club, hall):
    asha, bruno, *_ = club.members
    for member in (asha, bruno):
        await member.use("seek", game="pearls", options="players=2 limit=1d seating=listed")
    await club.wait(DAY + HOUR)
    [call] = [post for post in club.posts(hall.threads[0]) if "This match has waited" in post]
    assert call.pings == [bruno.id]
    assert "proposes" in await bruno.press(call, "Propose a substitute")
    await club.wait(DAY + HOUR)
    assert "Not rated" not in await club.members[2].use("tables")


async def test_the_weeks_call_carries_buttons_for_an_archived_thread(club, hall):
    asha, bruno, *_ = club.members
    for member in (asha, bruno):
        await member.use("seek", game="pearls", options="players=2 seating=listed")
    await club.wait(7 * DAY + HOUR, step=12 * HOUR)
    [call] = [post for post in club.posts(hall.threads[0]) if "This match has waited" in post]
    assert "I have reminded **Asha**" in await bruno.press(call, "Remind them")
    assert "Your turn is saved" in await asha.press(await asha.press(call, "Play"), "🔒 Dive")


async def test_an_outage_and_quiet_hours_are_each_taken_off(club):
    await club.members[0].use("settings", quiet_hours="22:00-06:00")
    asha, bruno = await club.begin(players=2, options="clock=9h+1h overdue=skip")
    await club.wait(HOUR)
    await club.restart(downtime=8 * HOUR)
    assert await time_left(club) == 16 * HOUR  # from 21:00 until 13:00
    await club.wait(16 * HOUR - 15 * MINUTE, step=15 * MINUTE)
    assert await club.awaited() is asha
    await club.wait(15 * MINUTE)
    assert await club.awaited() is bruno


async def test_an_outage_in_a_holiday_is_taken_off_once_even_after_another_restart(club):
    asha, bruno = await club.begin(players=2, options="clock=3d+1d overdue=skip")
    await asha.use("away", until="5d")
    await club.wait(DAY, step=DAY)
    await club.restart(downtime=2 * DAY)
    await club.wait(2 * DAY, step=DAY)
    await club.restart()
    assert await time_left(club) == 3 * DAY
    await club.wait(3 * DAY, step=6 * HOUR)
    assert await club.awaited() is bruno


async def test_a_turn_by_order_gains_as_one_by_hand_does(club):
    asha, bruno = await club.begin(players=2, options="clock=3d+1d")
    await bruno.use("orders", move="dive")
    await asha.type("dive confirm")
    assert await club.awaited() is asha
    await asha.type("dive confirm")
    assert await time_left(club) == 4 * DAY


async def test_a_turn_by_order_starts_the_count_of_skips_again(club):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    await club.wait(DAY, step=6 * HOUR)
    await asha.use("orders", move="dive")
    await bruno.type("dive confirm")
    assert "can be replaced only once" in await bruno.use("propose", what="replace")


@pytest.mark.parametrize(("minutes", "after"), [(180, 180), (60, 60), (5, 60)])
async def test_a_take_back_leaves_the_bank_as_it_was_but_at_least_an_hour(club, minutes, after):
    asha, bruno = await club.begin(players=2, options="clock=3d+1d")
    await club.wait(3 * DAY - minutes * MINUTE, step=6 * HOUR)
    await asha.type("dive confirm")
    await asha.use("propose", what="takeback")
    await bruno.press(club.post, "Agree")
    assert await time_left(club) == after * MINUTE


@pytest.mark.parametrize(("days", "left"), [(0, 3), (1, 3), (4, 1)])
async def test_an_extension_is_spent_first_and_ends_with_the_turn(club, days, left):
    asha, bruno = await club.begin(players=2, options="clock=3d+1d")
    await asha.use("propose", what="extend", length="2d")
    await bruno.press(club.post, "Agree")
    await club.wait(days * DAY, step=DAY)
    await asha.type("dive confirm")
    await bruno.type("dive confirm")
    assert await time_left(club) == (left + 1) * DAY


async def test_a_turn_whose_post_never_arrived_costs_its_player_nothing(club):
    asha, bruno = await club.begin(players=2, options="clock=3d+1d")
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=None)
    await asha.type("dive confirm")
    await club.wait(2 * DAY, step=12 * HOUR)
    await bruno.type("dive confirm")
    club.env.backend.faults.clear()
    await club.wait(10 * MINUTE)
    await asha.type("dive confirm")
    assert await time_left(club) == 4 * DAY


async def test_a_snooze_names_the_time_at_which_the_reminder_comes(club):
    asha, *_ = await club.begin()
    await asha.use("settings", quiet_hours="14:00-20:00")
    await club.wait(DAY, step=DAY)
    reminder = club.post
    assert f"<t:{int(club.clock.time + 8 * HOUR)}:" in await asha.press(
        reminder, "Remind me in 3 hours"
    )
    await club.wait(7 * HOUR)
    assert len(club.posts()) == 2
    await club.wait(HOUR)
    assert len(club.posts()) == 3
    await asha.press(reminder, "Stop reminders")
    assert "reminders are off" in await asha.press(reminder, "Remind me in 3 hours")


async def test_a_warning_that_is_held_waits_for_quiet_hours_that_have_been_moved(club):
    asha, _ = await club.begin(players=2, options="limit=16h overdue=skip")
    await asha.use("settings", quiet_hours="22:00-08:00")
    await club.wait(19 * HOUR)  # until 07:00. It was due at midnight
    await asha.use("settings", quiet_hours="06:00-12:00")
    await club.wait(HOUR)
    assert await time_left(club) == 4 * HOUR + 4 * HOUR


async def test_a_player_sees_their_bank_between_turns(club):
    asha, bruno = await club.begin(players=2, options="clock=3d+1d")
    assert "have 3 days for your next turn" in await bruno.use("play")
    await club.wait(30 * HOUR, step=6 * HOUR)
    assert "have 2 days and 18 hours for your next turn" in await asha.type("dive confirm")
    assert "for your next turn" not in await bruno.use("play")


@pytest.mark.parametrize(("hosts_night", "stopped"), [("off", 6), ("11:00-14:00", 4)])
async def test_a_call_to_moderators_stops_the_count_while_it_fails_but_not_while_it_is_held(
    club, hosts_night, stopped
):
    await club.moderator.use("settings", time_zone="UTC", quiet_hours=hosts_night)
    asha, _ = await club.begin(players=2, options="limit=3d")
    club.server.remove_member(asha.actor)
    await club.env.settle()
    await club.wait(DAY - HOUR)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.wait(6 * HOUR)  # the call is made at noon, in place of her reminder
    club.env.backend.faults.clear()
    await club.wait(HOUR)
    assert "has left the server" in club.post
    assert await time_left(club) == 2 * DAY - (6 - stopped) * HOUR
