"""Each player's record at each game on each server."""

from msgspec import structs

from bot.model.servers import Record
from bot.storage.database import Connection


async def load(db: Connection, server_id: int, game: str, user_id: int) -> Record:
    sql = "SELECT * FROM ratings WHERE server_id = ? AND game = ? AND user_id = ?"
    for row in await db.run(sql, server_id, game, user_id):
        return Record(*row)
    return Record(server_id, game, user_id)


async def save(db: Connection, *records: Record) -> None:
    sql = "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    await db.run_each(sql, map(structs.astuple, records))


async def rename(db: Connection, server_id: int, user_id: int, name: str) -> None:
    sql = "UPDATE ratings SET name = ? WHERE +server_id = ? AND user_id = ?"
    await db.run(sql, name, server_id, user_id)


async def of_user(db: Connection, user_id: int) -> list[Record]:
    rows = await db.run("SELECT * FROM ratings WHERE user_id = ?", user_id)
    return [Record(*row) for row in rows]


async def of_game(db: Connection, server_id: int, game: str) -> list[Record]:
    rows = await db.run("SELECT * FROM ratings WHERE server_id = ? AND game = ?", server_id, game)
    return [Record(*row) for row in rows]


async def forget(db: Connection, user_id: int) -> None:
    await db.run("DELETE FROM ratings WHERE user_id = ?", user_id)
