"""Who is silent, and what the others can do about it. The club's clock starts at noon, UTC."""

import pytest

from bot.times.clock import DAY, HOUR, MINUTE, WEEK
from tests.bot.ui.club.test_time import time_left
from tests.bot.ui.club.test_votes import propose

NOT_SILENT = "can be replaced only once"


async def people(club):
    return (await club.table()).match.people


async def vote_out(club, proposer):
    assert "That happens" in await proposer.use("propose", what="replace")
    await club.wait(DAY, step=12 * HOUR)
    await club.tick()


async def test_a_holiday_holds_at_an_untimed_table_until_it_is_spent(club):
    asha, bruno = await club.begin(players=2, options="holiday=10d")
    assert "will not wait" in await asha.use("away", until="60d")
    await club.wait(8 * DAY, step=DAY)
    assert NOT_SILENT in await bruno.use("propose", what="replace")
    await club.wait(9 * DAY - HOUR, step=DAY)
    assert NOT_SILENT in await bruno.use("propose", what="replace")
    await club.wait(HOUR)
    await vote_out(club, bruno)
    assert await people(club) == [bruno.id]


@pytest.mark.parametrize("options", ["", "clock=6d+1d"])
@pytest.mark.parametrize("stop", ["pause", "outage"])
async def test_stopped_time_is_not_silence(club, stop, options):
    asha, bruno = await club.begin(players=2, options=options)
    await club.wait(4 * DAY, step=DAY)
    if stop == "pause":
        await bruno.press(await propose(club, asha, "pause"), "Agree")
        await club.wait(WEEK, step=DAY)
    else:
        await club.restart(downtime=3 * DAY)
    await club.wait(HOUR)
    assert NOT_SILENT in await bruno.use("propose", what="replace")
    await club.wait(3 * DAY, step=6 * HOUR)
    [call] = [post for post in club.posts() if "This match has waited" in post]
    assert ("waited 6 days" if options else "waited 1 week") in call


async def test_a_week_is_not_silence_while_there_is_time_left(club):
    _, bruno = await club.begin(players=2, options="limit=10d")
    await club.wait(8 * DAY, step=DAY)
    assert NOT_SILENT in await bruno.use("propose", what="replace")


async def test_going_away_once_time_is_up_stops_nothing(club):
    asha, bruno = await club.begin(players=2, options="limit=1d")
    await club.wait(DAY, step=6 * HOUR)
    assert "no holiday left" in await asha.use("away", until="5d")
    await vote_out(club, bruno)
    assert await people(club) == [bruno.id]


async def test_one_player_can_have_two_who_vanish_replaced(club):
    _, bruno, chen = await club.begin(options="limit=1d")
    for left in ([bruno.id, chen.id], [chen.id]):
        await club.wait(DAY, step=6 * HOUR)
        await vote_out(club, chen)
        assert await people(club) == left


async def test_whoever_comes_too_late_for_a_seat_hears_that_it_is_taken(club):
    asha, bruno = await club.begin(players=2, options="limit=1d")
    await club.wait(DAY, step=6 * HOUR)
    await vote_out(club, bruno)
    [news] = [post for post in club.posts() if "You have lost your seat" in post]
    await club.members[2].use("match join")
    assert "That seat has been taken" in await asha.press(news, "Take my seat back")


async def test_one_refusal_keeps_a_silent_players_seat(club):
    asha, bruno, chen = await club.begin(options="limit=1d")
    await club.wait(DAY, step=6 * HOUR)
    await chen.press(await propose(club, bruno, "replace"), "Refuse")
    await club.wait(2 * DAY, step=DAY)
    assert asha.id in await people(club)


@pytest.mark.parametrize("answer", ["refuse", "go away", "none"])
async def test_someone_who_was_skipped_cannot_be_stalled_out_of_their_seat(club, answer):
    asha, bruno = await club.begin(players=2, options="limit=2d overdue=skip")
    await club.wait(2 * DAY, step=12 * HOUR)
    assert await club.awaited() is bruno
    await bruno.use("propose", what="replace")
    if answer == "refuse":
        [warning] = [post for post in club.posts() if "may lose your seat" in post]
        assert "Keep my seat" in (await asha.use("propose")).buttons
        await asha.press(warning, "Keep my seat")
    elif answer == "go away":
        await asha.use("away", until="3d")
    await club.wait(DAY, step=12 * HOUR)
    assert (asha.id in await people(club)) == (answer != "none")


async def test_a_moderators_skips_cost_nobody_with_time_left_their_seat(club):
    asha, bruno = await club.begin(players=2)
    await asha.use("away", until="5d")
    for _ in range(3):
        await club.moderator.use("match skip")
        await club.tick()
        await bruno.type("dive confirm")
    assert asha.id in await people(club)


async def test_nor_do_they_cost_someone_who_has_returned_after_three_skips(club):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    for _ in range(3):
        await club.wait(DAY, step=6 * HOUR)
        await club.tick()
        await bruno.type("dive confirm")
        await club.tick()
        if asha.id not in await people(club):
            await asha.use("match join")
    await bruno.type("dive confirm")
    assert await club.awaited() is asha
    await club.moderator.use("match skip")
    assert asha.id in await people(club)


async def test_a_warning_that_could_not_be_posted_still_gives_its_day(club):
    asha, bruno = await club.begin(players=2, options="limit=1d")
    await club.wait(DAY, step=6 * HOUR)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=None)
    await bruno.use("propose", what="replace")
    await club.wait(2 * DAY, step=12 * HOUR)
    club.env.backend.faults.clear()
    await club.wait(10 * MINUTE)
    await club.wait(DAY - HOUR, step=12 * HOUR)
    assert asha.id in await people(club)
    await club.wait(HOUR)
    assert asha.id not in await people(club)


async def test_leaving_a_seat_and_returning_resets_nothing(club):
    asha, bruno = await club.begin(players=2, options="clock=2d+4h holiday=3d")
    await asha.use("away", until="2d")
    await club.wait(4 * DAY, step=12 * HOUR)
    await vote_out(club, bruno)
    await asha.use("match join")
    await bruno.type("dive confirm")
    assert await time_left(club) == 4 * HOUR
    assert "1 day of holiday left" in await asha.use("away", until="5d")


async def test_a_take_back_needs_whoever_could_still_return(club):
    asha, bruno = await club.begin(players=2, options="limit=1d")
    await asha.type("dive confirm")
    await bruno.type("dive confirm")
    await club.wait(DAY, step=6 * HOUR)
    await vote_out(club, bruno)
    assert "**Asha** must agree" in await bruno.use("propose", what="takeback")
    assert (await club.table()).match.rewinds == []
    await asha.use("match join")
    await asha.press(await propose(club, bruno, "takeback"), "Agree")
    assert (await club.table()).match.rewinds


async def test_a_take_back_needs_even_a_forgotten_player_who_could_return(club):
    asha, bruno = await club.begin(players=2, options="limit=1d rated=no")
    await asha.type("dive confirm")
    await bruno.type("dive confirm")
    await club.wait(DAY, step=6 * HOUR)
    await vote_out(club, bruno)
    await asha.press(await asha.press(await asha.use("privacy"), "Forget me"), "Forget me")
    assert "must agree" in await bruno.use("propose", what="takeback")


async def test_nobody_takes_a_turn_back_alone_in_a_rated_match(club):
    asha, _ = await club.begin(players=2)
    await asha.type("dive confirm")
    await club.moderator.use("match replace", seat="2")
    await club.tick()
    await asha.use("propose", what="takeback")
    assert (await club.table()).match.rewinds == []


@pytest.mark.parametrize("by_buttons", [False, True])
async def test_someone_who_has_just_left_the_server_can_be_replaced(club, by_buttons):
    asha, bruno = await club.begin(players=2, options="limit=3d")
    club.server.remove_member(asha.actor)
    await club.env.settle()
    if by_buttons:
        ballot = await bruno.use("propose")
        (label,) = [label for label, to in ballot.buttons.items() if to.endswith(":replace")]
        assert "That happens" in await bruno.press(ballot, label)
    else:
        assert "That happens" in await bruno.use("propose", what="replace")


@pytest.mark.parametrize(("options", "told"), [("limit=3d", False), ("limit=none", True)])
async def test_only_an_untimed_table_is_told_of_the_week(club, options, told):
    _, bruno = await club.begin(players=2, options=options)
    refusal = await bruno.use("propose", what="replace")
    assert NOT_SILENT in refusal
    assert ("takes a week" in refusal) == told
