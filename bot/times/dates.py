"""Dates, as people type them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.times.lengths import LONGEST, duration, seconds_in
from bot.times.unreadable import Unreadable

_DATE_FORMS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%b %d %Y", "%d %B %Y", "%B %d %Y")


def return_times(text: str, now: float, zone: str) -> list[float]:
    """When an absence would end: one time, or two for a date such as 05/01."""
    if seconds_in(text) is not None:
        return [now + duration(text)]
    days = _days(text, datetime.fromtimestamp(now, ZoneInfo(zone)).date())
    if not days:
        raise Unreadable("I can't read that as a date. Try `3d`, `2 weeks` or `2027-01-05`.", text)
    times = sorted(datetime.combine(day, time(), ZoneInfo(zone)).timestamp() for day in days)
    if not any(now < then <= now + LONGEST for then in times):
        raise Unreadable("An absence must end within the next 90 days, such as `2 weeks`.", text)
    return [then for then in times if then > now]


def _days(text: str, today: date) -> set[date]:
    """Every day that `text` could mean. With no year, it is the next such day."""
    words = re.sub(r"(?<=\d)(st|nd|rd|th)\b|[-/.,]", " ", text.lower()).split()
    if words == ["tomorrow"]:
        return {today + timedelta(days=1)}
    years = [[]] if len(words) == 3 else [[str(today.year)], [str(today.year + 1)]]
    days = set()
    for form in _DATE_FORMS:
        for year in years:
            with suppress(ValueError):
                day = datetime.strptime(" ".join(words + year), form).date()  # noqa: DTZ007
                if 2000 < day.year < 2200 and (not year or day >= today):
                    days.add(day)
                    break
    return days
