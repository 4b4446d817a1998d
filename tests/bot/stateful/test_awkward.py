"""Set AWKWARD to a number of clubs and of steps, such as "40 100", for a longer run."""

import os
from itertools import permutations
from random import Random

import pytest

from tests.bot.stateful.awkward import AwkwardClub
from tests.model.clock import DAY

CLUBS, STEPS = map(int, os.environ.get("AWKWARD", "4 60").split())


@pytest.fixture
async def awkward(club):
    return await AwkwardClub(club, Random(0)).open()


def require_no_fault(referee):
    if referee.faults:
        pytest.fail(referee.story(referee.faults[0]), pytrace=False)


@pytest.mark.parametrize("seed", range(CLUBS))
async def test_whatever_they_do(awkward, seed):
    awkward.dice.seed(seed)
    await awkward.live(STEPS)
    require_no_fault(awkward.referee)
    assert awkward.referee.met["moves by player"] or awkward.referee.met["skips"]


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
