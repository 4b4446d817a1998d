"""After forget-me, no value in any table holds the id, whatever tables and fields there are."""

import zlib
from contextlib import suppress

import pytest

from bot.storage import backups, erasures, upkeep
from bot.times.clock import DAY, HOUR
from tests.bot.leagues.organiser import Season
from tests.bot.secrecy.places import open_hall, play_out


async def tables_holding(club, *wanted):
    def text(value):
        with suppress(TypeError, zlib.error):
            value = zlib.decompress(value)
        return str(value)

    return {
        table
        for (table,) in await club.run_sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
        for row in await club.run_sql(f"SELECT * FROM {table}")
        if any(each in text(value) for value in row for each in wanted)
    }


async def forget(club, member, *names):
    assert await tables_holding(club, str(member.id))
    question = await member.press(await member.use("privacy"), "Forget me")
    assert "You are forgotten" in await member.press(question, "Forget me")
    assert not await tables_holding(club, str(member.id), *names)
    await club.wait(2 * DAY, step=DAY / 4)
    assert not await tables_holding(club, str(member.id), *names)


def send_nothing_until_the_next_tick(club):
    club.manager.on_saved = lambda table: None


def discord_takes_nothing(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)


async def test_a_nudge_that_waits_for_the_morning_names_nobody(club):
    asha, bruno, _ = await club.begin()
    await asha.use("settings", dms=True, time_zone="UTC", quiet_hours="11:00-19:00")
    await bruno.use("nudge")
    await club.tick()
    assert "outbox" in await tables_holding(club, str(bruno.id))
    await forget(club, bruno, "Bruno")
    assert any("Someone reminds you" in dm for dm in asha.dms)


@pytest.mark.parametrize("seat", range(3), ids=["proposer", "has agreed", "undecided"])
async def test_a_vote_and_its_unsent_posts(club, seat):
    players = await club.begin()
    await players[0].use("notes", text=f"Watch {players[seat].mention}")
    discord_takes_nothing(club)
    await players[0].use("propose", what="pause")
    await players[1].press(await players[1].use("propose"), "Agree")
    await forget(club, players[seat])


async def test_a_result_that_is_yet_to_be_posted_is_still_posted(club):
    _, bruno = await club.begin(players=2)
    await club.tick()
    send_nothing_until_the_next_tick(club)
    while mover := await club.awaited():
        assert "✅" in await mover.type("dive confirm")
    await forget(club, bruno, "Bruno")
    assert "Rematch" in club.post.buttons


async def test_a_lobby_whose_host_has_left(club):
    hall, (asha, bruno, *_) = await open_hall(club), club.members
    send_nothing_until_the_next_tick(club)
    seated = await asha.use("seek", hall, game="pearls", options="players=3")
    await bruno.use("seek", hall, game="pearls")
    await asha.press(seated, "Leave")
    await forget(club, asha, "Asha")


async def test_a_moderator_who_stepped_in(club):
    await club.begin()
    discord_takes_nothing(club)
    for command in ("match pause", "match resume", "match skip"):
        await club.moderator.use(command)
    await forget(club, club.moderator)


@pytest.mark.parametrize("rounds_played", range(3))
@pytest.mark.parametrize("who", ["leader", "organiser"])
async def test_a_league(club, who, rounds_played):
    season = Season(club)
    await season.begin(4, table=2, rounds=2)
    for _ in range(rounds_played):
        await season.play_round()
    discord_takes_nothing(club)
    await forget(club, *([club.members[0], "Asha"] if who == "leader" else [club.moderator]))


async def test_a_finished_match_with_a_review_and_a_rematch(club):
    asha, bruno = await club.begin(players=2)
    await play_out(club, club.channel)
    await asha.use("review")
    await bruno.press(club.post, "Rematch")
    await forget(club, asha, "Asha")


async def test_mentions_that_others_typed_of_someone_who_never_played(club):
    stranger = club.members[3]
    asha, _ = await club.begin(players=2, options=f'name="For {stranger.mention}"')
    await asha.use("notes", text=f"Ask <@!{stranger.id}> and {asha.mention}")
    await club.moderator.press(
        await club.moderator.use("match pause"), "Add a reason", stranger.mention
    )
    await club.moderator.use("league create", game="pearls", name=f"{stranger.mention} Cup")
    await asha.press(
        await asha.go("New game", "Pearls", "More options"), "Name the match", stranger.mention
    )
    await asha.use("notes", club.server.create_text_channel("other"), text=stranger.mention)
    holding = await tables_holding(club, str(stranger.id))
    assert holding == {"matches", "acts", "leagues", "profiles", "unfinished"}
    await forget(club, stranger)
    match = (await club.table()).match
    assert (match.name, match.players[0].notes) == (
        "For Someone",
        f"Ask Someone and {asha.mention}",
    )


async def restore(club, backup):
    await club.restart(HOUR, lambda: upkeep.restore(backup, club.path))


async def test_a_restore_brings_back_nobody_who_was_forgotten_since(club, tmp_path):
    asha, bruno, chen = await club.begin()
    await club.tick()
    upkeep.back_up(club.path, backup := tmp_path / "backup")
    await forget(club, bruno, "Bruno")
    await restore(club, backup)
    assert not await tables_holding(club, str(bruno.id), "Bruno")
    assert set((await club.table()).match.people) == {asha.id, chen.id}


async def test_someone_who_came_back_is_not_forgotten_again(club, tmp_path):
    _, bruno, *_ = club.members
    await bruno.use("settings", time_zone="Asia/Tokyo")
    await club.tick()
    await bruno.press(await bruno.press(await bruno.use("privacy"), "Forget me"), "Forget me")
    await club.begin()
    upkeep.back_up(club.path, backup := tmp_path / "backup")
    await club.restart()
    assert bruno.id in (await club.table()).match.people
    await restore(club, backup)
    assert bruno.id in (await club.table()).match.people


def test_the_note_of_it_lasts_as_long_as_an_earlier_backup(tmp_path):
    upkeep.migrate(path := tmp_path / "longtable.sqlite3")
    earlier = backups.make(path, 100 * DAY)
    erasures.note(path, erasure := erasures.Erasure(101 * DAY, 7))
    erasures.expire(path, 200 * DAY)
    assert erasures.listed(path) == [erasure]
    earlier.unlink()
    erasures.expire(path, 135 * DAY)
    assert erasures.listed(path) == [erasure]
    erasures.expire(path, 137 * DAY)
    assert erasures.listed(path) == []
