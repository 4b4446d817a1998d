"""The spectators' links that have been published, each for one match or one league."""

from bot.model.actors import Visitor
from bot.storage.database import Connection


async def add(db: Connection, visitor: Visitor) -> None:
    """Unless its match or league has a link already."""
    sql = "INSERT OR IGNORE INTO publications VALUES (?, ?, ?)"
    await db.run(sql, visitor.key, visitor.match_id, visitor.league_id)


async def find(db: Connection, key: str) -> Visitor | None:
    rows = await db.run("SELECT key, match_id, league_id FROM publications WHERE key = ?", key)
    return Visitor(*rows[0]) if rows else None


async def key_of(db: Connection, match_or_league_id: str) -> str | None:
    sql = "SELECT key FROM publications WHERE match_id = ?1 OR league_id = ?1"
    return next(iter(await db.column(sql, match_or_league_id)), None)


async def remove(db: Connection, key: str) -> None:
    await db.run("DELETE FROM publications WHERE key = ?", key)
