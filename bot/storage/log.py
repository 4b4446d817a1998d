"""A match's history: what happened, and the state after each entry. It is only ever added to."""

import msgspec

from bot.model.log import Entry
from bot.model.match import Match
from bot.storage import snapshots
from bot.storage.database import Connection, as_json
from rules.sets.editions import with_set, without_set


async def append(db: Connection, match_id: str, entry: Entry, state: bytes) -> None:
    stored = without_set(state)
    own = await _own_dictionary(db, match_id, stored) if stored != state else None
    sql = "INSERT INTO log VALUES (?, ?, ?, ?)"
    await db.run(sql, match_id, entry.number, as_json(entry), snapshots.packed(stored, own))


async def _own_dictionary(db: Connection, match_id: str, state: bytes) -> bytes:
    """A club's names are not in ours, and without them a snapshot can be three times the size."""
    sql = "INSERT OR IGNORE INTO dictionaries VALUES (?, ?)"
    await db.run(sql, match_id, snapshots.packed(state))
    sql = "SELECT CAST(packed AS BLOB) FROM dictionaries WHERE match_id = ?"
    return bytes((await db.column(sql, match_id))[0])


async def entries(db: Connection, match_id: str, first: int, last: int) -> list[Entry]:
    sql = "SELECT body FROM log WHERE match_id = ? AND number BETWEEN ? AND ? ORDER BY number"
    bodies = await db.column(sql, match_id, first, last)
    return [msgspec.json.decode(body, type=Entry) for body in bodies]


async def last_move(db: Connection, match_id: str) -> int:
    """The number of the latest entry that is a move, or 0 if none is."""
    sql = (
        "SELECT number FROM log WHERE match_id = ? "
        "AND iif(json_valid(body), json_array_length(body, '$.moves'), 0) "
        "ORDER BY number DESC LIMIT 1"
    )
    return int(next(iter(await db.column(sql, match_id)), 0))


async def snapshot(db: Connection, match: Match, number: int) -> bytes:
    """The saved state after an entry: empty, which no game loads, if it is missing or damaged."""
    sql = (
        "SELECT CAST(snapshot AS BLOB), CAST(packed AS BLOB) "
        "FROM log LEFT JOIN dictionaries USING (match_id) WHERE match_id = ? AND number = ?"
    )
    for packed, own in await db.run(sql, match.id, number):
        return with_set(snapshots.unpacked(packed, own), match.options)
    return b""


async def reword(db: Connection, match_id: str, old: str, new: str) -> None:
    """The one change that history allows: taking a person's name out of it."""
    sql = "UPDATE log SET body = replace(body, ?, ?) WHERE match_id = ? AND instr(body, ?)"
    await db.run(sql, old, new, match_id, old)
