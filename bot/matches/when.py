"""Durations, dates, hours and time zones, as people type them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.matches.clock import DAY, HOUR, MINUTE, WEEK
from bot.matches.refusal import Refusal
from rules.wording import counted, listed

LONGEST = 90 * DAY
OFF = ("off", "none", "never", "no")

_UNITS = {"week": WEEK, "day": DAY, "hour": HOUR, "minute": MINUTE}
_SHORT_UNITS = {"wk": WEEK, "wks": WEEK, "hr": HOUR, "hrs": HOUR, "mins": MINUTE}
_AMOUNT = r"([0-9]{1,6}(?:\.[0-9]{1,2})?) ?([a-z]+)[ ,]*"
_DATE_FORMS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%b %d %Y", "%d %B %Y", "%B %d %Y")
_HOUR_FORMS = ("%H", "%H:%M", "%H.%M", "%I%p", "%I:%M%p")


def duration(text: str) -> float:
    """From an hour to 90 days, in seconds."""
    seconds = _seconds(text)
    if seconds is None:
        raise Refusal("I can't read that as a length of time. Try `36h`, `3d` or `2 weeks`.", text)
    if not HOUR <= seconds <= LONGEST:
        raise Refusal("A length of time can be from 1 hour to 90 days, such as `3d`.", text)
    return seconds


def spoken(seconds: float) -> str:
    """A duration in its two largest units: `1 day and 12 hours`."""
    parts = []
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        parts += [counted(int(count), unit)] if count else []
    return listed(parts[:2] or ["under a minute"])


def return_times(text: str, now: float, zone: str) -> list[float]:
    """When an absence would end: one time, or two for a date such as 05/01."""
    if _seconds(text) is not None:
        return [now + duration(text)]
    days = _days(text, datetime.fromtimestamp(now, ZoneInfo(zone)).date())
    if not days:
        raise Refusal("I can't read that as a date. Try `3d`, `2 weeks` or `2027-01-05`.", text)
    times = sorted(datetime.combine(day, time(), ZoneInfo(zone)).timestamp() for day in days)
    if not any(now < then <= now + LONGEST for then in times):
        raise Refusal("An absence must end within the next 90 days, such as `2 weeks`.", text)
    return [then for then in times if then > now]


def quiet_hours(text: str) -> tuple[int, int]:
    ends = re.split(r"-|–|to", "".join(text.lower().split()))
    minutes = [_minutes(end) for end in ends]
    match minutes:
        case [int(start), int(end)] if start != end:
            return start, end
    raise Refusal("Give quiet hours as two different times: `22-8` or `11pm-7:30am`.", text)


def zone_named(text: str) -> str:
    """A zone by its name or by its city."""
    wanted = "_".join(text.lower().split())
    for zone in _zones():
        if f"/{zone.lower()}".endswith(f"/{wanted}"):
            return zone
    raise Refusal("I don't know that time zone. Pick one such as `Europe/London`.", text)


def zones_like(text: str) -> list[str]:
    wanted = "_".join(text.lower().split())
    return [zone for zone in _zones() if wanted in zone.lower()]


@cache
def _zones() -> list[str]:
    # Names such as EST and Etc/GMT+5 ignore summer time or invert the sign, so they mislead.
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc"))
    return ["UTC", *sorted(places)]


def _seconds(text: str) -> float | None:
    text = re.sub(r"^an? ", "1 ", " ".join(text.lower().replace(" and ", " ").split()))
    if not re.fullmatch(f"(?:{_AMOUNT}){{1,4}}", text):
        return None
    total = 0.0
    for amount, word in re.findall(_AMOUNT, text):
        sizes = [size for unit, size in _UNITS.items() if f"{unit}s".startswith(word)]
        if not (size := sizes[0] if sizes else _SHORT_UNITS.get(word)):
            return None
        total += float(amount) * size
    return total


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


def _minutes(text: str) -> int | None:
    for form in _HOUR_FORMS:
        with suppress(ValueError):
            clock = datetime.strptime(re.sub(r"^24", "0", text), form)  # noqa: DTZ007
            return 60 * clock.hour + clock.minute
    return None
