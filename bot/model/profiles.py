"""A user's own settings, which follow them to every server."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct, field

from bot import languages
from bot.model.waits import WaitRef
from bot.times.clock import DAY
from bot.times.hours import unusual
from bot.times.quiet import Hours
from rules.language import Language


class Dms(StrEnum):
    UNASKED = "unasked"
    OFF = "off"
    ON = "on"
    CLOSED = "closed"  # wanted, but Discord refused one


class LastNotice(Struct):
    """The latest DM that told of a new turn."""

    message_id: int
    at: float
    waits: dict[str, WaitRef]  # by match


class Bookmark(Struct, frozen=True, omit_defaults=True):
    """A learner's place in a game's lesson. Steps are counted from 0."""

    step: int = 0
    draft: tuple[str, ...] = ()
    reached: int = 0  # the furthest step, to which they may skip


class Choices(Struct, omit_defaults=True):
    """What someone last chose in the menus for a new game or league."""

    game: str = ""
    chosen: dict[str, str] = {}
    stamp: int = 0  # counts changes, so that a button can tell that it is out of date

    def among(self, key: str, values: Sequence[str]) -> str:
        """The value that was chosen, if it is still one of these. Otherwise the first."""
        return self.chosen[key] if self.chosen.get(key) in values else values[0]

    def choose(self, game: str, settings: Mapping[str, str]) -> None:
        self.game, self.stamp = game, self.stamp + 1
        self.chosen |= settings


class Profile(Struct, omit_defaults=True):
    dms: Dms = Dms.UNASKED
    dm_channel_id: int | None = None
    last_notice: LastNotice | None = None
    language: str = ""  # as chosen. Otherwise that of `locale`
    locale: str = ""  # their Discord's, if it is not English, for their DMs
    zone: str = "UTC"
    utc_by_choice: bool = False
    quiet: Hours | None = None
    active_at: float = 0  # their last press in or just before quiet hours
    asked_about_quiet: bool = False  # whether they meant so many hours
    reminders: bool = True
    first_reminder: float | None = None  # None leaves it to the server
    text_boards: bool = False
    away_until: float = 0
    new_game: Choices = field(default_factory=Choices)
    new_league: Choices = field(default_factory=Choices)
    lessons: dict[str, Bookmark] = {}  # by game
    last_lesson: tuple[str, float] | None = None  # its game, and when it was last looked at
    reviews_asked: list[float] = []  # when, for the limit a day

    @property
    def reads(self) -> Language:
        return languages.closest(self.language or self.locale)

    @property
    def has_zone(self) -> bool:
        return self.zone != "UTC" or self.utc_by_choice

    @property
    def quiet_in_doubt(self) -> bool:
        return self.quiet is not None and unusual(self.quiet) and not self.asked_about_quiet


def absence_left(until: float, now: float) -> float:
    """One longer than anyone can set is the work of a wrong clock, and counts for nothing."""
    return until - now if 0 < until - now < 92 * DAY else 0
