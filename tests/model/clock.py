"""docs/time.md, by living through a wait a quarter of an hour at a time."""

from copy import copy
from dataclasses import dataclass
from datetime import datetime
from math import inf
from zoneinfo import ZoneInfo

HOUR, DAY, WEEK = 3600, 86400, 604800

_QUARTER = 900  # every zone's hours begin on one
_MOST_QUIET = 10  # hours a day, for a bank


@dataclass(kw_only=True)
class Habits:
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None  # in whole hours
    back_at: float = 0  # from an absence
    departed: bool = False  # from the server

    def is_quiet(self, time, most=24):
        if self.quiet is None:
            return False
        start, end = self.quiet
        hour = datetime.fromtimestamp(time, ZoneInfo(self.zone)).hour
        return (hour - start) % 24 < min((end - start) % 24, most)

    def wakes_at(self, time):
        while self.is_quiet(time):
            time = _next_quarter(time)
        return time


class Allowance:
    """What one person has in one match. It waits for them if they leave."""

    def __init__(self, terms):
        self.bank = terms["bank"] and terms["bank"]["start"]
        self.holiday = inf if terms["holiday"] is None else terms["holiday"]
        self.skips = 0


class Wait:
    def __init__(self, terms, allowance, habits):
        self.terms, self.allowance, self.habits = terms, allowance, habits
        self.timed = bool(terms["bank"] or terms["turn_limit"])
        self.count, self.limit = 0, allowance.bank or terms["turn_limit"] or WEEK
        self.left_when_extended = inf
        self.nights = None
        self._plan_warning()

    @property
    def out_of_time(self):
        return self.count >= self.limit

    @property
    def left(self):
        """For the bank."""
        return min(max(0, self.limit - self.count), self.left_when_extended)

    def fix_nights(self):
        if self.terms["bank"] and self.habits.quiet and not self.nights:
            self.nights = copy(self.habits)

    def warn_if_due(self, now):
        if self.count >= self.warning and not self.habits.is_quiet(now):
            self.warning = inf

    def run(self, start, end):
        while start < end:
            start = self._advance(start, end)

    def deadline(self, now):
        future = copy(self)
        future.allowance = copy(self.allowance)
        while not future.out_of_time:
            future.warn_if_due(now)
            now = future._advance(now, inf)
        return now

    def extend(self, length):
        self.left_when_extended = self.left
        self.limit = max(self.limit, self.count) + length
        self._plan_warning()

    def finish(self):
        if bank := self.terms["bank"]:
            self.allowance.bank = min(self.left + bank["gain"], 2 * bank["start"])

    def _plan_warning(self):
        self.warning = self.limit - min((self.limit - self.count) / 4, DAY) if self.timed else inf

    def _advance(self, now, end):
        """Up to the next moment at which anything could change, which it returns."""
        end, allowance = min(end, _next_quarter(now)), self.allowance
        if self.count >= self.warning:
            return end
        if now < self.habits.back_at and allowance.holiday > 0 and not self.out_of_time:
            spent = min(end - now, self.habits.back_at - now, allowance.holiday)
            allowance.holiday -= spent
            return now + spent
        if self.nights and self.nights.is_quiet(now, _MOST_QUIET):
            return end
        mark = min(self.warning, inf if self.out_of_time else self.limit)
        counted = min(end - now, mark - self.count)
        self.count = min(self.count + end - now, mark)
        return now + counted


def is_silent(allowance, habits, wait, now):
    """`wait` is theirs, if it is their turn."""
    if wait and wait.out_of_time:
        return True
    on_holiday = now < habits.back_at and allowance.holiday > 0
    return (allowance.skips > 0 or habits.departed) and not on_holiday


def _next_quarter(time):
    return (time // _QUARTER + 1) * _QUARTER
