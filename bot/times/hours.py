"""Ranges of hours, as people type them."""

import re
from contextlib import suppress
from datetime import datetime

from bot.times.unreadable import Unreadable

_HOUR_FORMS = ("%H", "%H:%M", "%H.%M", "%I%p", "%I:%M%p")


def quiet_hours(text: str) -> tuple[int, int]:
    ends = re.split(r"-|–|to", "".join(text.lower().split()))
    minutes = [_minutes(end) for end in ends]
    match minutes:
        case [int(start), int(end)] if start != end:
            return start, end
    raise Unreadable("Give quiet hours as two different times: `22-8` or `11pm-7:30am`.", text)


def _minutes(text: str) -> int | None:
    for form in _HOUR_FORMS:
        with suppress(ValueError):
            clock = datetime.strptime(re.sub(r"^24", "0", text), form)  # noqa: DTZ007
            return 60 * clock.hour + clock.minute
    return None
