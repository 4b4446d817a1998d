"""As a club's past grows, no lookup takes more of SQLite's steps, and nothing needless is kept."""

import aiosqlite
import pytest

from bot.model.results import Hidden
from bot.storage import database, leagues, matches, results, upkeep
from bot.times.clock import DAY
from tests.past import OLD_GAME, store_past

SERVER, ANN = 7, 1
PAGE = slice(0, 6)
HIDDEN = Hidden((0, 2), ANN)

LOOKUPS = {
    "history": lambda db: results.latest(db, results.EVERYONE, SERVER, None, PAGE, HIDDEN),
    "audiences": lambda db: results.audiences(db, SERVER),
    "hidden shares": lambda db: results.hidden_shares(db, SERVER, OLD_GAME, HIDDEN),
    "of an old game": lambda db: results.latest(db, results.EVERYONE, SERVER, OLD_GAME, page=PAGE),
    "in a DM": lambda db: results.latest(db, ANN, None, page=PAGE),
    "ever played": lambda db: results.latest(db, ANN, None, OLD_GAME),
    "lately": lambda db: results.lately(db, ANN, SERVER, None, 5, HIDDEN),
    "own matches": lambda db: matches.played_by(db, ANN),
    "open matches": lambda db: matches.open_on_server(db, SERVER),
    "closed lobbies": lambda db: matches.closed_lobbies(db, 10**9, 10),
    "a league by name": lambda db: leagues.ended_by_name(db, SERVER, "cup 0"),
    "past leagues": lambda db: leagues.ended_on_server(db, SERVER, 2),
    "own open leagues": lambda db: leagues.open_naming(db, SERVER, ANN),
}


async def steps(connection, lookup):
    taken = []
    await connection.set_progress_handler(lambda: taken.append(1), 1)
    await lookup(database.Connection(connection))
    await connection.set_progress_handler(None, 1)
    return len(taken)


async def test_no_lookup_reads_through_the_past(tmp_path):
    upkeep.migrate(path := tmp_path / "longtable.sqlite3")
    counts = []
    async with aiosqlite.connect(path) as connection:
        db = database.Connection(connection)
        for numbers in (range(40), range(40, 200)):
            await store_past(db, SERVER, range(1, 7), numbers)
            for lookup in LOOKUPS.values():
                await lookup(db)  # preparing a statement takes steps too
            counts.append({name: await steps(connection, each) for name, each in LOOKUPS.items()})
        assert [league.id for league in await LOOKUPS["a league by name"](db)] == ["cup0"]
    assert counts[1] == pytest.approx(counts[0], rel=0.2)


async def end(club):
    question = await club.moderator.use("match end")
    await club.moderator.press(question, list(question.buttons)[-1])


async def test_a_closed_lobby_is_deleted_after_a_month_and_a_played_match_is_kept(club, tmp_path):
    asha, *_ = await club.begin()
    await end(club)
    await club.moderator.use("match create", game="pearls")
    await end(club)
    upkeep.back_up(club.path, backup := tmp_path / "backup")
    await club.wait(29 * DAY, step=5 * DAY)
    assert len(await club.run_sql("SELECT id FROM matches")) == 2
    await club.wait(2 * DAY, step=DAY)
    assert len(await club.run_sql("SELECT id FROM matches")) == 1
    assert (await asha.use("replay")).files
    assert upkeep.back_up(club.path, backup) is None, "the old backup held nothing worth keeping"
