"""Delivering the outbox: in order within each lane, and no lane waiting on another."""

import logging
from typing import Protocol

from cachetools import TTLCache
from msgspec.structs import replace

from bot.matches import reminders, trouble, waiting
from bot.matches.clock import DAY, HOUR, MINUTE
from bot.matches.manager import Manager, NoSuchMatch
from bot.matches.rest import resting, wakes_at
from bot.matches.table import Table, mention
from bot.storage import outbox, profiles
from bot.storage.outbox import (
    Call,
    ChannelLetter,
    DirectLetter,
    Envelope,
    Note,
    Notice,
    Post,
    Whisper,
)
from bot.storage.profiles import Dms, Profile
from bot.storage.records import Trouble
from bot.storage.upkeep import StorageFault

logger = logging.getLogger(__name__)

_LONGEST_BACKOFF = 5 * MINUTE


class Undeliverable(Exception):
    """A refusal that sending again would only repeat."""

    def __init__(self, cause: Trouble, certain: bool = True) -> None:
        super().__init__(cause)
        self.cause = cause
        self.certain = certain  # if not, it may have come from a proxy, and may pass


class Sender(Protocol):
    """Whatever reaches the players. Any exception but `Undeliverable` means: try again later."""

    async def to_channel(
        self, table: Table, letter: ChannelLetter, nonce: str, silent: bool
    ) -> int:
        """Returns the message's id."""

    async def to_user(
        self, tables: list[Table], letter: DirectLetter, nonce: str, profile: Profile
    ) -> int:
        """Returns the DM channel's id."""

    async def is_member(self, server_id: int, user_id: int) -> bool: ...


class Courier:
    def __init__(self, manager: Manager, sender: Sender) -> None:
        self._manager = manager
        self._sender = sender
        # Sent, but not yet struck off. While the disk is full this stops them being sent again.
        self._receipts: dict[int, int] = {}
        # Lanes whose last result could not be written down, and so would be tried at every tick.
        self._cooling: TTLCache[str, bool] = TTLCache(100_000, MINUTE, manager.clock.now)

    async def deliver(self, lane: str) -> None:
        if lane not in self._cooling:
            try:
                await self._drain(lane)
            except StorageFault:
                self._cooling[lane] = True
                raise

    async def _drain(self, lane: str) -> None:
        manager = self._manager
        while envelope := await outbox.next_due(manager.reader, lane, manager.clock.now()):
            try:
                if isinstance(envelope.letter, DirectLetter):
                    await self._to_user(envelope, envelope.letter)
                else:
                    await self._to_channel(envelope, envelope.letter)
            except StorageFault:
                raise
            except NoSuchMatch:
                await self._strike_off(envelope)
            except Exception as error:
                delay = min(2 ** min(envelope.failures + 1, 10), _LONGEST_BACKOFF)
                logger.warning("Sending to %s failed, next try in %d s: %r", lane, delay, error)
                async with manager.database.transaction() as db:
                    await outbox.failed(db, envelope, manager.clock.now() + delay)
            self._receipts.pop(envelope.id, None)

    async def _to_channel(self, envelope: Envelope, letter: ChannelLetter) -> None:
        seen = await self._manager.look(letter.match_id)
        if (
            isinstance(letter, Note)
            and letter.call
            and not waiting.current(seen.match, letter.call)
        ):
            await self._strike_off(envelope)
            return
        silent = resting(seen.profile(pinged(seen, letter)), seen.now)
        try:
            if envelope.id not in self._receipts:
                receipt = await self._sender.to_channel(seen, letter, envelope.nonce, silent)
                self._receipts[envelope.id] = receipt
        except Undeliverable as refusal:
            await self._park(envelope, seen, refusal)
            return
        async with self._manager.at(letter.match_id) as table:
            table.writes.append(lambda db: outbox.remove(db, envelope))
            if table.match.channel_id == seen.match.channel_id:
                table.match.trouble = None
                if not isinstance(letter, Note):
                    table.match.post_id = self._receipts[envelope.id]
            if isinstance(letter, Post):
                waiting.allow_for(table, Call(letter.last), table.now - envelope.created_at)
                reminders.post_arrived(table, Call(letter.last), silent)
            elif isinstance(letter, Note) and letter.call:
                waiting.allow_for(table, letter.call, table.now - envelope.created_at)

    async def _park(self, envelope: Envelope, seen: Table, refusal: Undeliverable) -> None:
        """Keep the lane until someone mends the channel, with one try a day in case we miss it."""
        async with self._manager.at(seen.match.id) as table:
            if table.match.channel_id != seen.match.channel_id:
                return
            trouble.cut_off(table, refusal.cause)
            delay = DAY if refusal.certain or envelope.failures > 2 else HOUR
            retry_at = None if refusal.cause is Trouble.CHANNEL_GONE else table.now + delay
            if table.match.open or (retry_at and envelope.failures < 30):
                table.writes.append(lambda db: outbox.failed(db, envelope, retry_at))
            else:
                table.writes.append(lambda db: outbox.empty(db, table.match.id))

    async def _to_user(self, envelope: Envelope, letter: DirectLetter) -> None:
        manager, now = self._manager, self._manager.clock.now()
        profile = await profiles.load(manager.reader, letter.user_id)
        tables = await self._concerned(letter)
        if not tables or profile.dms is not Dms.ON:
            await self._fall_back(envelope, letter, tables, closed=False)
            return
        if resting(profile, now):
            async with manager.database.transaction() as db:
                await outbox.schedule(db, outbox.lane_of(letter), wakes_at(profile, now))
            return
        try:
            if envelope.id not in self._receipts:
                receipt = await self._sender.to_user(tables, letter, envelope.nonce, profile)
                self._receipts[envelope.id] = receipt
        except Undeliverable as refusal:
            closed = refusal.certain and refusal.cause is Trouble.FORBIDDEN
            await self._fall_back(envelope, letter, tables, closed)
            return
        async with manager.database.transaction() as db:
            await outbox.remove(db, envelope)
            profile = await profiles.load(db, letter.user_id)
            if profile.dms is Dms.ON:
                profile.dm_channel_id = self._receipts[envelope.id]
                await profiles.save(db, letter.user_id, profile)

    async def _concerned(self, letter: DirectLetter) -> list[Table]:
        """The matches that a DM is about, without those whose turn has since been taken."""
        calls = {letter.match_id: letter.call} if isinstance(letter, Whisper) else letter.calls
        tables = {match_id: await self._manager.look(match_id) for match_id in calls}
        return [
            tables[match_id]
            for match_id, call in calls.items()
            if call is None or waiting.current(tables[match_id].match, call)
        ]

    async def _fall_back(
        self, envelope: Envelope, letter: DirectLetter, tables: list[Table], closed: bool
    ) -> None:
        """A DM cannot go, so say in the channel whatever the player must not miss."""
        user_id, now = letter.user_id, self._manager.clock.now()
        notes = []
        if isinstance(letter, Notice):
            notes = [
                note for table in tables if (note := reminders.in_channel(table, letter.reminder))
            ]
        if closed:
            first = notes.pop(0) if notes else Note(tables[0].match.id, mention(user_id), user_id)
            notes.append(replace(first, text=f"{first.text} {_HOW_TO_OPEN_DMS}"))
        async with self._manager.database.transaction() as db:
            await outbox.remove(db, envelope)
            if closed:
                profile = await profiles.load(db, user_id)
                profile.dms, profile.dm_channel_id = Dms.CLOSED, None
                await profiles.save(db, user_id, profile)
            for note in notes:
                await outbox.add(db, note, now)

    async def _strike_off(self, envelope: Envelope) -> None:
        async with self._manager.database.transaction() as db:
            await outbox.remove(db, envelope)


def pinged(table: Table, letter: ChannelLetter) -> int | None:
    """The one person whom a letter may ping."""
    if isinstance(letter, Post) and (wait := waiting.current(table.match, Call(letter.last))):
        return wait.user_id
    return letter.user_id if isinstance(letter, Note) else None


_HOW_TO_OPEN_DMS = (
    "I can't DM you, so I'll remind you here instead. To get DMs, allow them in this server's "
    "Privacy Settings, then use `/settings dms:True`."
)
