"""Each server's own sets of components. A match has its own copy of the one that it uses."""

from typing import NamedTuple

from bot.storage.database import Connection


class Stored(NamedTuple):
    edition: str
    file: bytes  # as it was uploaded, with its notes


async def names(db: Connection, server_id: int | None, game: str) -> dict[str, str]:
    """By key."""
    sql = "SELECT key, name FROM component_sets WHERE server_id = ? AND game = ? ORDER BY key"
    return dict(await db.run(sql, server_id, game))


async def load(db: Connection, server_id: int | None, game: str, key: str) -> Stored | None:
    sql = "SELECT edition, file FROM component_sets WHERE server_id = ? AND game = ? AND key = ?"
    return next((Stored(*row) for row in await db.run(sql, server_id, game, key)), None)


async def save(db: Connection, server_id: int, game: str, key: str, name: str, new: Stored) -> None:
    sql = "REPLACE INTO component_sets VALUES (?, ?, ?, ?, ?, ?)"
    await db.run(sql, server_id, game, key, name, *new)


async def delete(db: Connection, server_id: int, game: str, key: str) -> None:
    sql = "DELETE FROM component_sets WHERE server_id = ? AND game = ? AND key = ?"
    await db.run(sql, server_id, game, key)
