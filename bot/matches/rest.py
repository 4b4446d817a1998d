"""When a player is not to be disturbed."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.storage.profiles import Profile


def resting(profile: Profile, now: float) -> bool:
    return wakes_at(profile, now) > now


def wakes_at(profile: Profile, now: float) -> float:
    """The first moment from `now` on that is in neither an absence nor quiet hours."""
    then = max(now, profile.away_until)
    if profile.quiet is None:
        return then
    start, end = profile.quiet
    local = datetime.fromtimestamp(then, ZoneInfo(profile.zone))
    minute = 60 * local.hour + local.minute
    if not (start <= minute < end if start < end else minute >= start or minute < end):
        return then
    morning = local.replace(hour=end // 60, minute=end % 60, second=0, microsecond=0)
    return (morning if minute < end else morning + timedelta(days=1)).timestamp()
