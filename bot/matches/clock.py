"""The one source of time."""

import time

from bot.storage import facts
from bot.storage.database import Database

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY

SILENCE = 10 * MINUTE  # a longer gap between heartbeats is downtime


class Clock:
    def now(self) -> float:
        return time.time()


class Uptime:
    """Running time: a clock that stands still while the bot is down or cut off from Discord.

    Turn limits are kept in it, so an outage extends them all without touching any match.
    """

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._downtime = 0.0
        self.heartbeat = clock.now()

    async def load(self) -> None:
        self._downtime = await facts.recall(self._database.reader, "downtime", 0.0)
        self.heartbeat = await facts.recall(self._database.reader, "heartbeat", self.heartbeat)

    def now(self) -> float:
        now = self._clock.now()
        return now - self._downtime_by(now)

    async def beat(self) -> None:
        now = self._clock.now()
        if now - self.heartbeat < MINUTE:
            return
        downtime = self._downtime_by(now)
        async with self._database.transaction() as db:
            await facts.remember(db, "downtime", downtime)
            await facts.remember(db, "heartbeat", now)
        self._downtime, self.heartbeat = downtime, now

    def _downtime_by(self, now: float) -> float:
        gap = now - self.heartbeat
        return self._downtime + (gap if gap > SILENCE else 0)
