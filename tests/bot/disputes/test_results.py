"""A result that is changed is the same everywhere, as if it had been right from the start."""

import json
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace
from openskill.models import BradleyTerryFull

from bot.jobs import rerating
from bot.matches import standing
from bot.storage import format_2, matches, ratings, results
from bot.times.clock import DAY, HOUR
from rules.contract import Result
from tests.bot.leagues.conftest import season  # noqa: F401
from tests.bot.secrecy.places import play_out
from tests.tables import NAMES

pytestmark = pytest.mark.usefixtures("season")  # for its short game


async def duels(club, *pairs):
    """The first of each pair wins. Returns each match's thread."""
    threads = []
    for pair in pairs:
        await club.begin(players=[club.members[each] for each in pair], thread=True)
        threads.append(club.channel.threads[-1])
        await play_out(club, threads[-1])
    return threads


def rated(*pairs):
    """By openskill itself, for duels in this order."""
    model, skills = BradleyTerryFull(), {}
    for pair in pairs:
        after = model.rate([[skills.get(each) or model.rating()] for each in pair], ranks=[1, 2])
        skills |= {each: skill for each, [skill] in zip(pair, after, strict=True)}
    return {each: pytest.approx((skill.mu, skill.sigma)) for each, skill in skills.items()}


async def records(club):
    await club.tick()
    ids = [member.id for member in club.members]
    found = await ratings.of_game(club.manager.reader, club.server.id, "pearls")
    return {ids.index(record.user_id): record for record in found}


async def skills(club):
    return {each: (r.mu, r.sigma) for each, r in (await records(club)).items() if r.rated}


async def change(club, thread, *labels):
    screen = await club.moderator.use("match correct", thread)
    for label in labels:
        screen = await club.moderator.press(screen, label)
    return screen


async def place(club, thread, *order):
    names = (NAMES[each] for each in order)
    return await change(club, thread, "Choose the places", *names, "Save this result")


async def void(club, thread):
    return await change(club, thread, "Cancel the result", "Cancel the result")


async def test_history_records_and_later_ratings_follow_a_correction(club):
    first, *_ = await duels(club, (0, 1), (1, 2), (2, 3), (0, 3))
    asha, bruno = club.members[:2]
    assert "for moderators" in await asha.use("match correct", first)
    assert "The result is changed" in await place(club, first, 1, 0)
    assert await skills(club) == rated((1, 0), (1, 2), (2, 3), (0, 3))
    now = await records(club)
    assert [(now[each].won, now[each].played) for each in (0, 1)] == [(1, 2), (2, 2)]
    for each, member in enumerate(club.members[:4]):
        parts = await results.of_user(club.manager.reader, member.id)
        assert now[each].rating in [part.rating for part in parts]
    assert "1st **Bruno** 0 · 2nd **Asha**" in await asha.use("history")
    assert "Against **Asha**: 1 ahead, 0 behind" in await bruno.use("stats")
    news = club.posts(first)[-1]
    assert "**Moderator** changes the result" in news
    assert set(news.pings) == {asha.id, bruno.id}
    assert "result already" in await place(club, first, 1, 0)


async def test_a_cancelled_result_counts_for_nobody_and_can_be_given_back(club):
    _, second, _ = await duels(club, (0, 1), (1, 2), (2, 0))
    before = await records(club)
    assert "counts for nobody" in await void(club, second)
    assert await skills(club) == rated((0, 1), (2, 0))
    assert (await club.members[0].use("history")).text.count("1st") == 2
    shown = await club.moderator.press(await club.moderator.use("match record"), "Show the result")
    assert "counts for nobody" in shown
    await place(club, second, 1, 2)
    assert await skills(club) == rated((0, 1), (1, 2), (2, 0))
    assert [r.played for r in (await records(club)).values()] == [r.played for r in before.values()]


async def forget(member):
    await member.press(await member.press(await member.use("privacy"), "Forget me"), "Forget me")


async def test_someone_forgotten_keeps_the_strength_that_they_had(club):
    *_, last, _ = await duels(club, (0, 1), (0, 2), (0, 3), (3, 2))
    await forget(club.members[0])
    await change(club, last, "Choose the places", NAMES[3], "Someone", "Save this result")
    expected = rated((0, 1), (0, 2), (3, 0), (3, 2))
    assert await skills(club) == {each: expected[each] for each in (1, 2, 3)}


async def test_what_the_results_cannot_explain_is_left_exactly_as_it_is(club):
    """As under 1.1, no skills were kept, and here the winner is forgotten."""
    *_, last = await duels(club, (0, 1), (0, 2), (3, 4))
    await club.run_sql("DELETE FROM skills")
    for match_id, body in await club.run_sql("SELECT id, body FROM matches"):
        as_migrated = format_2.stored_ending(body, None)
        await club.run_sql("UPDATE matches SET body = ? WHERE id = ?", as_migrated, match_id)
    await forget(club.members[0])
    before = await records(club)
    await place(club, last, 4, 3)
    after = await records(club)
    assert [after[1], after[2]] == [before[1], before[2]]
    assert (after[4].mu, after[4].sigma) == rated((4, 3))[4]


async def test_a_match_that_ends_while_ratings_are_worked_out_is_not_lost(club, monkeypatch):
    [first] = await duels(club, (0, 1))
    await place(club, first, 1, 0)
    read = rerating._results

    async def interrupted(*arguments):
        found = await read(*arguments)
        monkeypatch.setattr(rerating, "_results", read)
        await club.begin(players=club.members[:2])
        for member in club.members[:2]:
            await member.type("dive confirm")
        await club.members[1].press(await club.members[1].use("resign"), "Resign")
        return found

    monkeypatch.setattr(rerating, "_results", interrupted)
    await rerating.catch_up(club.manager)
    await club.restart()
    assert await skills(club) == rated((1, 0), (0, 1))


async def test_a_leaver_can_be_given_a_place_and_a_winner_marked_as_a_leaver(club):
    asha, bruno = await club.begin(players=2)
    for member in (asha, bruno):
        await member.type("dive confirm")
    await asha.press(await asha.use("resign"), "Resign")
    await change(club, None, "Choose the places", "Asha", "The others left", "Save this result")
    assert "1st **Asha** 0 · **Bruno** left" in await asha.use("history")
    assert await skills(club) == rated((0, 1))


async def test_a_match_that_was_ended_early_can_have_places_but_is_not_rated(club):
    for member in await club.begin(players=2):
        await member.type("dive confirm")
    assert "not over" in await change(club, None)
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    await place(club, None, 1, 0)
    now = await records(club)
    assert [(now[each].won, now[each].played, now[each].rated) for each in (0, 1)] == [
        (0, 1, 0),
        (1, 1, 0),
    ]


async def test_a_corrected_league_table_has_one_result_everywhere(club, season):  # noqa: F811
    await season.begin(2, rounds=1)
    [(thread, _)] = await season.running()
    await season.play_out()
    await place(club, thread, 1, 0)
    await season.catch_up()
    asha, bruno = club.members[:2]
    assert await skills(club) == rated((1, 0))
    stats = await bruno.use("stats")
    assert "Champion of" in stats
    assert "won 1 of 1" in stats
    assert "won 0 of 1" in await asha.use("stats")
    assert season.said("**Bruno** is the champion")[-1].pings == [asha.id]

    match = (await club.table(thread)).match
    async with club.manager.database.transaction() as db:
        await matches.save(db, replace(match, league=None), match)
    forged = await change(club, thread, "Cancel the result")
    async with club.manager.database.transaction() as db:
        await matches.save(db, match, match)
    assert "in the league" in await club.moderator.press(forged, "Cancel the result")


@pytest.mark.parametrize("how", ["settle", "correct"])
async def test_a_running_league_table_that_is_decided_posts_its_places(club, season, how):  # noqa: F811
    await season.begin(2, rounds=2)
    [(thread, (first, second))] = await season.running()
    pearl = (await club.table(thread)).state.hands[0][0]
    await first.use("play", thread, move=f"sell {pearl}, confirm")
    await second.use("play", thread, move="dive confirm")
    if how == "settle":
        await change(club, thread, "End it with its scores so far", "End it now")
    else:
        await place(club, thread, *map(club.members.index, (second, first)))
    await season.catch_up()
    winner, loser = (first, second) if how == "settle" else (second, first)
    last = club.posts(thread)[-1]
    assert f"**{winner.actor.name.title()}** wins!" in last
    assert f"2nd **{loser.actor.name.title()}**" in last
    assert not any(
        "no winner" in post for post in [*club.posts(thread), await first.use("history")]
    )
    assert "unrated, won 1 of 1" in await winner.use("stats")


async def test_a_cancelled_league_table_gives_no_points_and_its_round_goes_on(club, season):  # noqa: F811
    await season.begin(2, rounds=2)
    [(thread, _)] = await season.running()
    await void(club, thread)
    await season.catch_up()
    assert (await season.standings()).text.count("0 points. Places: no result, still playing") == 2
    assert not any("no winner" in post for post in club.posts(thread))
    assert "counts for nobody" in club.posts(thread)[-1]


async def test_the_log_and_the_exports_say_when_each_move_was_made(club):
    asha, bruno = await club.begin(players=2)
    await club.wait(DAY + HOUR, step=2 * DAY)
    await asha.type("dive confirm")
    then = datetime(2027, 1, 5, 13, tzinfo=UTC).timestamp()
    assert f"<t:{then:.0f}:f>\n`1`" in await bruno.use("log")
    public = json.loads((await club.moderator.use("match export")).files[0])["log"][1]
    assert (public["at"], public["time"]) == (then, "2027-01-05T13:00:00+00:00")
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    whole = json.loads((await club.moderator.use("match export")).files[0])["log"][1]
    assert (whole["entry"]["at"], whole["time"]) == (then, "2027-01-05T13:00:00+00:00")


async def test_a_cancelled_match_stays_among_the_finished_ones(club):
    await void(club, *await duels(club, (0, 1)))
    await club.tick()
    listed = await club.moderator.go("Moderate", "Finished matches")
    assert "A moderator cancelled the result" in listed
    assert "Change the result" in (await club.moderator.press(listed, "Look back")).buttons
    assert "No finished match yet" in await club.members[0].use("stats")


@pytest.mark.parametrize(
    ("scores", "given", "places"),
    [
        ((6, 6, 5), (1, 2), [1, 1, 3]),
        ((6, 6, 5), (2, 1), [3, 1, 1]),
        ((6, 6, 6), (1, 2), [1, 1, 3]),
        ((7, 6, 6), (1, 2), [1, 2, 2]),
    ],
)
async def test_whoever_a_ruling_does_not_place_keeps_a_shared_place(club, scores, given, places):
    await club.begin()
    result = Result(scores=scores, winners=(), sides=((0,), (1,), (2,)))
    ruled = dict(zip([(0, None), (2, None)], given, strict=True))
    placings = standing.of((await club.table()).match, result, [], ruled)
    assert [each.place for each in sorted(placings, key=lambda each: each.seat)] == places
