"""Who meets whom in a league, and how each table ended. An entrant is a number."""

from typing import Literal

from msgspec import Struct

# A round of points, one that only the best survive, or the one table that decides the title.
Stake = Literal["points", "survival", "title"]


class Finish(Struct, frozen=True, array_like=True):
    entrant: int
    place: int  # among the table's entrants, from 1. Those who tie have the same
    score: int | None = None


class Fixture(Struct, omit_defaults=True):
    """One table of a round."""

    seats: list[int | None]  # None is a computer
    finishes: list[Finish] = []  # empty until it is decided

    @property
    def entrants(self) -> list[int]:
        return [entrant for entrant in self.seats if entrant is not None]


class Round(Struct, omit_defaults=True):
    tables: list[Fixture]
    bye: int | None = None
    stake: Stake = "points"

    @property
    def entrants(self) -> list[int]:
        seated = [entrant for table in self.tables for entrant in table.entrants]
        return seated if self.bye is None else [*seated, self.bye]

    @property
    def decided(self) -> bool:
        return all(table.finishes for table in self.tables)
