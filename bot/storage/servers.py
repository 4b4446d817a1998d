"""Each server's configuration, and the purge of a server that has removed the bot."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec

from bot.model.servers import Config
from bot.storage import leagues, moderation, outbox
from bot.storage.database import Connection, Database, as_json


async def config(db: Connection, server_id: int | None) -> Config:
    for body in await db.column("SELECT body FROM servers WHERE server_id = ?", server_id):
        return msgspec.json.decode(body, type=Config)
    return Config()


@asynccontextmanager
async def editing(database: Database, server_id: int) -> AsyncIterator[Config]:
    async with database.transaction() as db:
        await enrol(db, server_id)
        current = await config(db, server_id)
        yield current
        await db.run("UPDATE servers SET body = ? WHERE server_id = ?", as_json(current), server_id)


async def enrol(db: Connection, server_id: int) -> None:
    await db.run("INSERT OR IGNORE INTO servers (server_id) VALUES (?)", server_id)


async def presence(db: Connection) -> dict[int, bool]:
    """Every server with data here, and whether the bot is thought to be on it."""
    rows = await db.run("SELECT server_id, removed_at FROM servers")
    return {server_id: removed_at is None for server_id, removed_at in rows}


async def set_removed(db: Connection, server_id: int, at: float | None) -> None:
    """`at` is in running time."""
    await db.run("UPDATE servers SET removed_at = ? WHERE server_id = ?", at, server_id)


async def put_off_purge(db: Connection, server_id: int, to: float) -> None:
    sql = "UPDATE servers SET removed_at = ? WHERE server_id = ? AND removed_at IS NOT NULL"
    await db.run(sql, to, server_id)


async def removed_before(db: Connection, time: float) -> list[int]:
    return await db.column("SELECT server_id FROM servers WHERE removed_at <= ? LIMIT 1", time)


async def delete(db: Connection, server_id: int) -> None:
    """All that is left once its matches have gone."""
    await outbox.empty(db, outbox.hall_lane(server_id))
    await leagues.delete_on_server(db, server_id)
    await db.run("DELETE FROM component_sets WHERE server_id = ?", server_id)
    await moderation.delete_on_server(db, server_id)
    await db.run("DELETE FROM ratings WHERE server_id = ?", server_id)
    await db.run("DELETE FROM subscriptions WHERE server_id = ?", server_id)
    await db.run("DELETE FROM servers WHERE server_id = ?", server_id)
