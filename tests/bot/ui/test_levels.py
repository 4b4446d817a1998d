"""Which computer plays: the `level` option, stand-ins, and the fallback for a failed worker."""

import pytest

from bot.jobs import computers
from bot.worker.process import Worker
from rules.levels import whole_turn


@pytest.fixture
def levels(monkeypatch):
    """The level of each turn that a computer has played."""
    asked = []

    def noted(level, game, state):
        asked.append(level)
        return whole_turn(level, game, state)

    monkeypatch.setattr(computers, "whole_turn", noted)
    return asked


@pytest.mark.parametrize(
    ("options", "level"),
    [
        ("computers=1", "computer"),
        ("computers=1 level=easy", "easy"),
        ("level=expert computers=1", "expert"),
        ("1 computer, expert", "expert"),
        ("1 expert computer", "expert"),
    ],
)
async def test_the_option_chooses_who_plays(club, levels, options, level):
    (asha,) = await club.begin(players=1, options=options)
    assert (f"Computer 1 ({level})" in club.post) == (level != "computer")
    await asha.type("dive confirm")
    assert levels == [level]


async def test_an_unknown_level_is_refused_with_the_known_ones(club):
    answer = await club.members[0].use("practice", game="pearls", options="level=grandmaster")
    assert "`computer`, `easy` or `expert`" in answer


async def test_a_computer_added_in_a_lobby_has_the_matchs_level(club):
    await club.moderator.use("match create", game="pearls", options="level=easy")
    assert "Easy computers" in club.post
    await club.moderator.press(club.post, "Add a computer")
    assert "🤖 Computer 1 (easy)" in club.post


async def test_a_stand_in_is_an_expert_whatever_the_level(club, levels):
    asha, bruno = await club.begin(players=2, options="computers=1 level=easy")
    await club.moderator.use("match skip")
    assert levels == ["expert"]
    await bruno.press(await bruno.use("resign"), "Decline")
    assert levels == ["expert", "expert", "easy"]
    assert await club.awaited() is asha


async def test_computer_plays_the_turn_of_a_worker_that_overruns(club, caplog):
    club.expects_errors = True
    club.manager.worker = Worker(timeout=0)
    (asha,) = await club.begin(players=1, options="computers=1 level=expert")
    await asha.type("dive confirm")
    await club.bot.scheduler.finish()
    assert "The worker took more than 0 s" in caplog.text
    assert await club.awaited() is asha
    assert not (await club.table()).match.damaged
