"""Reviews, one for each match at most. Those still due are made in the order of asking."""

import msgspec

from bot.coaching.records import Review
from bot.storage.database import Connection, as_json


async def load(db: Connection, match_id: str) -> Review | None:
    return _first(await db.column("SELECT body FROM reviews WHERE match_id = ?", match_id))


async def next_due(db: Connection) -> Review | None:
    return _first(await db.column("SELECT body FROM reviews WHERE due ORDER BY asked_at LIMIT 1"))


async def due_before(db: Connection, review: Review) -> int:
    sql = "SELECT count(*) FROM reviews WHERE due AND asked_at < ?"
    count: int = (await db.column(sql, review.asked_at))[0]
    return count


async def add(db: Connection, review: Review) -> None:
    sql = "REPLACE INTO reviews VALUES (?, ?, ?, ?)"
    await db.run(sql, review.match_id, review.asked_at, review.due, as_json(review))


async def update(db: Connection, review: Review) -> None:
    """Unless its match has been deleted meanwhile."""
    sql = "UPDATE reviews SET due = ?, body = ? WHERE match_id = ?"
    await db.run(sql, review.due, as_json(review), review.match_id)


def _first(bodies: list[str]) -> Review | None:
    return msgspec.json.decode(bodies[0], type=Review) if bodies else None
