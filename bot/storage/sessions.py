"""The web table's sign-in links and sessions. Only a hash of each token is kept."""

from enum import StrEnum
from hashlib import sha256

from bot.storage.database import Connection


class Kind(StrEnum):
    LINK = "link"
    SESSION = "session"


async def add(db: Connection, kind: Kind, token: str, user_id: int, expires_at: float) -> None:
    await db.run(
        "INSERT INTO sessions VALUES (?, ?, ?, ?)", _hash(token), kind, user_id, expires_at
    )


async def user_of(db: Connection, kind: Kind, token: str, now: float) -> int | None:
    sql = "SELECT user_id FROM sessions WHERE hash = ? AND kind = ? AND expires_at > ?"
    return next(iter(await db.column(sql, _hash(token), kind, now)), None)


async def remove(db: Connection, kind: Kind, token: str, now: float) -> int | None:
    """Returns its user, if it was still good."""
    sql = "DELETE FROM sessions WHERE hash = ? AND kind = ? AND expires_at > ? RETURNING user_id"
    return next(iter(await db.column(sql, _hash(token), kind, now)), None)


async def keep_latest(db: Connection, kind: Kind, user_id: int, most: int) -> None:
    sql = (
        "DELETE FROM sessions WHERE hash IN (SELECT hash FROM sessions "
        "WHERE user_id = ? AND kind = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)"
    )
    await db.run(sql, user_id, kind, most)


async def of_user(db: Connection, user_id: int) -> list[tuple[Kind, float]]:
    """Each with when it expires."""
    return await db.run("SELECT kind, expires_at FROM sessions WHERE user_id = ?", user_id)


async def forget(db: Connection, user_id: int) -> None:
    await db.run("DELETE FROM sessions WHERE user_id = ?", user_id)


async def prune(db: Connection, now: float) -> None:
    await db.run("DELETE FROM sessions WHERE expires_at <= ?", now)


def _hash(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()
