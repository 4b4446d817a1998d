"""Each user's own settings, which follow them to every server."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import msgspec

from bot.model.profiles import Profile
from bot.storage.database import Connection, Database, as_json


async def load(db: Connection, user_id: int) -> Profile:
    return (await load_all(db, [user_id]))[user_id]


async def load_all(db: Connection, user_ids: Iterable[int]) -> dict[int, Profile]:
    found = {user_id: Profile() for user_id in user_ids}
    sql = f"SELECT user_id, body FROM profiles WHERE user_id IN ({', '.join('?' * len(found))})"
    for user_id, body in await db.run(sql, *found):
        found[user_id] = msgspec.json.decode(body, type=Profile)
    return found


async def save(db: Connection, user_id: int, profile: Profile) -> None:
    await db.run("REPLACE INTO profiles VALUES (?, ?)", user_id, as_json(profile))


@asynccontextmanager
async def editing(database: Database, user_id: int) -> AsyncIterator[Profile]:
    async with database.transaction() as db:
        profile = await load(db, user_id)
        yield profile
        await save(db, user_id, profile)


async def forget(db: Connection, user_id: int) -> None:
    await db.run("DELETE FROM profiles WHERE user_id = ?", user_id)
