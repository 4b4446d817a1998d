"""How practice differs from a match between people.

Code asks `Match.allows` for the one thing that it needs. Only the opening of a match asks whether
it is practice.
"""

from typing import NamedTuple


class Allowances(NamedTuple):
    results: bool  # it counts in records, and may be rated
    publicity: bool  # it may be listed, and the hall may hear of it
    notifications: bool  # its players get pings, DMs and reminders
    clocks: bool  # time limits, a holiday allowance, and consequences for being late
    coaching: bool  # hints without the table's option, and a button that takes back a turn


REGULAR = Allowances(results=True, publicity=True, notifications=True, clocks=True, coaching=False)
PRACTICE = Allowances(
    results=False, publicity=False, notifications=False, clocks=False, coaching=True
)
