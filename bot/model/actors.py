"""Whoever asks for an action."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.model.seats import Person
from bot.model.servers import Config


@dataclass(frozen=True)
class Member:
    """A person, where they are asking from, and what they are there."""

    person: Person
    server_id: int | None  # None in a DM
    channel_id: int
    manages_server: bool = False
    role_ids: frozenset[int] = frozenset()
    picked: str | None = None  # the match that they chose, when asked which they meant
    # Whether they have View Channel there. None if it is deleted, or is an archived thread.
    can_view: Callable[[int], bool | None] = field(default=lambda channel_id: None, compare=False)
    # The entries that this request has made in the moderators' record, which may want a reason.
    acts: list[int] = field(default_factory=list, compare=False)

    @property
    def id(self) -> int:
        return self.person.id

    def moderates(self, config: Config) -> bool:
        return self.manages_server or config.role_id in self.role_ids


@dataclass(frozen=True)
class TheClock:
    """A time limit that has run out."""


@dataclass(frozen=True)
class TheTable:
    """A proposal that everyone has agreed to."""


@dataclass(frozen=True)
class Visitor:
    """Anyone with a published link. They are no actor, since they can only look."""

    key: str
    match_id: str | None = None
    league_id: str | None = None


Actor = Member | TheClock | TheTable
Viewer = Member | Visitor
