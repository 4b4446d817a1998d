"""/review."""

import asyncio
import json

import pytest

from bot.actions.coaching import reviews as actions
from bot.jobs import reviews as job
from bot.matches import turn
from bot.storage import matches
from bot.storage.coaching import reviews as stored
from bot.times.clock import DAY
from bot.ui import updates
from bot.worker.process import Worker
from rules.coaching import review as coach
from tests.bot.club import Screen


async def play_out(club, options=""):
    """Nobody ever sells a pearl, which is a blunder towards the end."""
    players = await club.begin(players=2, options=options)
    while mover := await club.awaited():
        await mover.type("dive confirm")
    return players


async def finish_reviews(club):
    while await stored.next_due(club.manager.reader):
        await club.tick()


async def reviewed(club, member):
    await member.use("review")
    await finish_reviews(club)
    return await member.use("review")


@pytest.fixture
def glances(monkeypatch):
    made, real = [], coach.glance
    monkeypatch.setattr(coach, "glance", lambda *asked: made.append(asked) or real(*asked))
    return made


async def test_it_waits_for_the_end(club):
    asha, _ = await club.begin(players=2)
    assert "once a match is over" in await asha.use("review")
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    assert "before its first move" in await asha.use("review")


async def test_it_shows_the_chances_and_each_players_own_turning_points(club):
    players = await play_out(club)
    assert "0%" in await players[0].press(club.post, "Review")
    await finish_reviews(club)
    for member, name in zip(players, ("Asha", "Bruno"), strict=True):
        chart = await member.use("review")
        assert "chance of winning" in chart.alts[0]
        assert "estimates" in chart
        point = await member.press(chart, "Turning point 1")
        assert point.files
        assert f"{name} sells" in point.text.partition("prefers")[2]
        assert "Dive" in point.text.partition("prefers")[0]
        assert "The difference" in point


async def test_it_is_made_once_and_goes_on_after_a_restart(club, glances, monkeypatch):
    monkeypatch.setattr(job, "_BETWEEN_SAVES", 0)
    asha, bruno = await play_out(club)
    waiting = await asha.use("review")
    for _ in range(4):
        await club.tick()
    assert len(glances) == 4
    await club.restart()
    assert " 25%" in await asha.press(waiting, "Look again")
    await reviewed(club, bruno)
    await club.restart()
    assert (await reviewed(club, asha)).files
    assert len(glances) == 11  # the deal, and ten dives


async def test_its_reply_becomes_the_review_unasked(club):
    asha, _ = await play_out(club)
    waiting = await asha.use("review")
    await finish_reviews(club)
    await club.wait(updates.PAUSE)
    assert "Your turning points" in Screen(club, waiting.handle)
    requests = len(club.env.http_requests)
    await club.wait(updates.PAUSE)
    assert len(club.env.http_requests) == requests


async def test_the_table_sees_only_what_is_shown_to_it(club):
    asha, _ = await play_out(club)
    onlooker = club.members[2]
    assert "None of its players" in await onlooker.use("review")
    chart = await asha.press(await reviewed(club, asha), "Show the table")
    assert "Asha's turning points" in club.post
    assert (bool(club.post.files), club.post.silent, club.post.pings) == (True, True, [])
    theirs = await onlooker.press(club.post, "My own review")
    assert theirs.files
    assert "turning point" not in theirs
    await asha.press(await asha.press(chart, "Turning point 1"), "Show the table")
    assert "Asha played" in club.post


async def test_words_stand_in_for_those_who_prefer_them(club):
    asha, _ = await play_out(club)
    await asha.use("settings", text_boards=True)
    chart = await reviewed(club, asha)
    assert "At the end: Asha 50% and Bruno 50%." in chart
    assert chart.files == (await asha.press(chart, "Turning point 1")).files == []


async def test_each_user_has_so_many_new_reviews_a_day(club, monkeypatch):
    monkeypatch.setattr(actions, "A_DAY", 1)
    asha, _ = await play_out(club)
    first = await reviewed(club, asha)
    club.channel = club.server.create_text_channel("second")
    await play_out(club)
    assert "a day. Ask again after <t:" in await asha.use("review")
    assert "The difference" in await asha.press(first, "Turning point 1")
    copy = await asha.press(await asha.use("privacy"), "Send me a copy")
    assert len(json.loads(copy.files[0])["settings"]["reviews_asked"]) == 1
    await club.wait(DAY)
    assert "0%" in await asha.use("review")


async def test_elsewhere_it_means_the_last_match_finished(club):
    asha, _ = await play_out(club)
    await reviewed(club, asha)
    assert "Your turning points" in await asha.use("review", "dm")
    assert "no match here" in await club.members[2].use("review", "dm")


async def test_a_damaged_position_leaves_only_a_gap(club):
    asha, _ = await play_out(club)
    await club.run_sql("UPDATE log SET snapshot = 'lost' WHERE number IN (0, 3)")
    assert "Your turning points" in await reviewed(club, asha)


async def test_one_that_keeps_failing_is_given_up_and_can_be_asked_for_again(club):
    club.expects_errors = True
    asha, _ = await play_out(club)
    sound, club.manager.coach = club.manager.worker, Worker(patience=0)
    await asha.use("review")
    await finish_reviews(club)
    assert (await stored.load(club.manager.reader, (await club.table()).match.id)).failed
    club.manager.coach = sound
    assert "Your turning points" in await reviewed(club, asha)


async def test_a_computers_turn_does_not_wait_for_a_review(club, monkeypatch):
    asha, _ = await play_out(club)
    await asha.use("review")
    await club.begin(players=[asha], options="computers=1", at=club.server.create_text_channel("x"))
    (live,) = await matches.played_by(club.manager.reader, asha.id)

    async def after_the_computers_turn(call, perform=club.manager.coach._perform):
        async with asyncio.timeout(60):
            while (await club.manager.look(live.id)).match.thinking:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        return await perform(call)

    monkeypatch.setattr(club.manager.coach, "_perform", after_the_computers_turn)
    async with club.manager.at(live.id) as table:
        turn.type_line(table, asha.id, "dive confirm")
    await club.tick()
    assert (await club.manager.look(live.id)).match.awaited_id == asha.id
    assert (await reviewed(club, asha)).files


async def test_it_goes_when_its_match_is_purged(club):
    asha, _ = await play_out(club)
    await reviewed(club, asha)
    match_id = (await club.table()).match.id
    await club.run_sql("DELETE FROM matches")
    assert await stored.load(club.manager.reader, match_id) is None
