"""Who meets whom in a league, and how each table ended. An entrant is a number."""

from typing import Literal

from msgspec import Struct

# A round of points, one that only the best survive, or the one table that decides the title.
Stake = Literal["points", "survival", "title"]
Outcome = Literal["played", "abandoned", "walkover", "settled", "corrected"]


class Finish(Struct, frozen=True, array_like=True):
    entrant: int
    place: int  # among the table's entrants, from 1. Those who tie have the same
    score: int | None = None
    left: bool = False  # their place is then the last, and earns nothing


class Fixture(Struct, omit_defaults=True):
    """One table of a round."""

    seats: list[int | None]  # None is a computer
    finishes: list[Finish] = []  # empty until it is decided
    outcome: Outcome = "played"
    match_id: str | None = None
    channel_id: int | None = None
    in_play: bool = False  # its match was open when last seen
    # To tell a slow table: the log entry of its last move, and the running time when that was seen.
    position: int = 0
    moved_at: float = 0
    reported_at: float | None = None

    @property
    def decided(self) -> bool:
        return bool(self.finishes) or not self.entrants

    @property
    def leavers(self) -> set[int]:
        return {finish.entrant for finish in self.finishes if finish.left}

    @property
    def unopened(self) -> bool:
        return self.match_id is None and not self.decided

    @property
    def entrants(self) -> list[int]:
        return [entrant for entrant in self.seats if entrant is not None]


class Round(Struct, omit_defaults=True):
    tables: list[Fixture]
    bye: int | None = None
    stake: Stake = "points"
    going_on: tuple[int, int] = (0, 0)  # in a knockout: from each table, and in all
    nearly_over_at: float | None = None  # in running time

    @property
    def entrants(self) -> list[int]:
        seated = [entrant for table in self.tables for entrant in table.entrants]
        return seated if self.bye is None else [*seated, self.bye]

    @property
    def decided(self) -> bool:
        return all(table.decided for table in self.tables)
