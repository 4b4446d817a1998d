"""What is kept of each person's part in a match that has ended, for lists and statistics."""

from typing import NamedTuple

from msgspec import Struct

from bot.model.numbers import Count
from rules.contract import Seat


class Placing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How a match ended for one person or computer. It names nobody, so forget-me can leave it."""

    seat: Seat
    former: Count | None = None  # an index into the match's `formers`. None is the last holder
    place: Count | None = None  # from 1. None if they left, or if nobody was competing
    score: int | None = None
    left: bool = False  # and so shares last place
    rated: bool = False

    @property
    def won(self) -> bool:
        return self.place == 1


class Skill(NamedTuple):
    """As openskill has it."""

    mu: float
    sigma: float


class Part(Struct):
    match_id: str
    user_id: int
    server_id: int
    game: str
    ended_at: float
    private: bool
    left: bool
    place: int | None  # from 1. None if they left, or if nobody was competing
    score: int | None
    rating: int | None  # theirs afterwards, if it was rated
    turn_time: float | None  # the median, in seconds
    audience: int  # as `secrecy.audience` gives it
    counted: bool  # among the matches played in their `Record`


class Hidden(NamedTuple):
    """What a list leaves out: the matches of some audiences, unless they name its reader."""

    audiences: tuple[int, ...] = ()
    reader_id: int = 0


class Share(NamedTuple):
    """What some matches add to a `Record`."""

    played: int
    won: int
    rated: int


class Tally(NamedTuple):
    """All of one player's parts in a game that ended alike."""

    game: str
    place: int | None
    left: bool
    times: int
    best_score: int | None


class Lately(NamedTuple):
    """Over one player's latest matches, the oldest first."""

    ratings: list[int]
    turn_times: list[float]


class Reliability(NamedTuple):
    finished: int
    left: int

    @property
    def percent(self) -> int:
        """Someone with hardly any past gets the benefit of the doubt."""
        total = self.finished + self.left
        return 100 * self.finished // total if total >= 3 else 100


class Rivalry(NamedTuple):
    """One player's finished matches with another."""

    rival_id: int
    name: str
    ahead: int
    level: int
    behind: int
