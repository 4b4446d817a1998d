"""The latest post shows the true deadline, and no earlier post shows any."""

import re

import pytest

from bot.times.clock import DAY, HOUR, MINUTE


def deadlines(club):
    """On each board, as hours from now."""
    boards = [post for post in club.posts() if "Board" in post.buttons]
    found = [re.findall(r"runs out <t:(\d+):", post.text) for post in boards]
    return [[(int(time) - club.clock.time) / HOUR for time in each] for each in found]


async def test_a_post_loses_its_deadline_with_its_turn_and_keeps_all_else(club):
    asha, bruno = await club.begin(players=2, options="clock=3d+1d")
    before = club.post
    assert deadlines(club) == [[72]]
    await asha.type("dive confirm")
    await bruno.type("dive confirm")
    assert deadlines(club) == [[], [], [96]]
    after = club.posts()[0]
    assert after.text.splitlines() == before.text.splitlines()[:-1]
    assert before.files
    assert (after.files, after.alts, after.buttons) == (before.files, before.alts, before.buttons)
    await asha.press(await asha.use("resign"), "Resign")
    assert not any(deadlines(club))


async def test_an_absence_and_a_return_move_the_deadline_on_the_post(club):
    asha, _ = await club.begin(players=2, options="clock=3d+1d")
    await asha.use("away", until="5d")
    assert deadlines(club) == [[8 * 24]]
    assert club.posts()[0].pings == [asha.id]
    await club.wait(DAY, step=DAY)
    await asha.use("away", until="back")
    assert deadlines(club) == [[72]]


async def test_after_an_extension_only_the_new_post_has_a_deadline(club):
    asha, bruno = await club.begin(players=2, options="limit=3d")
    await asha.use("propose", what="extend", length="2d")
    await bruno.press(club.post, "Agree")
    assert deadlines(club) == [[], [5 * 24]]


async def test_a_pause_takes_the_deadline_away_until_play_resumes(club):
    await club.begin(players=2, options="limit=3d")
    await club.wait(HOUR)
    await club.moderator.use("match pause")
    assert deadlines(club) == [[], []]
    await club.wait(DAY, step=DAY)
    await club.moderator.use("match resume")
    assert deadlines(club) == [[], [], [71]]


async def test_an_outage_moves_the_deadline_as_soon_as_the_bot_is_back(club):
    await club.begin(players=2, options="limit=3d")
    await club.wait(HOUR)
    await club.restart(downtime=5 * HOUR)
    await club.tick()
    assert deadlines(club) == [[71]]


async def test_a_deadline_that_has_passed_is_not_shown(club):
    await club.begin(players=2, options="limit=1d")
    await club.wait(DAY, step=6 * HOUR)
    assert deadlines(club) == [[]]


@pytest.mark.parametrize(("options", "tidy"), [("", False), ("limit=3d", True)])
async def test_a_post_that_has_no_deadline_or_is_tidied_away_is_not_edited(club, options, tidy):
    await club.moderator.use("match config", tidy=tidy)
    asha, bruno = await club.begin(players=2, options=options)
    await asha.type("dive confirm")
    path = f"/channels/{club.channel.id}/messages/{club.post.stored.id}"
    await bruno.type("dive confirm")
    assert club.requests("GET", path) == []


@pytest.mark.parametrize("status", [403, 503])
async def test_an_edit_that_fails_holds_up_neither_posts_nor_the_clock(club, status):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    path = f"/channels/{club.channel.id}/messages/{club.post.stored.id}"
    club.env.inject_error("PATCH", path, status=status, times=None)
    await asha.type("dive confirm")
    assert bruno.mention in club.post
    await club.wait(DAY, step=6 * HOUR)
    assert await club.awaited() is asha
    club.env.backend.faults.clear()
    await club.wait(10 * MINUTE)
    assert bool(deadlines(club)[0]) == (status == 403)
