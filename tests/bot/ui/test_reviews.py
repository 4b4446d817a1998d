"""/review."""

import asyncio
import json
import re
from calendar import month_name
from importlib.resources import files

import pytest

from bot.coaching import job
from bot.coaching import reviews as actions
from bot.matches import turn
from bot.matches.draft import Draft
from bot.storage import matches
from bot.storage import reviews as stored
from bot.times.clock import DAY
from bot.ui import updates
from bot.worker.process import Worker
from rules.coaching import advice
from rules.coaching import review as coach
from tests.bot.club import Screen, seeded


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
def quick_looks(monkeypatch):
    made, real = [], coach.quick_look
    monkeypatch.setattr(coach, "quick_look", lambda *asked: made.append(asked) or real(*asked))
    return made


async def test_it_waits_for_the_end(club):
    asha, _ = await club.begin(players=2)
    assert "when the match is over" in await asha.use("review")
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    assert "before its first move" in await asha.use("review")


async def test_it_shows_the_chart_and_each_players_own_turning_points(club):
    players = await play_out(club)
    assert "0%" in await players[0].press(club.post, "Review")
    await finish_reviews(club)
    for member, name in zip(players, ("Asha", "Bruno"), strict=True):
        chart = await member.use("review")
        assert "Each player's score." in chart.alts[0]
        assert "estimates" in chart
        point = await member.press(chart, "Turning point 1")
        assert point.files
        assert f"{name} sells" in point.text.partition("was better")[2]
        assert f"**{name}** dives and finds" in point.text.partition("was better")[0]
        assert "It scored 0 points." in point
        assert f"{name} scores" in point.text.partition("Why that is better")[2]


async def test_it_is_made_once_and_goes_on_after_a_restart(club, quick_looks, monkeypatch):
    monkeypatch.setattr(job, "_BETWEEN_SAVES", 0)
    asha, bruno = await play_out(club)
    waiting = await asha.use("review")
    for _ in range(4):
        await club.tick()
    assert len(quick_looks) == 4
    await club.restart()
    assert " 25%" in await asha.press(waiting, "Check again")
    await reviewed(club, bruno)
    await club.restart()
    assert (await reviewed(club, asha)).files
    assert len(quick_looks) == 11  # the deal, and ten dives


async def test_its_reply_becomes_the_review_unasked(club):
    asha, _ = await play_out(club)
    waiting = await asha.use("review")
    await finish_reviews(club)
    await club.wait(updates.PAUSE)
    assert "Your turning points" in Screen(club, waiting.handle)
    requests = len(club.env.http_requests)
    await club.wait(updates.PAUSE)
    assert len(club.env.http_requests) == requests


async def test_it_still_comes_if_they_use_another_panel_meanwhile(club):
    asha, _ = await play_out(club)
    waiting = await asha.use("review")
    await asha.press(await asha.use("home"), "Help")
    await finish_reviews(club)
    await club.wait(updates.PAUSE)
    assert "Your turning points" in Screen(club, waiting.handle)


async def test_the_chart_names_a_reader_who_resigned(club):
    await club.begin(players=2)
    for _ in range(3):
        await (mover := await club.awaited()).type("dive confirm")
    await mover.press(await mover.use("resign"), "Resign")
    (alt,) = (await reviewed(club, mover)).alts
    assert ("Asha" in alt, "Bruno" in alt, "Computer" in alt) == (True, True, False)


async def test_the_table_sees_only_what_is_shown_to_it(club):
    asha, _ = await play_out(club)
    onlooker = club.members[2]
    assert "No player of this match" in await onlooker.use("review")
    chart = await asha.press(await reviewed(club, asha), "Post in the channel")
    assert "Asha's turning points" in club.post
    assert (bool(club.post.files), club.post.silent, club.post.pings) == (True, True, [])
    theirs = await onlooker.press(club.post, "Open my review")
    assert theirs.files
    assert "turning point" not in theirs
    assert "You made no move in this match" in theirs
    await asha.press(await asha.press(chart, "Turning point 1"), "Post in the channel")
    assert "Asha played" in club.post
    assert "finds" not in club.post


async def test_a_second_tap_posts_nothing_more(club):
    asha, _ = await play_out(club)
    chart, posts = await reviewed(club, asha), len(club.posts())
    for _ in range(2):
        chart = await asha.press(chart, "Post in the channel")
        assert "I posted it" in chart
    assert len(club.posts()) == posts + 1
    await club.wait(60)
    await asha.press(chart, "Post in the channel")
    assert len(club.posts()) == posts + 2


async def garden_badly(club):
    """Returns the solo player, and what each of their steps scored, with its month."""
    with seeded("seed"):
        (asha,) = await club.begin("botanical", 1)
    scored = []
    while (table := await club.table()).state.active is not None:
        draft = Draft(table.game, table.state)
        while not draft.ready:
            draft = draft.after(draft.choices[-1 if draft.state.picked else 0])
        scored.append((table.state.month, draft.commit().state.scores[0] - table.state.scores[0]))
        async with club.manager.at(table.match.id) as locked:
            turn.type_line(locked, asha.id, ", ".join([*draft.all_moves, "confirm"]))
    return asha, scored


async def test_a_turning_point_tells_the_whole_turn_as_it_was_really_played(club):
    asha, scored = await garden_badly(club)
    chart = await reviewed(club, asha)
    assert "likely final score" in chart.alts[0]
    for number in (1, 2, 3):
        point = await asha.press(chart, f"Turning point {number}")
        month = next(n for n in range(1, 13) if month_name[n] in point.text.splitlines()[0])
        assert f"It scored {sum(gain for when, gain in scored if when == month)} point" in point
        assert "**Asha** draws" in point.text.partition("was better")[0]
        before, after = map(
            int, re.search(r"Likely final score: (\d+) → (\d+)", point.text).groups()
        )
        assert before > after
        assert len(point.files) >= 2
        chart = await asha.use("review")


async def test_a_better_use_of_a_draw_is_told_from_the_start_of_the_turn(club, monkeypatch):
    def draws_are_right(game, view, moves, luck, real=advice.loss):
        return 0 if moves[0].startswith("draw") else real(game, view, moves, luck)

    monkeypatch.setattr(advice, "loss", draws_are_right)
    asha, _ = await garden_badly(club)
    point = await asha.press(await reviewed(club, asha), "Turning point 1")
    played, better = point.text.split("With the same cards or dice, this was better")
    assert re.search(r".*Asha\*\* draws.*", played)[0] in better
    assert "1 card" not in better.partition("Why")[0]  # one is drawn, and one placed


async def test_words_stand_in_for_those_who_prefer_them(club):
    asha, _ = await play_out(club)
    await asha.use("settings", text_boards=True)
    chart = await reviewed(club, asha)
    assert "At the end: Asha 0 and Bruno 0." in chart
    assert chart.files == (await asha.press(chart, "Turning point 1")).files == []


async def test_each_user_has_so_many_new_reviews_a_day(club, monkeypatch):
    monkeypatch.setattr(actions, "DAILY_LIMIT", 1)
    asha, _ = await play_out(club)
    first = await reviewed(club, asha)
    club.channel = club.server.create_text_channel("second")
    await play_out(club)
    assert "a day. Ask again after <t:" in await asha.use("review")
    assert "Why that is better" in await asha.press(first, "Turning point 1")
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
    sound, club.manager.coach = club.manager.worker, Worker(timeout=0)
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


async def test_one_from_release_1_1_is_made_again(club):
    asha, _ = await play_out(club)
    await reviewed(club, asha)
    old = {"glances": {"0": [0, [50, 50]]}, "suspects": [], "verdicts": {}, "faults": 0}
    await club.run_sql("UPDATE reviews SET body = json_patch(body, ?)", json.dumps(old))
    (migration,) = (files("bot.storage") / "migrations").glob("*_reviews_again.sql")
    await club.run_sql(migration.read_text())
    await finish_reviews(club)
    assert "Why that is better" in await asha.press(await asha.use("review"), "Turning point 1")
