"""The SQLite file: one connection that writes, in transactions, and one that reads.

A statement runs on the event loop: each is indexed and takes less time than a trip to another
thread. Only what waits, for the write lock or for the disk, makes that trip.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from bot.model.refusals import StorageFault
from bot.storage import upkeep

_LOCK_PATIENCE = 2.0  # seconds
_SCRUB = "PRAGMA wal_checkpoint(TRUNCATE)"


class Connection:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Any]:
        with _faults():
            return self._connection.execute(sql, values).fetchall()

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(sql, *values)]


class Database:
    def __init__(
        self, reader: sqlite3.Connection, writer: sqlite3.Connection, thread: ThreadPoolExecutor
    ) -> None:
        self.reader = Connection(reader)  # sees only what has been committed
        self._writer = writer
        self._thread = thread
        self._writing = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Everything written inside is on the disk when this ends, or nothing is."""
        async with self._writing:
            try:
                await self._wait_for(partial(self._writer.execute, "BEGIN IMMEDIATE"))
                yield Connection(self._writer)
                await self._wait_for(self._writer.commit)
            except BaseException:
                await asyncio.shield(self._wait_for(self._writer.rollback))
                raise

    async def scrub(self) -> None:
        """Empty the write-ahead log, where what was erased lives on. A backup can prevent it."""
        async with self._writing:
            await self._wait_for(partial(self._writer.executescript, _SCRUB))

    def _wait_for(self, deed: Callable[[], object]) -> asyncio.Future[object]:
        """There is one thread, so a deed follows the last even if its caller was cancelled."""
        return asyncio.get_running_loop().run_in_executor(self._thread, _faults()(deed))


@asynccontextmanager
async def opened(path: Path) -> AsyncIterator[Database]:
    """The database at `path`, which `upkeep.migrate` has brought up to date."""
    with ExitStack() as stack:
        reader, writer = (stack.enter_context(closing(_connect(path))) for _ in range(2))
        yield Database(reader, writer, stack.enter_context(ThreadPoolExecutor(1, "database")))


def _connect(path: Path) -> sqlite3.Connection:
    with _faults():
        connection = sqlite3.connect(
            path, timeout=_LOCK_PATIENCE, isolation_level=None, check_same_thread=False
        )
        connection.executescript(upkeep.PRAGMAS)
    return connection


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
