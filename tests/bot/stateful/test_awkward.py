"""Set AWKWARD to a number of clubs and of steps, such as "40 100", for a longer run."""

import asyncio
import os
from itertools import permutations
from random import Random

import pytest

from bot.jobs.delivery import late_warnings
from tests.bot.stateful.awkward import AwkwardClub
from tests.model.clock import DAY, HOUR

CLUBS, STEPS = map(int, os.environ.get("AWKWARD", "4 60").split())


@pytest.fixture
async def awkward(club):
    return await AwkwardClub(club, Random(0)).open()


def require_no_fault(referee):
    if referee.faults:
        pytest.fail(referee.story(referee.faults[0]), pytrace=False)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(CLUBS))
async def test_whatever_they_do(awkward, seed):
    awkward.dice.seed(seed)
    await awkward.live(STEPS)
    require_no_fault(awkward.referee)
    assert awkward.referee.met["moves by player"] or awkward.referee.met["skips"]


@pytest.mark.slow
@pytest.mark.parametrize("movers", [0, 1, 3])
async def test_they_resign_in_every_order(awkward, movers):
    players = awkward.members[:3]
    for order in permutations(players):
        table = await awkward.begin(players, options="")
        for member in players[:movers]:
            await awkward.move(table, member)
        for member in order:
            await awkward.resign(table, member)
        await awkward.check()
    require_no_fault(awkward.referee)
    assert len(awkward.referee.ended) == 6


async def test_the_bot_is_down_during_a_holiday(awkward):
    table = await awkward.begin(awkward.members[:2], options="clock=3d+1d")
    await awkward.go_away(table, 5 * DAY)
    await awkward.check()
    await awkward.suffer_an_outage(table, 2 * DAY)
    await awkward.let_time_pass(table, hours=72)
    await awkward.check()
    require_no_fault(awkward.referee)
    assert table.deadline() == awkward.club.clock.time + 3 * DAY


async def test_the_bot_is_down_for_an_afternoon_before_quiet_hours(awkward):
    """It begins at noon, so eight of the nine hours are left at 21:00, and seven at 06:00."""
    await awkward.keep_quiet(awkward.members[0], "UTC", (22, 6))
    table = await awkward.begin(awkward.members[:2], options="clock=9h+1h overdue=skip")
    await awkward.let_time_pass(table, hours=1)
    await awkward.suffer_an_outage(table, 8 * HOUR)
    await awkward.check()
    require_no_fault(awkward.referee)
    assert table.deadline() == awkward.club.clock.time + 16 * HOUR


async def test_a_call_that_never_arrives_stops_the_count_until_a_reminder_replaces_it(awkward):
    club, (asha, bruno) = awkward.club, awkward.members[:2]
    table = await awkward.begin([asha, bruno], options="limit=7d")
    await awkward.keep_quiet(bruno, "UTC", (11, 13))  # so that he is called at 13:00, by a post
    await awkward.move(table, asha)
    path = f"/channels/{table.match['channel_id']}/messages"
    club.env.inject_error("POST", path, status=503, times=None)
    await awkward.let_time_pass(table, hours=1)
    await awkward.let_time_pass(table, hours=80)
    club.env.backend.faults.clear()
    await awkward.let_time_pass(table, hours=1)
    await awkward.check()
    require_no_fault(awkward.referee)
    assert table.deadline() == club.clock.time + 7 * DAY - HOUR


async def test_a_warning_by_dm_fails_until_after_the_limit(awkward, monkeypatch):
    """The limit is looked at first, and so is put off. Only then is the warning withdrawn."""
    club, (asha, bruno), withdraw = awkward.club, awkward.members[:2], late_warnings.withdraw

    async def withdraw_later(*details):
        await asyncio.sleep(0.05)
        return await withdraw(*details)

    monkeypatch.setattr(late_warnings, "withdraw", withdraw_later)
    await asha.use("settings", dms=True)
    table = await awkward.begin([asha, bruno], options="limit=8h overdue=skip")
    await awkward.let_time_pass(table, hours=1)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await awkward.let_time_pass(table, hours=5.5)
    await awkward.let_time_pass(table, hours=3)
    club.env.backend.faults.clear()
    for _ in range(3):
        await awkward.let_time_pass(table, hours=1.5)
    await awkward.check()
    require_no_fault(awkward.referee)


async def test_a_week_of_holiday_is_not_silence(awkward):
    table = await awkward.begin(awkward.members[:2], options="")
    await awkward.go_away(table, 10 * DAY)
    await awkward.let_time_pass(table, hours=8 * 24)
    await awkward.press(awkward.members[1], f"propose:{table.match['id']}:replace")
    require_no_fault(awkward.referee)
    assert table.match["proposal"] is None


async def test_someone_moves_only_by_orders_and_resigns(awkward):
    asha, bruno = awkward.members[:2]
    table = await awkward.begin([asha, bruno], options="")
    await awkward.press(bruno, f"order:{table.match['id']}:dive")
    await awkward.move(table, asha)
    await awkward.resign(table, bruno)
    await awkward.check()
    require_no_fault(awkward.referee)
    assert {part.place for part in table.parts.values()} == {1, None}


async def test_everyone_looks_for_a_private_match(awkward):
    await awkward.begin(awkward.members[:2], options="private=yes")
    for member in awkward.members:
        await awkward.pry(None, member)
    require_no_fault(awkward.referee)
    assert awkward.referee.met["matches opened"] == 2


@pytest.mark.parametrize(
    ("kind", "function", "broken"),
    [
        ("time", "bot.matches.waits.counting.on_holiday", lambda *_: iter(())),
        ("places", "bot.matches.standing._rated", lambda *_: []),
        ("visibility", "bot.actions.access.may_see", lambda *_: True),
    ],
)
async def test_the_model_finds_a_broken_rule(awkward, monkeypatch, kind, function, broken):
    monkeypatch.setattr(function, broken)
    asha, bruno, outsider, *_ = awkward.members
    table = await awkward.begin([asha, bruno], options="limit=1d private=yes rated=yes")
    await awkward.go_away(table, 5 * DAY)
    await awkward.check()
    await awkward.pry(table, outsider)
    for member in (asha, bruno):
        await awkward.move(table, member)
    await awkward.resign(table, asha)
    await awkward.check()
    assert {fault.kind for fault in awkward.referee.faults} == {kind}
