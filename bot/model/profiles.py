"""A user's own settings, which follow them to every server."""

from enum import StrEnum

from msgspec import Struct

from bot.times.quiet import Hours, first_moment_outside


class Dms(StrEnum):
    UNASKED = "unasked"
    OFF = "off"
    ON = "on"
    CLOSED = "closed"  # wanted, but Discord refused one


class Profile(Struct, omit_defaults=True):
    dms: Dms = Dms.UNASKED
    dm_channel_id: int | None = None
    zone: str = "UTC"
    quiet: Hours | None = None
    reminders: bool = True
    first_reminder: float | None = None  # None leaves it to the server
    text_boards: bool = False
    away_until: float = 0

    def wakes_at(self, now: float) -> float:
        """The first moment from `now` on that is in neither an absence nor quiet hours."""
        back = max(now, self.away_until)
        return first_moment_outside(self.quiet, self.zone, back) if self.quiet else back

    def resting(self, now: float) -> bool:
        return self.wakes_at(now) > now
