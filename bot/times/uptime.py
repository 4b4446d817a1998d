"""Running time: a clock that stands still while the bot is down or cut off from Discord."""

from bot.times.clock import MINUTE, Clock

SILENCE = 10 * MINUTE  # a longer gap between heartbeats is downtime


class Uptime:
    """Turn limits are kept in it, so an outage extends them all without touching any match.

    A system clock that leaps, ahead or back, looks like an outage, and so moves none of them.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.downtime = 0.0  # as of the heartbeat
        self.heartbeat = clock.now()

    def now(self) -> float:
        now = self._clock.now()
        return now - self.downtime_by(now)

    def downtime_by(self, now: float) -> float:
        gap = now - self.heartbeat
        return self.downtime + (gap if abs(gap) > SILENCE else 0)
