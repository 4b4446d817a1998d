"""How much of a wait counts. Everything that depends on a wait's length asks here.

Moments are in running time, so downtime is already taken off. `runs` says where the spans that go
by the calendar fall in it. `holiday` is what the player had left of theirs when the wait began.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf

from bot.model.waits import Absence, Nights, Stop, Timer
from bot.times import quiet, spans
from bot.times.spans import Span
from bot.times.uptime import Run, in_running_time


def counted(timer: Timer, runs: Sequence[Run], holiday: float) -> Iterator[Span]:
    """The spans that count, past and to come: all from the start that nothing stops."""
    return spans.outside(
        timer.start,
        sorted(map(_span, timer.stops)),
        on_holiday(timer, runs, holiday),
        nights(timer.nights, runs),
    )


def on_holiday(timer: Timer, runs: Sequence[Run], holiday: float) -> Iterator[Span]:
    """Absences, for as long as the holiday lasts. None of it is spent during a stop."""
    present = spans.outside(timer.start, *(_away(absence, runs) for absence in timer.absences))
    away = spans.outside(timer.start, present, sorted(map(_span, timer.stops)))
    return spans.first(holiday, away)


def nights(theirs: Nights | None, runs: Sequence[Run]) -> Iterator[Span]:
    if theirs:
        by_calendar = partial(quiet.nights, theirs.hours, theirs.zone)
        yield from in_running_time(runs, theirs.start, by_calendar)


def _away(absence: Absence, runs: Sequence[Run]) -> Iterator[Span]:
    start, back = _span(absence)
    for since, until in in_running_time(runs, start, lambda time: [(time, absence.until)]):
        yield since, min(until, back)


def _span(stop: Stop) -> Span:
    return stop.start, inf if stop.end is None else stop.end
