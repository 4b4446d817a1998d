"""Leavers earn nothing, never go on and take no title."""

import pytest

from bot.leagues.records import Fixture, Phase
from bot.leagues.standings import placed, points
from bot.times.clock import DAY


async def resign(member, thread):
    assert "resigned" in await member.press(await member.use("resign", thread), "Resign")


async def all_leave(club, thread, people):
    """The first falls silent, so that the other is not simply the winner."""
    await club.wait(8 * DAY, step=DAY)
    await club.moderator.use("match replace", thread, seat=people[0].mention)
    question = await people[1].use("resign", thread)
    assert "nobody wins" in question
    assert "no league points" in question
    await resign(people[1], thread)


@pytest.mark.parametrize(
    ("stayed", "earned"),
    [(0, [0, 0, 0, 0]), (1, [12, 0, 0, 0]), (2, [12, 8, 0, 0]), (3, [12, 8, 4, 0])],
)
def test_leavers_get_no_points(stayed, earned):
    finishes = placed({entrant: (-entrant,) for entrant in range(stayed)}, {}, range(stayed, 4))
    assert list(points(Fixture([0, 1, 2, 3], finishes)).values()) == earned


@pytest.mark.parametrize("form", [{"rounds": 1}, {"format": "knockout"}])
async def test_if_all_leave_there_is_no_champion(club, season, form):
    await season.begin(2, **form)
    [(thread, people)] = await season.running()
    await all_leave(club, thread, people)
    await season.catch_up()
    league = await season.league()
    assert (league.phase, league.champion) == (Phase.FINISHED, None)
    assert set(points(league.rounds[0].tables[0]).values()) == {0}
    assert season.said("There is no champion")


async def test_nobody_goes_on_from_a_table_that_all_left(club, season):
    await season.begin(4, table=2, format="knockout")
    (left, leavers), (played, (winner, loser)) = await season.running()
    await season.play(played, winner)
    await all_leave(club, left, leavers)
    await season.catch_up()
    [(final, finalists)] = await season.running()
    assert set(finalists) == {winner, loser}
    await season.play(final, winner)
    await season.catch_up()
    assert season.members[(await season.league()).champion] is winner


async def test_the_last_entrant_need_not_play_on_against_a_computer(club, season):
    await season.begin(2, game="after-the-flood", rounds=1)
    [(thread, (leaver, other))] = await season.running()
    await resign(leaver, thread)
    await season.catch_up()
    assert not (await club.table(thread)).match.open
    assert season.members[(await season.league()).champion] is other


async def test_ending_a_table_gives_the_result_that_the_question_named(club, season):
    await season.begin(3, rounds=1)
    [(thread, people)] = await season.running()
    await resign(people[2], thread)
    one, two, three = (f"**{member.actor.name.title()}**" for member in people)
    order = f"1st {one} and {two}, {three} (left)."
    question = await club.moderator.use("match end", thread)
    assert order in question
    await club.moderator.press(question, "End the match")
    await season.catch_up()
    assert season.said(f"ended early. Result: {order}")
    assert list(points((await season.league()).rounds[0].tables[0]).values()) == [9, 9, 0]


async def test_the_question_before_a_withdrawal_says_what_becomes_of_the_table(club, season):
    await season.begin(2, rounds=1)
    [(thread, people)] = await season.running()
    for member in people:
        await member.use("play", thread, move="dive confirm")
    question = await people[0].use("league leave")
    assert f"**{people[1].actor.name.title()}** wins. It counts as last place" in question
    assert (await club.table(thread)).match.open
