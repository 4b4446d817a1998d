"""A table's wait for one person to take one turn."""

from enum import StrEnum

from msgspec import Struct

from bot.model.numbers import Count, Id, Seconds


class Reminders(Struct, kw_only=True):
    """Written only by `matches.waits.reminders`."""

    sent: Count = 0  # the turn notice, and then each reminder
    due_at: Seconds | None = None
    held: bool = False  # `due_at` was put off for quiet hours or an absence
    snoozed: bool = False  # `due_at` is a time that they asked for
    saw_it_begin: bool = False  # their own move led to it, so its post does not call them
    post_was_silent: bool = False  # so they have not really been called


class Stage(StrEnum):
    FRESH = "fresh"
    WARNED = "warned"
    OVERDUE = "overdue"


class TimeBank(Struct, frozen=True):
    """Each player starts with some time, and gains more with each turn."""

    start: Seconds
    gain: Seconds

    @property
    def cap(self) -> float:
        return 2 * self.start


class Stop(Struct):
    """A span in which a timer stood still."""

    start: Seconds
    end: Seconds | None = None  # None while it lasts


class Absence(Stop, kw_only=True):
    until: Seconds  # by the calendar: when its player means to be back


class Nights(Struct, frozen=True):
    """A time bank's quiet hours. They are fixed for the turn, so nobody can keep moving them."""

    start: Seconds
    hours: tuple[int, int]
    zone: str


class Timer(Struct, kw_only=True, omit_defaults=True):
    """Written only by `matches.waits.timer`. Its moments are in running time."""

    start: Seconds
    stops: list[Stop] = []  # pauses, and posts or a warning that were late
    absences: list[Absence] = []
    nights: Nights | None = None

    # In counted time.
    limit: Seconds
    grace: Seconds = 0  # from the warning to the limit
    next_call: Seconds = 0  # once it is overdue
    unextended: Seconds | None = None  # what was left when it was first given more time

    stage: Stage = Stage.FRESH
    calls: Count = 0
    retry_at: Seconds = 0  # nothing is done before then, since the channel's posts are behind

    # Worked out from the rest at each save, so that the scheduler can find it.
    alarm_at: Seconds | None = None
    downtime: Seconds | None = None  # in all, as of then, if an outage could change anything


class LivePost(Struct, kw_only=True):
    """A timed match's latest board."""

    channel_id: Id
    message_id: Id
    wait_stamp: Count
    deadline: Seconds | None  # that it shows, or is about to


class WaitRef(Struct, frozen=True):
    """Which wait a message is about. It is not sent once that has passed."""

    entry: int | None  # whose post began it
    reminder: int | None = None  # which one, since a later one replaces it


class Wait(Struct, kw_only=True):
    stamp: Count  # the match's, when it began
    user_id: Id
    turn: int
    since: Seconds
    called_at: Count | None = None  # the log entry whose post called them
    reminders: Reminders
    timer: Timer

    @property
    def ref(self) -> WaitRef:
        return WaitRef(self.called_at)

    @property
    def reminder_ref(self) -> WaitRef:
        return WaitRef(self.called_at, self.reminders.sent)
