"""Each player's record at each game on each server."""

from msgspec import Struct, structs

from bot.storage.database import Connection


class Standing(Struct):
    server_id: int
    game: str
    user_id: int
    played: int = 0
    won: int = 0
    rated: int = 0  # how many of the matches played were rated
    mu: float = 25.0
    sigma: float = 25 / 3


async def load(db: Connection, server_id: int, game: str, user_id: int) -> Standing:
    sql = "SELECT * FROM ratings WHERE server_id = ? AND game = ? AND user_id = ?"
    for row in await db.run(sql, server_id, game, user_id):
        return Standing(*row)
    return Standing(server_id, game, user_id)


async def save(db: Connection, standing: Standing) -> None:
    await db.run("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *structs.astuple(standing))


async def of_user(db: Connection, user_id: int) -> list[Standing]:
    rows = await db.run("SELECT * FROM ratings WHERE user_id = ?", user_id)
    return [Standing(*row) for row in rows]


async def leaders(db: Connection, server_id: int, game: str, most: int) -> list[Standing]:
    sql = "SELECT * FROM ratings WHERE server_id = ? AND game = ? AND rated ORDER BY mu - 3 * sigma"
    return [Standing(*row) for row in await db.run(f"{sql} DESC LIMIT ?", server_id, game, most)]


async def forget(db: Connection, user_id: int) -> None:
    await db.run("DELETE FROM ratings WHERE user_id = ?", user_id)
