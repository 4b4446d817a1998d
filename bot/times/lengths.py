"""Lengths of time, as people type and say them."""

import re

from bot.times.clock import DAY, HOUR, MINUTE, WEEK
from bot.times.unreadable import Unreadable
from rules.wording import counted, listed

LONGEST = 90 * DAY
OFF = ("off", "none", "never", "no")

_UNITS = {"week": WEEK, "day": DAY, "hour": HOUR, "minute": MINUTE}
_SHORT_UNITS = {"wk": WEEK, "wks": WEEK, "hr": HOUR, "hrs": HOUR, "mins": MINUTE}
_AMOUNT = r"([0-9]{1,6}(?:\.[0-9]{1,2})?) ?([a-z]+)[ ,]*"


def duration(text: str) -> float:
    """From an hour to 90 days, in seconds."""
    seconds = seconds_in(text)
    if seconds is None:
        raise Unreadable(
            "I can't read that as a length of time. Try `36h`, `3d` or `2 weeks`.", text
        )
    if not HOUR <= seconds <= LONGEST:
        raise Unreadable("A length of time can be from 1 hour to 90 days, such as `3d`.", text)
    return seconds


def spoken(seconds: float) -> str:
    """A duration in its two largest units: `1 day and 12 hours`."""
    parts = []
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        parts += [counted(int(count), unit)] if count else []
    return listed(parts[:2] or ["under a minute"])


def seconds_in(text: str) -> float | None:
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
