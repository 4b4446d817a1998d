"""The work of a lookup, counted in SQLite's own steps, must not grow with a club's past."""

import pytest

from bot.storage import database, leagues, matches, results, upkeep
from tests.past import OLD_GAME, store_past

SERVER, ANN = 7, 1
PAGE = slice(0, 6)

LOOKUPS = {
    "history": lambda db: results.latest(db, results.EVERYONE, SERVER, None, False, PAGE),
    "of an old game": lambda db: results.latest(db, results.EVERYONE, SERVER, OLD_GAME, page=PAGE),
    "in a DM": lambda db: results.latest(db, ANN, None, page=PAGE),
    "ever played": lambda db: results.latest(db, ANN, None, OLD_GAME),
    "own matches": lambda db: matches.played_by(db, ANN),
    "open matches": lambda db: matches.open_on_server(db, SERVER),
    "a league by name": lambda db: leagues.ended_by_name(db, SERVER, "cup 0"),
    "past leagues": lambda db: leagues.ended_on_server(db, SERVER, 2),
    "own open leagues": lambda db: leagues.open_naming(db, SERVER, ANN),
}


async def steps(db, lookup):
    taken = []
    await db._connection.set_progress_handler(lambda: taken.append(1), 1)
    await lookup(db)
    await db._connection.set_progress_handler(None, 1)
    return len(taken)


async def test_no_lookup_reads_through_the_past(tmp_path):
    upkeep.migrate(path := tmp_path / "longtable.sqlite3")
    counts = []
    async with database.opened(path) as store, store.transaction() as db:
        for numbers in (range(40), range(40, 200)):
            await store_past(db, SERVER, range(1, 7), numbers)
            for lookup in LOOKUPS.values():
                await lookup(db)  # preparing a statement takes steps too
            counts.append({name: await steps(db, lookup) for name, lookup in LOOKUPS.items()})
        assert [league.id for league in await LOOKUPS["a league by name"](db)] == ["cup0"]
    assert counts[1] == pytest.approx(counts[0], rel=0.2)
