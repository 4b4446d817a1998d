"""Quiet hours: the part of each day in which someone is not to be disturbed."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

Hours = tuple[int, int]  # from and until, in minutes after local midnight


def first_moment_outside(hours: Hours, zone: str, time: float) -> float:
    """`time` itself, or else the end of the quiet hours that it falls in."""
    start, end = hours
    local = datetime.fromtimestamp(time, ZoneInfo(zone))
    minute = 60 * local.hour + local.minute
    if not (start <= minute < end if start < end else minute >= start or minute < end):
        return time
    morning = local.replace(hour=end // 60, minute=end % 60, second=0, microsecond=0)
    return (morning if minute < end else morning + timedelta(days=1)).timestamp()
