"""The real database, less what only a crash or a slow query would notice.

The tests of storage, and those in `tests/loopback`, use it with its threads and its syncs.
"""

import asyncio
import sqlite3
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import aiosqlite

from bot.storage import upkeep


class _Unthreaded(aiosqlite.Connection):
    """Other tasks still run before and after each statement, and in the same order every time."""

    async def _execute(self, call, *args, **kwargs):
        await asyncio.sleep(0)
        result = call(*args, **kwargs)
        await asyncio.sleep(0)
        return result


def _connect(path, **details):
    return _Unthreaded(lambda: sqlite3.connect(path, check_same_thread=False, **details), 64)


@contextmanager
def quick_storage():
    with (
        patch.object(aiosqlite, "connect", _connect),
        patch.object(upkeep, "PRAGMAS", f"{upkeep.PRAGMAS} PRAGMA synchronous = OFF;"),
    ):
        yield


def migrate(path):
    if not path.exists():
        path.write_bytes(_empty_database())
    upkeep.migrate(path)


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        upkeep.migrate(path := Path(folder, "empty.sqlite3"))
        return path.read_bytes()
