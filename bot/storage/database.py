"""The SQLite file: one connection that writes, in transactions, and one that reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite
import msgspec

from bot.model.refusals import StorageFault
from bot.storage import upkeep

_LOCK_PATIENCE = 2.0  # seconds


class Connection:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Any]:
        with _faults():
            return list(await self._connection.execute_fetchall(sql, values))

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(sql, *values)]


class Database:
    def __init__(self, reader: aiosqlite.Connection, writer: aiosqlite.Connection) -> None:
        self.reader = Connection(reader)  # sees only what has been committed
        self._writer = writer
        self._writing = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Everything written inside is on the disk when this ends, or nothing is."""
        writer = Connection(self._writer)
        async with self._writing:
            try:
                await writer.run("BEGIN IMMEDIATE")
                yield writer
                await writer.run("COMMIT")
            except BaseException:
                await self._writer.rollback()
                raise

    async def scrub(self) -> None:
        """Empty the write-ahead log, where what was erased lives on. A backup can prevent it."""
        async with self._writing:
            await Connection(self._writer).run("PRAGMA wal_checkpoint(TRUNCATE)")


@asynccontextmanager
async def opened(path: Path) -> AsyncIterator[Database]:
    """The database at `path`, which `upkeep.migrate` has brought up to date."""
    async with AsyncExitStack() as stack:
        connections = []
        for _ in ("reader", "writer"):
            with _faults():
                connection = await stack.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None, timeout=_LOCK_PATIENCE)
                )
                await connection.executescript(upkeep.PRAGMAS)
            connections.append(connection)
        yield Database(*connections)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@contextmanager
def _faults() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # a mistake in the request, not a fault of the disk
    except sqlite3.DatabaseError as error:
        raise StorageFault(str(error)) from error
