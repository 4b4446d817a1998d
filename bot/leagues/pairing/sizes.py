"""How a field divides into tables."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple


class Sizes(NamedTuple):
    """The table that a league would like, and those that its game allows."""

    wanted: int
    allowed: tuple[int, ...]  # each at least 2

    def seats_for(self, people: int) -> int:
        """The smallest table that holds them. Computers take any seats left."""
        return min(size for size in self.allowed if size >= people)


class Split(NamedTuple):
    tables: tuple[int, ...]  # the people at each, most first
    bye: bool


def divide(entrants: int, sizes: Sizes) -> Split:
    """Seat as many as can be, at tables as near as can be to the size wanted.

    One person left over has a bye. Two or more share a table with computers.
    """
    ways = (_best_fit(seated, sizes) for seated in range(entrants, -1, -1))
    tables = sorted(next(way for way in ways if way is not None), reverse=True)
    left = entrants - sum(tables)
    if left > 1:
        tables.append(left)
    return Split(tuple(tables), bye=left == 1)


def divides_evenly(entrants: int, sizes: Sizes) -> bool:
    """Whether everyone can be seated, with neither a bye nor a computer."""
    tables, bye = divide(entrants, sizes)
    return not bye and all(size in sizes.allowed for size in tables)


def deal(entrants: Sequence[int], tables: Sequence[int]) -> list[list[int]]:
    """Fill tables of these sizes in order."""
    waiting = iter(entrants)
    return [[next(waiting) for _ in range(size)] for size in tables]


@cache
def _best_fit(people: int, sizes: Sizes) -> tuple[int, ...] | None:
    """Tables that seat just this many, if any do."""
    if people == 0:
        return ()
    others = {size: _best_fit(people - size, sizes) for size in sizes.allowed if size <= people}
    ways = [(*tables, size) for size, tables in others.items() if tables is not None]
    return min(ways, key=lambda tables: _misfit(tables, sizes.wanted), default=None)


def _misfit(tables: Sequence[int], wanted: int) -> tuple[int, int]:
    # Between equals, more and smaller tables: they finish sooner.
    return sum((size - wanted) ** 2 for size in tables), -len(tables)
