"""A table's wait for one person to take one turn."""

from enum import StrEnum

from msgspec import Struct

from bot.model.numbers import Count, Id, Seconds


class Reminders(Struct, kw_only=True):
    """Written only by `matches.waits.reminders`."""

    sent: Count = 0  # the turn notice, and then each reminder
    due_at: Seconds | None = None
    held: bool = False  # `due_at` was put off for quiet hours or an absence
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


class Timer(Struct, kw_only=True):
    """Written only by `matches.waits.timer`."""

    stage: Stage = Stage.FRESH
    time_left: Seconds  # until the next stage, as of when it last stopped
    alarm_at: Seconds | None = None  # in running time; None while it is stopped
    away_until: Seconds = 0  # as much of an absence as `alarm_at` allows for
    asked_until: Seconds | None = None  # the absence as its player set it
    allowance: Seconds | None = None  # for this turn, where that is not the match's flat limit
    # A time bank's still hours. They are fixed for the turn, so nobody can keep them moving ahead.
    quiet: tuple[int, int] | None = None
    zone: str = "UTC"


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
