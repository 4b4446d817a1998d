"""Delivering the outbox: in order within each lane, and no lane waiting on another."""

import logging
from collections.abc import Awaitable, Callable

from cachetools import TTLCache
from msgspec.structs import replace

from bot.jobs import presence
from bot.jobs.contents import pinged
from bot.jobs.sender import Sender, Undeliverable
from bot.matches import trouble
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.waits import reminders, timer
from bot.model.match import Trouble
from bot.model.messages import BoardPost, Dm, HallPost, LobbyPost, Post, TextDm, TextPost, TurnsDm
from bot.model.placeholders import person
from bot.model.profiles import Dms
from bot.model.refusals import NoSuchMatch, StorageFault
from bot.storage import outbox, profiles
from bot.storage.outbox import LONGEST_DELAY, Queued
from bot.times.clock import HOUR, MINUTE

logger = logging.getLogger(__name__)

_LONGEST_BACKOFF = 5 * MINUTE

_HOW_TO_OPEN_DMS = (
    "I can't DM you, so I'll remind you here instead. To get DMs, allow them in this server's "
    "Privacy Settings, then use `/settings dms:True`."
)


class Delivery:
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
        while queued := await outbox.next_due(manager.reader, lane, manager.clock.now()):
            try:
                if isinstance(queued.message, Dm):
                    await self._to_user(queued, queued.message)
                elif isinstance(queued.message, HallPost):
                    await self._to_hall(queued, queued.message)
                else:
                    await self._to_channel(queued, queued.message)
            except StorageFault:
                raise
            except NoSuchMatch:
                await self._strike_off(queued)
            except Exception as error:
                delay = min(2 ** min(queued.failures + 1, 10), _LONGEST_BACKOFF)
                logger.warning("Sending to %s failed, next try in %d s: %r", lane, delay, error)
                async with manager.database.transaction() as db:
                    await outbox.failed(db, queued, manager.clock.now() + delay)
            self._receipts.pop(queued.id, None)

    async def _once(self, queued: Queued, send: Callable[[], Awaitable[int]]) -> int:
        if queued.id not in self._receipts:
            self._receipts[queued.id] = await send()
        return self._receipts[queued.id]

    async def _to_channel(self, queued: Queued, post: Post) -> None:
        seen = await self._manager.look(post.match_id)
        if isinstance(post, TextPost) and post.about and not seen.match.still_waiting(post.about):
            await self._overtaken(queued, post)
            return
        silent = seen.profile(pinged(seen.match, post)).resting(seen.now)
        try:
            message_id = await self._once(
                queued, lambda: self._sender.to_channel(seen, post, queued.nonce, silent)
            )
        except Undeliverable as refusal:
            await self._park(queued, seen, refusal)
            return
        async with self._manager.at(post.match_id) as table:
            match = table.match
            table.writes.append(lambda db: outbox.remove(db, queued))
            if match.channel_id == seen.match.channel_id:
                match.trouble = None
                presence.follow_channel(table, self._sender)
                _remember(table, post, message_id)
            about = None if isinstance(post, LobbyPost) else post.about
            if about and (wait := match.still_waiting(about)):
                timer.allow_for(table, wait.timer, table.now - queued.created_at)
                if isinstance(post, BoardPost):
                    reminders.post_arrived(table, wait, silent)

    async def _overtaken(self, queued: Queued, post: Post) -> None:
        """If this was to show whether the channel is back, something else must."""
        async with self._manager.at(post.match_id) as table:
            table.writes.append(lambda db: outbox.remove(db, queued))
            if table.match.retrying and await outbox.is_last(self._manager.reader, queued):
                trouble.post_afresh(table)

    async def _park(self, queued: Queued, seen: Table, refusal: Undeliverable) -> None:
        """Keep the lane until someone mends the channel, with one try a day in case we miss it."""
        async with self._manager.at(seen.match.id) as table:
            if table.match.channel_id != seen.match.channel_id:
                return
            trouble.cut_off(table, refusal.cause)
            delay = LONGEST_DELAY if refusal.certain or queued.failures > 2 else HOUR
            retry_at = None if refusal.cause is Trouble.CHANNEL_GONE else table.now + delay
            if table.match.open or (retry_at and queued.failures < 30):
                table.writes.append(lambda db: outbox.failed(db, queued, retry_at))
            else:
                table.writes.append(lambda db: outbox.empty(db, table.match.id))

    async def _to_hall(self, queued: Queued, post: HallPost) -> None:
        seen = await self._manager.look(post.match_id)
        silent = seen.profile(post.user_id).resting(seen.now)
        try:
            await self._once(queued, lambda: self._sender.to_hall(seen, post, queued.nonce, silent))
        except Undeliverable as refusal:
            logger.warning("Server %s has no hall that takes a post: %s", post.server_id, refusal)
        await self._strike_off(queued)

    async def _to_user(self, queued: Queued, dm: Dm) -> None:
        manager, now = self._manager, self._manager.clock.now()
        profile = await profiles.load(manager.reader, dm.user_id)
        tables = await self._concerned(dm)
        if not tables or profile.dms is not Dms.ON:
            await self._fall_back(queued, dm, tables, closed=False)
            return
        if profile.resting(now):
            async with manager.database.transaction() as db:
                later = min(profile.wakes_at(now), now + LONGEST_DELAY)
                await outbox.schedule(db, outbox.lane_of(dm), later)
            return
        try:
            channel_id = await self._once(
                queued, lambda: self._sender.to_user(tables, dm, queued.nonce, profile)
            )
        except Undeliverable as refusal:
            closed = refusal.certain and refusal.cause is Trouble.FORBIDDEN
            await self._fall_back(queued, dm, tables, closed)
            return
        async with manager.database.transaction() as db:
            await outbox.remove(db, queued)
            profile = await profiles.load(db, dm.user_id)
            if profile.dms is Dms.ON:
                profile.dm_channel_id = channel_id
                await profiles.save(db, dm.user_id, profile)

    async def _concerned(self, dm: Dm) -> list[Table]:
        """The matches that a DM is about, without those whose turn has since been taken."""
        waits = {dm.match_id: dm.about} if isinstance(dm, TextDm) else dm.waits
        tables = [await self._manager.look(match_id) for match_id in waits]
        return [t for t in tables if not (ref := waits[t.match.id]) or t.match.still_waiting(ref)]

    async def _fall_back(self, queued: Queued, dm: Dm, tables: list[Table], closed: bool) -> None:
        """A DM cannot go, so say in the channel whatever the player must not miss."""
        user_id, now = dm.user_id, self._manager.clock.now()
        posts = []
        if isinstance(dm, TurnsDm):
            posts = [post for t in tables if (post := reminders.in_channel(t, dm.reminder))]
        if closed:
            first = (
                posts.pop(0) if posts else TextPost(tables[0].match.id, person(user_id), user_id)
            )
            posts.append(replace(first, text=f"{first.text} {_HOW_TO_OPEN_DMS}"))
        async with self._manager.database.transaction() as db:
            await outbox.remove(db, queued)
            if closed:
                profile = await profiles.load(db, user_id)
                profile.dms, profile.dm_channel_id = Dms.CLOSED, None
                await profiles.save(db, user_id, profile)
            for post in posts:
                await outbox.add(db, post, now)

    async def _strike_off(self, queued: Queued) -> None:
        async with self._manager.database.transaction() as db:
            await outbox.remove(db, queued)


def _remember(table: Table, post: Post, message_id: int) -> None:
    match = table.match
    if isinstance(post, BoardPost):
        match.post_id = message_id
    elif isinstance(post, LobbyPost) and not match.dealt:
        match.post_id = match.lobby_id = message_id
    elif isinstance(post, LobbyPost) and message_id != match.lobby_id:
        match.lobby_id = message_id
        table.show_lobby()  # the match began while this was on its way
