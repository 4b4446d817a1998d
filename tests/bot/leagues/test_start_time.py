"""A league's start, as its organiser types it."""


async def create(club, starts):
    return await club.moderator.use("league create", game="pearls", name="Cup", starts=starts)


async def test_a_start_that_could_be_a_length_opens_nothing_until_it_is_clear(club):
    await club.moderator.use("settings", time_zone="Paris")
    assert ", 20:30`" in await create(club, "20h30")
    assert await club.run_sql("SELECT count(*) FROM leagues") == [(0,)]
    answer = await create(club, "at 20h30")
    assert "is open for entries" in answer
    assert "UTC" not in answer


async def test_an_organiser_with_no_zone_is_told_which_was_used(club):
    assert "at 18:00 UTC, because you have not set a time zone" in await create(club, "18 Uhr")
