"""Running time: a clock that stands still while the bot is down or cut off from Discord."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from bot.times.clock import MINUTE, Clock
from bot.times.spans import Span

SILENCE = 10 * MINUTE  # a longer gap between heartbeats is downtime
_MOST_RUNS = 1000  # that are remembered


class Run(NamedTuple):
    """A stretch between two outages."""

    until: float = inf  # in running time
    downtime: float = 0  # before it, in all: how far the calendar was ahead of running time


class Uptime:
    """Waits are kept in it, so an outage stops them all without touching any match.

    A system clock that leaps, ahead or back, looks like an outage, and so moves none of them.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.runs = [Run()]  # as of the heartbeat
        self.heartbeat = clock.now()

    def now(self) -> float:
        now = self._clock.now()
        return now - self.runs_by(now)[-1].downtime

    def runs_by(self, now: float) -> list[Run]:
        if abs(gap := now - self.heartbeat) <= SILENCE:
            return self.runs
        downtime = self.runs[-1].downtime
        ended = Run(self.heartbeat - downtime, downtime)
        return [*self.runs[-_MOST_RUNS:-1], ended, Run(inf, downtime + gap)]


def in_running_time(
    runs: Sequence[Run], since: float, by_calendar: Callable[[float], Iterable[Span]]
) -> Iterator[Span]:
    """The parts of some calendar spans in which the bot runs, from the running time `since` on.

    `by_calendar` gives the spans from a calendar time on.
    """
    for until, downtime in runs:
        if until > since:
            for start, end in by_calendar(since + downtime):
                if start - downtime >= until:
                    break
                yield max(start - downtime, since), min(end - downtime, until)
            since = until
