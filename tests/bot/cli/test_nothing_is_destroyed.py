"""No command or chore destroys data."""

import json
import os
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.storage import upkeep
from bot.times.clock import DAY, WEEK


def matches_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT count(*) FROM matches").fetchone()[0]


@pytest.fixture
async def backed_up(club, longtable, tmp_path, monkeypatch):
    """The database is a copy, which tests can spoil, and `good` is its backup."""
    await club.begin()
    upkeep.back_up(club.path, live := tmp_path / "live")
    monkeypatch.setenv("LONGTABLE_DATABASE", str(live))
    assert (await longtable("backup good")).exit_code == 0
    return live


@pytest.mark.parametrize("harm", ["emptied", "overwritten"])
async def test_a_spoilt_database_never_replaces_the_last_good_backup(
    backed_up, longtable, tmp_path, harm
):
    good, whole = (tmp_path / "good").read_bytes(), backed_up.read_bytes()
    backed_up.write_bytes(b"" if harm == "emptied" else whole[:8192].ljust(len(whole), b"x"))
    assert (await longtable("backup good")).exit_code == 1
    assert (tmp_path / "good").read_bytes() == good
    assert not list(tmp_path.glob("*.partial"))


async def test_a_backup_that_holds_more_than_the_database_is_kept(backed_up, longtable, tmp_path):
    assert "kept" not in (await longtable("backup good")).stdout
    backed_up.unlink()
    upkeep.migrate(backed_up)  # as a bot would, starting on a lost disk
    assert "is kept as" in (await longtable("backup good")).stdout
    await longtable("backup good")
    assert matches_in(tmp_path / "good.kept") == 1


@pytest.mark.parametrize("target", ["live", "live-wal", "link", "twin", "good"])
@pytest.mark.parametrize("command", ["export {id} {file}", "simulate taj-mahal --picture {file}"])
async def test_no_command_writes_over_a_database(
    club, backed_up, longtable, tmp_path, command, target
):
    (tmp_path / "link").symlink_to(backed_up)
    os.link(backed_up, tmp_path / "twin")
    refusal = await longtable(command.format(id=(await club.table()).match.id, file=target))
    assert (refusal.exit_code, "Name another file" in refusal.stderr) == (1, True)
    assert matches_in(backed_up) == matches_in(tmp_path / "good") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="has no such modes")
@pytest.mark.parametrize("command", ["export {id} open", "backup open"])
async def test_a_file_with_secrets_is_its_owners_alone(
    club, backed_up, longtable, tmp_path, command
):
    (tmp_path / "open").touch(mode=0o644)
    await longtable(command.format(id=(await club.table()).match.id))
    assert (tmp_path / "open").stat().st_mode & 0o777 == 0o600


async def test_a_match_imported_into_another_servers_channel_becomes_that_servers(
    club, longtable, tmp_path
):
    await club.begin()
    await longtable(f"export {(await club.table()).match.id} match.json")
    await club.run_sql("DELETE FROM matches")
    text = (tmp_path / "match.json").read_text(encoding="utf-8")
    elsewhere = text.replace(f'"server_id":{club.server.id}', '"server_id":12345')
    (tmp_path / "match.json").write_text(elsewhere, encoding="utf-8")
    await longtable(f"import match.json --channel {club.channel.id}")
    await club.restart()
    await club.wait(5 * WEEK, step=DAY)
    assert (await club.table()).match.server_id == club.server.id
    assert "Done" in await club.moderator.use("match pause")


@pytest.mark.parametrize("spoil", ["order", "dropped", "scores", "deal"])
async def test_an_import_that_could_not_be_shown_is_refused(club, longtable, tmp_path, spoil):
    asha, *_ = await club.begin()
    await asha.type("dive confirm")
    await longtable(f"export {(await club.table()).match.id} match.json")
    await club.run_sql("DELETE FROM matches")
    export = json.loads((tmp_path / "match.json").read_bytes())
    player = export["match"]["players"][0]
    if spoil == "order":
        player["orders"] = [{"key": "dive", "label": "Dive {7}", "left_in": 0}]
    elif spoil == "dropped":
        player["dropped"] = ["{7}"]
    else:
        del export["log"][spoil == "scores"]["entry"]["scores"]
    (tmp_path / "match.json").write_text(json.dumps(export), encoding="utf-8")
    assert "not a whole Longtable export" in (await longtable("import match.json")).stderr


async def removed(club):
    await club.bot.on_guild_remove(club.bot.get_guild(club.server.id))


async def test_a_server_that_invited_the_bot_back_while_it_was_down_loses_nothing(club):
    await club.begin()
    await removed(club)
    await club.run_sql("UPDATE servers SET removed_at = removed_at - ?", 31 * DAY)
    await club.tick()  # as at a start, before the roll call
    await club.restart(downtime=31 * DAY)
    await club.wait(DAY)
    assert (await club.table()).match.trouble is None


async def test_neither_downtime_nor_a_wrong_clock_hastens_a_purge(club):
    await club.begin()
    club.env.backend.remove_guild(club.server.id)
    await club.env.settle()
    await club.wait(DAY, step=DAY)
    await club.restart(downtime=40 * DAY)
    club.clock.time += 365 * DAY
    await club.wait(28 * DAY, step=DAY)
    assert await club.run_sql("SELECT count(*) FROM matches") == [(1,)]
    await club.wait(2 * DAY, step=DAY)
    assert await club.run_sql("SELECT count(*) FROM matches") == [(0,)]


async def test_a_second_upgrade_keeps_the_first_ones_backup_if_it_holds_more(
    backed_up, tmp_path, monkeypatch
):
    upkeep.migrate(empty := tmp_path / "empty")
    backup = tmp_path / f"live.format-{len(upkeep.MIGRATIONS)}.backup"
    monkeypatch.setattr(upkeep, "MIGRATIONS", [*upkeep.MIGRATIONS, "CREATE TABLE later (x)"])
    upkeep.migrate(backed_up)
    upkeep.restore(empty, backed_up)
    upkeep.migrate(backed_up)
    assert (matches_in(backup), matches_in(f"{backup}.kept")) == (0, 1)


async def test_a_button_from_before_a_restore_is_out_of_date(club, tmp_path):
    asha, *_ = await club.begin()
    (size,) = (await club.table()).state.hands[0]
    upkeep.back_up(club.path, backup := tmp_path / "backup")
    old_panel = await asha.type(f"sell {size}")
    await club.restart(meanwhile=lambda: upkeep.restore(backup, club.path))
    await asha.type("dive")
    assert "out of date" in await asha.press(old_panel, "Confirm")
    assert await club.awaited() is asha


async def test_what_is_forgotten_is_gone_from_the_write_ahead_log_too(club):
    asha, *_ = await club.begin()
    await asha.use("notes", text="my secret plan")
    await asha.press(await asha.press(await asha.use("privacy"), "Forget me"), "Forget me")
    for file in club.path.parent.glob(f"{club.path.name}*"):
        assert b"my secret plan" not in file.read_bytes()


async def test_a_commit_is_flushed_in_full_on_every_system(club):
    assert await club.run_sql("PRAGMA fullfsync") == [(1,)]


async def test_doctor_reports_a_match_with_no_next_event(club, longtable, monkeypatch):
    monkeypatch.setattr("bot.cli.upkeep.Clock", lambda: club.clock)
    await club.begin()
    assert "Every match in play has a next event" in (await longtable("doctor")).stdout
    await club.run_sql("UPDATE matches SET notice_at = NULL, remind_at = NULL, alarm_at = NULL")
    assert "has nothing scheduled" in (await longtable("doctor")).stdout


@pytest.mark.parametrize("harm", ["deleted", "emptied", "cut short"])
async def test_every_command_sends_a_lost_database_to_its_backups(backed_up, longtable, harm):
    with closing(sqlite3.connect(backed_up)) as connection:
        (match_id,) = connection.execute("SELECT id FROM matches").fetchone()
    for line in ("backup", f"export {match_id.upper()} match.json"):
        assert (await longtable(line)).exit_code == 0
    assert "/match list shows the ids" in (await longtable("export 99 other.json")).stderr
    backed_up.write_bytes(left := backed_up.read_bytes()[: 8192 if harm == "cut short" else 0])
    if harm == "deleted":
        backed_up.unlink()

    for line in ("import match.json", "backup", f"export {match_id} again.json", "doctor"):
        result = await longtable(line)
        assert (result.exit_code, "`longtable restore` lists" in result.output) == (1, True), line
    assert not backed_up.exists() if harm == "deleted" else backed_up.read_bytes() == left
