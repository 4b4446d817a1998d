"""The few things that the bot remembers about itself."""

from typing import Literal, TypeVar

from bot.storage.database import Connection

T = TypeVar("T", float, str)

Fact = Literal[
    "heartbeat",
    "downtime",
    "runs",
    "alerts off",
    "backup alert",
    "disk alert",
    "posts alert",
    "games",
    "erasure",
]


async def load(db: Connection, name: Fact, default: T) -> T:
    values: list[T] = await db.column("SELECT value FROM facts WHERE name = ?", name)
    return values[0] if values else default


async def save(db: Connection, name: Fact, value: float | str) -> None:
    await db.run("REPLACE INTO facts VALUES (?, ?)", name, value)
