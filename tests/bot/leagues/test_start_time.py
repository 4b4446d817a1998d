"""A league's start, as its organiser types it."""

import pytest

from bot.storage import leagues
from bot.times.clock import HOUR


async def create(club, starts, **more):
    return await club.moderator.use(
        "league create", game="pearls", name="Cup", starts=starts, **more
    )


@pytest.mark.parametrize(("reading", "hours"), [(0, 7.5), (1, 20.5)])
async def test_a_start_that_could_be_a_length_offers_both_readings(club, reading, hours):
    await club.moderator.use("settings", time_zone="Paris")
    question = await create(club, "20h30", format="swiss", divisions=3)
    assert list(question.buttons) == ["Mon 4 Jan, 20:30", "Tue 5 Jan, 09:30"]
    assert await club.run_sql("SELECT count(*) FROM leagues") == [(0,)]
    answer = await club.moderator.press(question, list(question.buttons)[reading])
    assert "UTC" not in answer
    [league] = await leagues.open_on_server(club.manager.reader, club.server.id)
    assert league.starts_at == club.clock.now() + hours * HOUR
    assert (league.name, league.terms.format, league.terms.divisions) == ("Cup", "swiss", 3)


async def test_an_organiser_with_no_zone_is_told_which_was_used(club):
    assert "at 18:00 UTC, because you have not set a time zone" in await create(club, "18 Uhr")
