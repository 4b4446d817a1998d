"""One queued message, while it is being delivered."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.jobs.sender import Attempt, Sender
from bot.matches.manager import Manager
from bot.model.profiles import Profile
from bot.model.refusals import StorageFault
from bot.notices import policy
from bot.notices.failures import Undeliverable
from bot.notices.messages import Urgency
from bot.notices.policy import Held
from bot.storage import outbox
from bot.storage.outbox import LONGEST_DELAY, Queued
from bot.times.clock import HOUR

_MOST_TRIES = 30


@dataclass(frozen=True)
class Outgoing:
    manager: Manager
    sender: Sender
    queued: Queued
    # Sent, but not yet removed. While the disk is full this stops them being sent again.
    receipts: dict[int, int]

    async def once(
        self, send: Callable[[Attempt], Awaitable[int]], silent: bool, into: int | None = None
    ) -> int:
        """Returns the message's id. `into` is an earlier message that this one is to replace."""
        queued = self.queued
        if queued.id not in self.receipts:
            attempt = Attempt(queued.nonce, silent, queued.begun or into, self._note_begun)
            self.receipts[queued.id] = await send(attempt)
        return self.receipts[queued.id]

    @property
    def retries_exhausted(self) -> bool:
        """Whether it is no longer worth trying, if what it is about is over."""
        return self.queued.failures >= _MOST_TRIES

    def delay_after(self, refusal: Undeliverable) -> float:
        """A refusal that Discord gives no reason for may soon pass."""
        return LONGEST_DELAY if refusal.certain or self.queued.failures > 2 else HOUR

    async def hold(self, until: float, afresh: bool = False) -> None:
        """It is looked at again then, or in a day if that is sooner.

        With `afresh`, it counts as queued only then.
        """
        until = min(until, self.manager.clock.now() + LONGEST_DELAY)
        queued = self.queued._replace(created_at=until) if afresh else self.queued
        async with self.manager.database.transaction() as db:
            await outbox.hold(db, queued, until)

    async def is_held_for(self, profile: Profile) -> bool:
        """Hold a call to whoever is in charge, if they may not be disturbed yet."""
        way = policy.way(profile, self.manager.clock.now(), Urgency.DUTY)
        if isinstance(way, Held):
            await self.hold(way.until, afresh=True)
        return isinstance(way, Held)

    async def remove(self) -> None:
        async with self.manager.database.transaction() as db:
            await outbox.remove(db, self.queued)

    async def _note_begun(self, message_id: int) -> None:
        with suppress(StorageFault):  # it is better finished than written down
            async with self.manager.database.transaction() as db:
                await outbox.begun(db, self.queued, message_id)
