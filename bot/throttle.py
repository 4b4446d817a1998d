"""Limits on each user's requests, so that one of them cannot slow the bot for the rest."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.model.refusals import Refusal
from bot.times.clock import MINUTE, Clock
from rules.text import measured, tr

LONGEST_TURN = 3.0  # seconds, after which a slow request stops holding up its user's next


class Throttle:
    def __init__(self, per_minute: int, clock: Clock) -> None:
        self._limit = per_minute
        self._clock = clock
        self._minute = 0.0
        self._presses: Counter[Hashable] = Counter()

    def count(self, user_id: Hashable) -> None:
        minute, second = divmod(self._clock.now(), MINUTE)
        if minute != self._minute:
            self._minute, self._presses = minute, Counter()
        self._presses[user_id] += 1
        if self._presses[user_id] > self._limit:
            raise Refusal(
                tr(
                    "You did that too often, so this time it did nothing. "
                    "The limit is {most} in a minute. Try again in {length}.",
                    most=self._limit,
                    length=measured(MINUTE - int(second), "second"),
                )
            )


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    arrivals: int = 0


class OneAtATime:
    """A queue for each user. Whatever a burst asks for, only one of it competes with others."""

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[Hashable, _Queue] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, user_id: Hashable) -> AsyncIterator[bool]:
        """Wait for the user's earlier requests. Gives whether this one is still their latest."""
        queue = self._queues.setdefault(user_id, _Queue())
        number = queue.arrivals = queue.arrivals + 1
        await queue.lock.acquire()
        held = True

        def release() -> None:
            nonlocal held
            if held:
                held = False
                queue.lock.release()

        timer = asyncio.get_running_loop().call_later(LONGEST_TURN, release)
        try:
            yield number == queue.arrivals
        finally:
            timer.cancel()
            release()


REQUESTS = OneAtATime()
SUGGESTIONS = OneAtATime()  # apart, since Discord waits only three seconds for them
