"""The options of a command that waits for its user to say which match they meant."""

import secrets

import msgspec

from bot.storage.database import Connection, as_json

Options = dict[str, str | int | bool | None]


async def keep(db: Connection, user_id: int, options: Options) -> int:
    """In place of the user's last. Returns a ticket for them, which is never 0."""
    ticket = 1 + secrets.randbits(31)
    await db.run("REPLACE INTO unfinished VALUES (?, ?, ?)", user_id, ticket, as_json(options))
    return ticket


async def take(db: Connection, user_id: int, ticket: int) -> Options | None:
    sql = "DELETE FROM unfinished WHERE user_id = ? AND ticket = ? RETURNING options"
    for options in await db.column(sql, user_id, ticket):
        return msgspec.json.decode(options, type=Options)
    return None


async def of_user(db: Connection, user_id: int) -> list[Options]:
    kept = await db.column("SELECT options FROM unfinished WHERE user_id = ?", user_id)
    return [msgspec.json.decode(options, type=Options) for options in kept]


async def forget(db: Connection, user_id: int) -> None:
    await db.run("DELETE FROM unfinished WHERE user_id = ?", user_id)
