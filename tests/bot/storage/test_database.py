import asyncio
import sqlite3
from contextlib import closing, suppress

import aiosqlite
import pytest

from bot.model.refusals import StorageFault
from bot.storage import database, facts, outbox, upkeep
from bot.times.clock import MINUTE, WEEK


def ask(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    upkeep.migrate(path := tmp_path / "longtable.sqlite3")
    return path


async def test_the_file_is_private_and_in_wal_mode_with_full_sync(path):
    async with database.opened(path) as store, store.transaction() as db:
        assert await db.column("PRAGMA journal_mode") == ["wal"]
        assert await db.column("PRAGMA synchronous") == [2]
    assert path.stat().st_mode & 0o077 == 0


async def test_a_long_query_delays_no_other_read_or_write(path):
    long = "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"  # endless
    async with (
        aiosqlite.connect(path, isolation_level=None) as writer,
        aiosqlite.connect(path) as free,
        aiosqlite.connect(path) as busy,
    ):
        store = database.Database(path, writer, free, busy)
        asking = asyncio.create_task(store.reader.run(long))
        try:
            async with store.transaction() as db:
                await facts.save(db, "heartbeat", 7.0)
            assert await facts.load(store.reader, "heartbeat", 0.0) == 7.0
            assert not asking.done()
        finally:
            while not asking.done():
                await busy.interrupt()
                await asyncio.wait([asking], timeout=0.01)
        assert isinstance(asking.exception(), StorageFault)


@pytest.mark.parametrize("cancels", [1, 2, 3])
async def test_a_cancelled_transaction_leaves_nothing_and_the_next_is_saved(path, cancels):
    written = asyncio.Event()

    async def write_and_wait():
        async with store.transaction() as db:
            await db.run("INSERT INTO facts VALUES ('lost', 1)")
            written.set()
            await asyncio.Event().wait()

    async def write_next():
        async with store.transaction() as db:
            await db.run("INSERT INTO facts VALUES ('kept', 1)")

    async with database.opened(path) as store:
        first = asyncio.create_task(write_and_wait())
        await written.wait()
        second = asyncio.create_task(write_next())
        for _ in range(cancels):
            first.cancel()
            await asyncio.sleep(0)
        await second
    assert ask(path, "SELECT name FROM facts WHERE name IN ('lost', 'kept')") == [("kept",)]


@pytest.mark.parametrize("more", [0, 1, 2])
@pytest.mark.parametrize("fails", [False, True])
async def test_a_held_write_is_saved_with_the_rest_or_not_at_all(path, more, fails):
    async with database.opened(path) as store:
        with suppress(KeyError):
            async with store.transaction() as db:
                for number in range(1 + more):
                    await db.write("INSERT INTO facts VALUES (?, 7)", f"write {number}")
                if more == 2:
                    assert await db.column("SELECT count(*) FROM facts WHERE value = 7") == [3]
                if fails:
                    raise KeyError
    assert ask(path, "SELECT count(*) FROM facts WHERE value = 7") == [(0 if fails else 1 + more,)]


def test_a_migration_is_preceded_by_a_backup(path, monkeypatch):
    before = upkeep.version(path)
    monkeypatch.setattr(upkeep, "MIGRATIONS", [*upkeep.MIGRATIONS, "CREATE TABLE later (x)"])
    upkeep.migrate(path)
    assert (upkeep.version(path), ask(path, "SELECT * FROM later")) == (before + 1, [])
    assert upkeep.version(path.with_name(f"longtable.sqlite3.format-{before}.backup")) == before


def test_a_migration_that_is_tried_again_leaves_one_backup_of_the_latest_data(path, monkeypatch):
    backup = path.with_name(f"longtable.sqlite3.format-{upkeep.version(path)}.backup")
    monkeypatch.setattr(upkeep, "MIGRATIONS", [*upkeep.MIGRATIONS, "NONSENSE"])
    for table in ("earlier", "later"):
        ask(path, f"CREATE TABLE {table} (x)")
        with pytest.raises(StorageFault):
            upkeep.migrate(path)
    assert list(path.parent.glob("*.backup*")) == [backup]
    assert ask(backup, "SELECT * FROM later") == []


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    before = upkeep.version(path)
    monkeypatch.setattr(upkeep, "MIGRATIONS", [*upkeep.MIGRATIONS, "DROP TABLE log; NONSENSE"])
    with pytest.raises(StorageFault):
        upkeep.migrate(path)
    assert (upkeep.version(path), ask(path, "SELECT * FROM log")) == (before, [])


def test_another_programs_file_is_left_alone(tmp_path):
    ask(theirs := tmp_path / "theirs.db", "CREATE TABLE recipes (x)")
    with pytest.raises(StorageFault, match="belongs to another program"):
        upkeep.migrate(theirs)
    (notes := tmp_path / "notes.txt").write_text("not a database " * 100)
    with pytest.raises(StorageFault, match="not a database"):
        upkeep.migrate(notes)


async def test_a_turns_snapshot_log_and_post_are_saved_together_or_not_at_all(club, monkeypatch):
    asha, *_ = await club.begin()
    before = (await club.table()).match

    async def full(*arguments):
        raise StorageFault("database or disk is full")

    monkeypatch.setattr(outbox, "add", full)
    assert "not saved" in await asha.type("dive confirm")
    assert (await club.table()).match == before
    assert await club.run_sql("SELECT number FROM log") == [(0,)]


async def test_a_post_that_cannot_be_struck_off_is_not_sent_again(club, monkeypatch):
    asha, *_ = await club.begin()

    async def full(*arguments):
        raise StorageFault("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(outbox, "remove", full)
        await asha.type("dive confirm")
        await club.tick()
    await club.wait(2 * MINUTE)
    assert len(club.posts()) == 2
    assert await club.run_sql("SELECT * FROM outbox") == []


async def test_a_refusal_that_cannot_be_written_down_is_not_repeated_at_every_tick(
    club, monkeypatch
):
    asha, *_ = await club.begin()
    club.env.inject_error(
        "POST", path := f"/channels/{club.channel.id}/messages", status=403, code=50001, times=None
    )

    async def full(*arguments):
        raise StorageFault("database or disk is full")

    monkeypatch.setattr(outbox, "failed", full)
    await asha.type("dive confirm")
    for _ in range(20):
        await club.wait(1)
    assert len(club.requests("POST", path)) == 2  # the opening post, and one try at this


async def test_no_query_reads_through_all_matches(club, monkeypatch):
    asked, run = {}, database.Connection.run

    async def recording(self, sql, *values):
        asked[sql] = values
        return await run(self, sql, *values)

    with monkeypatch.context() as patch:
        patch.setattr(database.Connection, "run", recording)
        await club.restart()
        asha, *_ = await club.begin(players=2, options="computers=1 limit=2d")
        await asha.type("dive confirm")
        await club.wait(WEEK / 2)
        for command in ("games", "log", "stats", "replay", "match list"):
            await club.moderator.use(command)
        await asha.press(await asha.press(await asha.use("privacy"), "Forget me"), "Forget me")
    plans = [
        await club.run_sql(f"EXPLAIN QUERY PLAN {sql}", *values) for sql, values in asked.items()
    ]
    scans = {step[3] for plan in plans for step in plan if step[3].startswith("SCAN")}
    assert len(asked) > 25
    # Each of those indexes holds only the few matches that need the bot's attention.
    few = ("thinking", "stuck", "retrying", "adrift", "mentioning")
    scans.remove("SCAN leagues USING INDEX stuck_leagues")
    scans.remove("SCAN reviews USING INDEX due_reviews")
    scans -= {"SCAN outbox", "SCAN unfinished", "SCAN seat_posts"}  # they hold only what is pending
    scans -= {f"SCAN {t} USING INDEX mentioning_{t}" for t in ("leagues", "acts", "profiles")}
    scans -= {"SCAN CONSTANT ROW", "SCAN found"}  # a server's audiences, as they are collected
    scans = {scan for scan in scans if not scan.startswith("SCAN json_each")}  # a given list
    assert scans == {"SCAN servers", *(f"SCAN matches USING INDEX {kind}_matches" for kind in few)}


async def test_a_table_without_rowids_begins_with_its_key(club):
    """Otherwise SQLite 3.40 finds NULLs in a sound table, and so no backup would be made."""
    for (table,) in await club.run_sql("SELECT name FROM pragma_table_list WHERE wr"):
        places = await club.run_sql("SELECT cid + 1, pk FROM pragma_table_info(?) WHERE pk", table)
        assert all(column == in_key for column, in_key in places), table
