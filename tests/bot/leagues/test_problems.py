"""A league that cannot go on says so, and goes on once that is mended."""

import pytest

from bot.actions import create
from bot.cli import doctor
from bot.jobs import presence
from bot.leagues import season as course
from bot.leagues import tables
from bot.storage import database
from bot.times.clock import DAY, HOUR, MINUTE


def forbid(club, path):
    club.env.inject_error("POST", path, status=403, code=50013, times=None)


async def findings(club):
    return " ".join(text for _, text in await doctor._play(club.manager, club.path, running=True))


async def test_a_thread_that_may_not_be_opened(club, season):
    forbid(club, path := f"/channels/{club.channel.id}/threads")
    await season.begin(4, table=2)
    await club.wait(3 * HOUR)
    [alarm] = season.said("I can't open a table")
    assert alarm.pings == [club.moderator.id]
    assert len(club.requests("POST", path)) <= 5
    assert "I can't open a table" in await club.members[0].use("league list")
    assert f"League {season.id} on server {club.server.id}: I can't open" in await findings(club)

    club.env.backend.faults.clear()
    await club.moderator.use("league resume")
    await season.catch_up()
    assert len(club.channel.threads) == 2
    assert "⚠️" not in await club.members[0].use("league list")


async def test_an_organiser_who_is_asleep_hears_of_a_hold_up_on_waking(club, season):
    forbid(club, f"/channels/{club.channel.id}/threads")
    await season.create(2, starts="1h")
    await club.moderator.use("settings", quiet_hours="11-15")
    await club.wait(HOUR)
    await season.catch_up()
    assert not season.said("I can't open a table")
    await club.wait(2 * HOUR)
    [alarm] = season.said("I can't open a table")
    assert (alarm.pings, alarm.silent) == ([club.moderator.id], False)


@pytest.mark.parametrize("started", [False, True])
async def test_a_missed_start_is_told_on_waking_unless_it_has_been_made(club, season, started):
    await club.moderator.use("settings", quiet_hours="11-15")
    await season.create(1, starts="1h")
    await club.wait(2 * HOUR)
    if started:
        await club.members[1].use("league join")
        await club.moderator.use("league start")
    await club.wait(HOUR)
    assert [told.silent for told in season.said("time to start")] == ([] if started else [False])


async def test_a_league_whose_channel_is_shut_plays_on_and_can_be_moved(club, season):
    await club.moderator.use("settings", dms=True)
    await season.begin(2, rounds=2)
    forbid(club, f"/channels/{club.channel.id}/messages")
    await season.play_round()
    assert "I can't post in" in club.moderator.dms[-1]
    assert len(club.channel.threads) == 2

    elsewhere = club.server.create_text_channel("elsewhere")
    await club.env.settle()
    await club.moderator.use("league resume", elsewhere, here=True)
    await season.catch_up()
    assert "After round 1" in club.posts(elsewhere)[0]
    assert not (await season.league()).stuck


async def test_a_full_server(club, season, monkeypatch):
    monkeypatch.setattr(tables, "MOST_OPEN_MATCHES", 1)
    await season.begin(4, table=2)
    assert season.said(f"has {create.MOST_OPEN_MATCHES} open matches")
    await season.play_round()
    assert len(club.channel.threads) == 2
    assert not (await season.league()).stuck


async def test_a_match_that_cannot_be_read_can_be_given_a_result(club, season):
    club.expects_errors = True
    await season.begin(2, rounds=1)
    await club.run_sql("UPDATE matches SET body = '{}'")
    await club.wait(7 * HOUR, step=7 * HOUR)
    await season.catch_up()
    assert season.said("Round 1, table 1: I can no longer read its match")
    await club.moderator.press(await club.moderator.use("league settle"), "End it now")
    await season.catch_up()
    assert season.said("a random order decides")


async def test_a_failure_is_told_and_tried_again(club, season, monkeypatch):
    club.expects_errors = True
    await season.begin(2, format="swiss")
    with monkeypatch.context() as patch:
        patch.setattr(course, "next_rounds", lambda league: 1 / 0)
        await season.play_round()
    assert season.said("Something went wrong on my side")
    await club.wait(HOUR)
    await season.catch_up()
    league = await season.league()
    assert (league.begun, league.stuck) == (2, False)


async def test_an_unreadable_league_holds_up_no_match(club, season):
    club.expects_errors = True
    await season.begin(2)
    [(thread, _)] = await season.running()
    await club.run_sql("UPDATE leagues SET body = 'torn'")
    await season.play(thread)
    await club.wait(DAY, step=DAY)
    assert f"League {season.id} cannot be read" in await findings(club)


async def test_the_sweep_finds_a_league_with_nothing_scheduled(club, season):
    await season.begin(2)
    await season.play((await season.running())[0][0])
    await club.run_sql("UPDATE leagues SET due_at = NULL")
    assert "has nothing scheduled" in await findings(club)
    await club.wait(11 * MINUTE)
    await season.catch_up()
    assert len(club.channel.threads) == 2


async def test_the_purge_takes_a_servers_leagues(club, season, monkeypatch):
    await season.create(2)
    await presence.set_present(club.manager, club.server.id, False)
    monkeypatch.setattr(club.bot, "get_guild", lambda server_id: None)
    await club.wait(31 * DAY, step=5 * DAY)
    for table in ("leagues", "league_people", "outbox"):
        assert await club.run_sql(f"SELECT * FROM {table}") == []


async def test_no_query_reads_through_all_leagues(club, season, monkeypatch):
    asked, run = {}, database.Connection.run

    async def recording(self, sql, *values):
        asked[sql] = values
        return await run(self, sql, *values)

    with monkeypatch.context() as patch:
        patch.setattr(database.Connection, "run", recording)
        await season.begin(2, rounds=1)
        await season.play_round()
        asha = season.members[0]
        await asha.use("league standings", name="winter cup")
        for command in ("league list", "stats"):
            await asha.use(command)
        await asha.press(await asha.press(await asha.use("privacy"), "Forget me"), "Forget me")
    ours = {sql: values for sql, values in asked.items() if "league" in sql}
    plans = [await club.run_sql(f"EXPLAIN QUERY PLAN {sql}", *ours[sql]) for sql in ours]
    assert len(ours) > 12
    scans = [step[3] for plan in plans for step in plan if step[3].startswith("SCAN")]
    assert scans == ["SCAN leagues USING INDEX mentioning_leagues"]  # the few with a typed mention
