"""The match manager: one lock for each match, and one transaction for each change."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from bot.matches import trouble, waiting
from bot.matches.clock import Clock, Uptime
from bot.matches.refusal import Refusal
from bot.matches.table import Table
from bot.storage import log, matches, outbox, profiles, servers
from bot.storage.database import Connection, Database
from bot.storage.outbox import Post
from bot.storage.records import Match
from bot.storage.upkeep import StorageFault
from rules.contract import BadState
from rules.game import clone

logger = logging.getLogger(__name__)

MOST_OPEN_MATCHES = 500  # on one server

CHANNEL_TAKEN = (
    "That channel already has a match. Finish it, use /match end, or begin in a new thread."
)


class NoSuchMatch(Refusal):
    pass


class Manager:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.database = database
        self.reader = database.reader
        self.clock = clock
        self.uptime = Uptime(database, clock)
        self.on_saved: Callable[[Table], None] = lambda table: None
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def look(self, match_id: str) -> Table:
        """A match as it stands, to read. Changes to it are not saved."""
        match = await matches.load(self.reader, match_id)
        if match is None:
            raise NoSuchMatch("That match no longer exists. /games lists yours.")
        table = await self._table(match)
        table.saved = await log.snapshot(self.reader, match.id, match.position)
        return table

    @asynccontextmanager
    async def at(self, match_id: str) -> AsyncIterator[Table]:
        """Sit at a match, alone. It is saved on leaving, unless something was raised."""
        try:
            async with self.at_all([match_id]) as (table,):
                yield table
        except BadState as error:
            await self.report_damage(match_id, error)
            raise Refusal(trouble.DAMAGED) from error

    @asynccontextmanager
    async def at_all(self, match_ids: Iterable[str]) -> AsyncIterator[list[Table]]:
        async with AsyncExitStack() as locks:
            tables = []
            for match_id in sorted(match_ids):  # always in one order, so that none can deadlock
                await locks.enter_async_context(self._locks.setdefault(match_id, asyncio.Lock()))
                tables.append(await self.look(match_id))
            befores = [clone(table.match) for table in tables]
            yield tables
            await self._save(list(zip(tables, befores, strict=True)))

    @asynccontextmanager
    async def creating(self, match: Match) -> AsyncIterator[Table]:
        await self.check_room(match.server_id)
        table = await self._table(match)
        if (server_id := match.server_id) is not None:
            table.writes.append(lambda db: servers.enrol(db, server_id))
        yield table
        await self._save([(table, None)])

    async def check_room(self, server_id: int | None) -> None:
        if server_id and await matches.count_open(self.reader, server_id) >= MOST_OPEN_MATCHES:
            raise Refusal(
                f"This server has {MOST_OPEN_MATCHES} open matches, which is the limit. "
                "/match list shows the idle ones, and /match end closes them."
            )

    @asynccontextmanager
    async def isolated(self, match_id: str) -> AsyncIterator[None]:
        """For background work: a match that fails is reported, and holds up no other."""
        try:
            yield
        except StorageFault:
            raise
        except Exception as error:
            await self.report_damage(match_id, error)

    async def report_damage(self, match_id: str, error: Exception) -> None:
        logger.error("Match %s cannot go on", match_id, exc_info=error)
        try:
            async with self.at_all([match_id]) as (table,):
                trouble.damaged(table)
        except StorageFault:
            raise
        except Exception:
            async with self.database.transaction() as db:
                await matches.set_aside(db, match_id)

    async def _table(self, match: Match) -> Table:
        config = await servers.config(self.reader, match.server_id)
        people = await profiles.load_all(self.reader, [match.host_id, *match.people])
        return Table(match, config, people, self.clock.now(), self.uptime.now())

    async def _save(self, tables: Sequence[tuple[Table, Match | None]]) -> None:
        for table, _ in tables:
            # A run of computers' turns makes one post, when it ends.
            if table.wants_post and not table.match.thinking:
                table.letters.insert(0, _post(table))
            waiting.set_timer(table)
        changed = [(t, was) for t, was in tables if t.match != was or t.letters or t.writes]
        if not changed:
            return
        try:
            async with self.database.transaction() as db:
                for table, before in changed:
                    await _write(db, table, before)
        except matches.ChannelTaken:
            raise Refusal(CHANNEL_TAKEN) from None
        for table, _ in changed:
            self.on_saved(table)


def _post(table: Table) -> Post:
    match = table.match
    first, match.posted = match.posted + 1, match.position
    waiting.call(table)
    return Post(match.id, first, match.position)


async def _write(db: Connection, table: Table, before: Match | None) -> None:
    await matches.save(db, table.match, before)
    for entry, state in table.entries:
        await log.append(db, table.match.id, entry, state)
    for write in table.writes:
        await write(db)
    for letter in table.letters:
        await outbox.add(db, letter, table.now)
