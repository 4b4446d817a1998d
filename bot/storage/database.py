"""The SQLite file: one connection that writes, in transactions, and a few that read.

aiosqlite gives each connection a thread, so a cold disk or a long query never stops the event loop.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite
import msgspec

from bot.model.refusals import StorageFault
from bot.storage import upkeep

_LOCK_TIMEOUT = 2.0  # seconds to wait for another process, such as `longtable import`
_READERS = 3  # so that a long query delays only whoever asked


class Connection:
    """Runs each statement on whichever of some connections is free."""

    def __init__(self, *connections: aiosqlite.Connection) -> None:
        # Last in, first out: a quiet bot uses one connection, and fills one page cache.
        self._free: asyncio.LifoQueue[aiosqlite.Connection] = asyncio.LifoQueue()
        for connection in connections:
            self._free.put_nowait(connection)

    async def run(self, sql: str, *values: object) -> list[Any]:
        async with self._borrowed() as connection:
            return list(await connection.execute_fetchall(sql, values))

    async def write(self, sql: str, *values: object) -> None:
        """For a statement that breaks no constraint, and whose result nobody needs."""
        await self.run(sql, *values)

    async def run_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        async with self._borrowed() as connection:
            await connection.executemany(sql, rows)

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(sql, *values)]

    @asynccontextmanager
    async def _borrowed(self) -> AsyncIterator[aiosqlite.Connection]:
        connection = await self._free.get()
        try:
            with _faults():
                yield connection
        finally:
            self._free.put_nowait(connection)


class _Transaction(Connection):
    """It holds back a first `write`, since one alone needs no BEGIN and no COMMIT."""

    def __init__(self, writer: aiosqlite.Connection) -> None:
        super().__init__(writer)
        self._writer = writer
        self._held: tuple[str, Sequence[object]] | None = None
        self._begun = False

    async def write(self, sql: str, *values: object) -> None:
        if self._begun or self._held:
            await self.run(sql, *values)
        else:
            self._held = sql, values

    async def commit(self) -> None:
        with _faults():
            if self._begun:
                await self._writer.execute_fetchall("COMMIT")
            elif self._held:
                await self._writer.execute_fetchall(*self._held)

    @asynccontextmanager
    async def _borrowed(self) -> AsyncIterator[aiosqlite.Connection]:
        async with super()._borrowed() as writer:
            if not self._begun:
                await writer.execute_fetchall("BEGIN IMMEDIATE")
                self._begun = True
                if self._held:
                    await writer.execute_fetchall(*self._held)
            yield writer


class Database:
    def __init__(
        self, path: Path, writer: aiosqlite.Connection, *readers: aiosqlite.Connection
    ) -> None:
        self.path = path
        self.reader = Connection(*readers)  # sees only what has been committed
        self._writer = writer
        self._writing = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Everything written inside is on the disk when this ends, or nothing is."""
        async with self._writing:
            try:
                yield (transaction := _Transaction(self._writer))
                await transaction.commit()
            except BaseException:
                # It is queued behind the last statement, even if that one's caller was cancelled.
                with _faults():
                    await asyncio.shield(self._writer.rollback())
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
        with _faults():
            for _ in range(1 + _READERS):
                connecting = aiosqlite.connect(path, timeout=_LOCK_TIMEOUT, isolation_level=None)
                connections.append(connection := await stack.enter_async_context(connecting))
                await (await connection.executescript(upkeep.PRAGMAS)).close()
        yield Database(path, *connections)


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
