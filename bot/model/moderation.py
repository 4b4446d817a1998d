"""What moderators have done, and whom they have barred."""

from typing import NamedTuple, TypedDict

from msgspec import Struct

from bot.model.seats import Person
from rules.text import Wording

LONGEST_REASON = 300


class Act(Struct, kw_only=True, omit_defaults=True):
    """An entry of a server's record."""

    at: float
    moderator_id: int | None  # None once they are forgotten
    text: Wording
    people: list[Person]  # all whom it names, the moderator too
    subject: Wording = ""  # the game or the league
    channel_id: int | None = None
    match_id: str | None = None  # if it changed that match's result
    reason: str = ""


class About(TypedDict, total=False):
    """As in an `Act`."""

    subject: Wording
    channel_id: int | None
    match_id: str | None


class Bar(NamedTuple):
    mark: str
    until: float
    user_id: int | None  # None once they are forgotten
    name: str | None
