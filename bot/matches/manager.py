"""The match manager: one lock for each match, and one transaction for each change."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

import msgspec
from cachetools import TTLCache

from bot.matches import proposals, trouble
from bot.matches.changes import Changes
from bot.matches.table import Table
from bot.matches.waits import live_post, timer, waiting
from bot.model.match import Match
from bot.model.refusals import NoSuchMatch, Refusal, StorageFault
from bot.model.seats import Person
from bot.notices import policy
from bot.notices.messages import BoardPost, ForumTags
from bot.storage import facts, log, matches, outbox, profiles, servers
from bot.storage.database import Connection, Database, as_json
from bot.times.clock import HOUR, MINUTE, Clock
from bot.times.uptime import SILENCE, Run, Uptime
from bot.worker.process import Worker
from rules.contract import BadState
from rules.game import clone
from rules.text import tr

logger = logging.getLogger(__name__)

# Hears that a match has ended, inside the transaction that saves it.
Listener = Callable[[Connection, Table], Awaitable[None]]

CHANNEL_TAKEN = tr("That channel already has a match. Choose another channel, or a new thread.")


class Manager:
    def __init__(self, database: Database, clock: Clock, listeners: Sequence[Listener]) -> None:
        self.database = database
        self.reader = database.reader
        self.clock = clock
        self.uptime = Uptime(clock)
        self.worker = Worker()
        self.coach = Worker()  # its own, so that no computer's turn waits for a hint or a review
        self.on_saved: Callable[[Table], None] = lambda table: None
        self.changes = Changes()
        self.web_url = ""  # of the web table, while it is being served
        # By server and user: whose stored names were lately found to be up to date.
        self.known: TTLCache[tuple[int | None, int], Person] = TTLCache(10_000, HOUR, clock.now)
        self._has_saved_heartbeat = False
        self._listeners = listeners
        self._held: dict[tuple[object, str], Table] = {}  # by task and match
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def load_uptime(self) -> None:
        ended = msgspec.json.decode(await facts.load(self.reader, "runs", "[]"), type=list[Run])
        self.uptime.runs = [*ended, Run(downtime=await facts.load(self.reader, "downtime", 0.0))]
        self.uptime.heartbeat = await facts.load(self.reader, "heartbeat", self.uptime.heartbeat)

    async def save_heartbeat(self) -> None:
        """Write down, about once a minute, that the bot is running."""
        now = self.clock.now()
        if abs(now - self.uptime.heartbeat) < MINUTE and self._has_saved_heartbeat:
            return
        runs = self.uptime.runs_by(now)
        async with self.database.transaction() as db:
            if runs != self.uptime.runs:
                await facts.save(db, "runs", as_json(runs[:-1]))
                await facts.save(db, "downtime", runs[-1].downtime)
            await facts.save(db, "heartbeat", now)
        self.uptime.runs, self.uptime.heartbeat, self._has_saved_heartbeat = runs, now, True

    def lock(self, name: str) -> asyncio.Lock:
        """A match's lock is named by its id."""
        return self._locks.setdefault(name, asyncio.Lock())

    async def look(self, match_id: str) -> Table:
        """A match as it stands, to read. Changes to it are not saved."""
        whole = await matches.load_whole(self.reader, match_id)
        if whole is None:
            raise NoSuchMatch(tr("That match no longer exists. /games lists yours."))
        return self._table(whole)

    @asynccontextmanager
    async def at(self, match_id: str) -> AsyncIterator[Table]:
        """Lock and load a match. It is saved on leaving, unless something was raised.

        A task that holds the lock gets the same table again, so one action can call another, and
        both are saved or neither.
        """
        key = asyncio.current_task(), match_id
        if key in self._held:
            yield self._held[key]
            return
        try:
            async with self.at_all([match_id]) as (table,):
                self._held[key] = table
                try:
                    yield table
                except Refusal as refusal:
                    refusal.match = table.match
                    raise
                finally:
                    del self._held[key]
        except BadState as error:
            await self.report_damage(match_id, error)
            raise Refusal(trouble.DAMAGED) from error

    @asynccontextmanager
    async def at_all(self, match_ids: Iterable[str]) -> AsyncIterator[list[Table]]:
        async with AsyncExitStack() as locks:
            tables = []
            for match_id in sorted(match_ids):  # always in one order, so that none can deadlock
                await locks.enter_async_context(self.lock(match_id))
                tables.append(await self.look(match_id))
            befores = [clone(table.match) for table in tables]
            for table in tables:
                if table.match.open and table.match.saved_at > table.now + SILENCE:
                    waiting.redate(table)
            yield tables
            await self._save(list(zip(tables, befores, strict=True)))

    @asynccontextmanager
    async def creating(self, match: Match) -> AsyncIterator[Table]:
        config = await servers.config(self.reader, match.server_id)
        people = await profiles.load_all(self.reader, match.everyone)
        table = self._table(matches.Whole(match, config, people, state=b""))
        if (server_id := match.server_id) is not None:
            table.writes.append(lambda db: servers.enrol(db, server_id))
        yield table
        await self._save([(table, None)])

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

    def _table(self, whole: matches.Whole) -> Table:
        match, config, people, state, failing_since = whole
        runs = self.uptime.runs_by(now := self.clock.now())
        uptime = now - runs[-1].downtime
        return Table(match, config, people, now, uptime, state, runs, failing_since)

    async def _save(self, tables: Sequence[tuple[Table, Match | None]]) -> None:
        for table, _ in tables:
            proposals.close_if_void(table)
            timer.adjust(table)
            live_post.refresh(table)
        changed = [
            (table, before) for table, before in tables if table.match != before or table.has_writes
        ]
        if not changed:
            return
        try:
            async with self.database.transaction() as db:
                for table, before in changed:
                    await self._write(db, table, before)
        except matches.ChannelTaken:
            raise Refusal(CHANNEL_TAKEN) from None
        for table, _ in changed:
            self.on_saved(table)
            drafter = table.match.awaited_id if table.drafted and not table.entries else None
            self.changes.tell(drafter or table.match.id)  # nobody else can see a draft

    async def _write(self, db: Connection, table: Table, before: Match | None) -> None:
        if table.ended:
            for listener in self._listeners:
                await listener(db, table)
        # A run of computers' turns makes one post, when it ends.
        if table.wants_post and not table.match.thinking:
            table.messages.insert(0, _post(table))
        if table.match.in_forum and _tagged_as(table.match) != (before and _tagged_as(before)):
            table.messages.append(ForumTags(table.match.id))
        table.match.saved_at = table.now
        await matches.save(db, table.match, before)
        for entry, state in table.entries:
            await log.append(db, table.match.id, entry, state)
        for write in table.writes:
            await write(db)
        table.messages = policy.for_outbox(table.messages, table.profiles, table.now)
        for message in table.messages:
            await outbox.add(db, message, table.now)


def _tagged_as(match: Match) -> tuple[bool, bool]:
    return match.open, match.wants_players


def _post(table: Table) -> BoardPost:
    match = table.match
    first, match.posted = match.posted + 1, match.position
    waiting.call(table)
    return BoardPost(match.id, first, match.position)
