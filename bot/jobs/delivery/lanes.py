"""Draining the outbox: in order within each lane, and no lane waiting on another."""

import logging

from cachetools import TTLCache

from bot.jobs.delivery import channels, hall, late_warnings, league_posts, users
from bot.jobs.delivery.outgoing import Outgoing
from bot.jobs.sender import Sender
from bot.matches.manager import Manager
from bot.model.refusals import NoSuchMatch, StorageFault
from bot.notices.failures import RateLimited
from bot.notices.messages import (
    BoardPost,
    DeadlineEdit,
    ForumTags,
    LobbyPost,
    Notice,
    Place,
    TurnsDm,
)
from bot.storage import outbox
from bot.times.clock import MINUTE

logger = logging.getLogger(__name__)

_LONGEST_BACKOFF = 5 * MINUTE


class Delivery:
    def __init__(self, manager: Manager, sender: Sender) -> None:
        self._manager = manager
        self._sender = sender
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
            outgoing = Outgoing(manager, self._sender, queued, self._receipts)
            try:
                await _run(outgoing)
            except StorageFault:
                raise
            except NoSuchMatch:
                await outgoing.remove()
            except Exception as error:
                delay = min(2 ** min(queued.failures + 1, 10), _LONGEST_BACKOFF)
                if isinstance(error, RateLimited):
                    delay = min(error.seconds, outbox.LONGEST_DELAY)
                logger.warning("Sending to %s failed, next try in %d s: %r", lane, delay, error)
                async with manager.database.transaction() as db:
                    await outbox.failed(db, queued, manager.clock.now() + delay)
            self._receipts.pop(queued.id, None)


async def _run(outgoing: Outgoing) -> None:
    match message := outgoing.queued.message:
        case Notice() if await late_warnings.withdraw(outgoing, message):
            pass
        case Notice(place=Place.HALL):
            await hall.deliver(outgoing, message)
        case Notice() if message.league_id:
            await league_posts.deliver_notice(outgoing, message)
        case Notice(place=Place.PRIVATE) | TurnsDm():
            await users.deliver(outgoing, message)
        case Notice() | LobbyPost() | BoardPost():
            await channels.deliver(outgoing, message)
        case DeadlineEdit():
            await channels.show_deadline(outgoing, message)
        case ForumTags():
            await channels.retag(outgoing, message)
        case _:
            await league_posts.deliver(outgoing, message)
