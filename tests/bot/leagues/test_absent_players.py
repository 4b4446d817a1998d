"""No number of absent players holds a league up."""

import pytest

from bot.leagues.records import Phase
from bot.model.match import Overdue
from bot.times.clock import DAY, WEEK


@pytest.mark.parametrize(
    ("options", "bank", "limit", "overdue"),
    [
        ("rated=yes", 3 * DAY, None, Overdue.SKIP),
        ("limit=2d", None, 2 * DAY, Overdue.SKIP),
        ("overdue=call", 3 * DAY, None, Overdue.CALL),
        ("clock=none", None, None, Overdue.CALL),
    ],
)
async def test_a_league_is_timed_unless_it_asks_otherwise(season, options, bank, limit, overdue):
    await season.begin(2, table=2, options=options)
    [(thread, _)] = await season.running()
    match = (await season.club.table(thread)).match
    assert (match.bank and match.bank.start, match.turn_limit) == (bank, limit)
    assert match.overdue is overdue


async def test_with_the_usual_terms_a_league_ends_though_nobody_moves(season):
    await season.begin(2, table=2, rounds=1)
    await season.club.wait(3 * WEEK, step=DAY)
    await season.catch_up()
    assert (await season.league()).phase is Phase.FINISHED


async def test_at_an_untimed_table_a_seat_is_lost_a_week_after_the_third_call(season):
    club = season.club
    await season.begin(2, table=2, rounds=1, options="clock=none")
    [(thread, (first, _))] = await season.running()
    await club.wait(4 * WEEK - DAY, step=DAY)
    assert first.id in (await club.table(thread)).match.people
    assert any("you lose your seat" in post for post in club.posts(thread))
    await club.wait(DAY, step=DAY)
    assert first.id not in (await club.table(thread)).match.people
    await club.wait(4 * WEEK, step=DAY)
    await season.catch_up()
    assert (await season.league()).phase is Phase.FINISHED
