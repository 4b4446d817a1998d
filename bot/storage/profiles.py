"""Each user's own settings, which follow them to every server."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from enum import StrEnum

import msgspec

from bot.storage.database import Connection, Database, as_json


class Dms(StrEnum):
    UNASKED = "unasked"
    OFF = "off"
    ON = "on"
    CLOSED = "closed"  # wanted, but Discord refused one


class Profile(msgspec.Struct, omit_defaults=True):
    dms: Dms = Dms.UNASKED
    dm_channel_id: int | None = None
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None  # from and until, in minutes after local midnight
    reminders: bool = True
    first_reminder: float | None = None  # None leaves it to the server
    text_boards: bool = False
    away_until: float = 0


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
