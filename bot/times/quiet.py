"""Quiet hours: the part of each day in which someone is not to be disturbed."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.times.spans import Span

Hours = tuple[int, int]  # from and until, in minutes after local midnight

_DAY = 24 * 60


def first_moment_outside(hours: Hours, zone: str, time: float) -> float:
    """`time` itself, or else the end of the quiet hours that it falls in."""
    start, end = hours
    local = datetime.fromtimestamp(time, ZoneInfo(zone))
    minute = 60 * local.hour + local.minute
    if not (start <= minute < end if start < end else minute >= start or minute < end):
        return time
    morning = local.replace(hour=end // 60, minute=end % 60, second=0, microsecond=0)
    return (morning if minute < end else morning + timedelta(days=1)).timestamp()


def shortened(hours: Hours, most_minutes: int) -> Hours:
    start, end = hours
    return start, (start + min((end - start) % _DAY, most_minutes)) % _DAY


def nights(hours: Hours, zone: str, time: float) -> Iterator[Span]:
    """Every span of quiet hours from a time on."""
    while True:
        if (morning := first_moment_outside(hours, zone, time)) > time:
            yield time, morning
        time = _next_start(hours, zone, max(time, morning))  # the clocks may have changed


def _next_start(hours: Hours, zone: str, time: float) -> float:
    local = datetime.fromtimestamp(time, ZoneInfo(zone))
    start = local.replace(hour=hours[0] // 60, minute=hours[0] % 60, second=0, microsecond=0)
    return (start if start.timestamp() > time else start + timedelta(days=1)).timestamp()
