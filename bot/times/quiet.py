"""Quiet hours: the part of each day in which someone is not to be disturbed."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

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


def after_waking(hours: Hours | None, zone: str, start: float, seconds: float) -> float:
    """The time at which so many seconds outside quiet hours have passed."""
    if hours is None or seconds <= 0:
        return start + seconds
    time = first_moment_outside(hours, zone, start)
    while seconds > (waking := _next_start(hours, zone, time) - time):
        seconds -= waking
        time = _past_the_night(hours, zone, time + waking)
    return time + seconds


def waking_between(hours: Hours | None, zone: str, start: float, end: float) -> float:
    """The seconds between two times that are outside quiet hours."""
    if hours is None or end <= start:
        return end - start
    time, seconds = first_moment_outside(hours, zone, start), 0.0
    while time < end:
        night = _next_start(hours, zone, time)
        seconds += min(night, end) - time
        time = _past_the_night(hours, zone, night)
    return seconds


def _next_start(hours: Hours, zone: str, time: float) -> float:
    local = datetime.fromtimestamp(time, ZoneInfo(zone))
    start = local.replace(hour=hours[0] // 60, minute=hours[0] % 60, second=0, microsecond=0)
    return (start if start.timestamp() > time else start + timedelta(days=1)).timestamp()


def _past_the_night(hours: Hours, zone: str, night: float) -> float:
    return max(night, first_moment_outside(hours, zone, night))  # the clocks may change in it
