"""The one source of time."""

import time

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY


class Clock:
    def now(self) -> float:
        return time.time()
