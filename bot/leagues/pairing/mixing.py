"""Swapping people between tables until few meet twice. The search has a fixed most of steps."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import comb

from bot.leagues.pairing.designs import Tables
from rules.chance import Chance

MOST_STEPS = 4000
_STEPS_A_SEAT = 12
_REPEAT = 10_000  # a repeat costs more than any move between tables
_RESTING = 4  # steps for which someone who was swapped stays put
_CLIMB = 12  # one in this many swaps for the worse is taken, to get out of a dead end


class Meetings:
    """How often each pair has shared a table."""

    def __init__(self, entrants: int, tables: Iterable[Sequence[int]] = ()) -> None:
        self.between = [[0] * entrants for _ in range(entrants)]
        for table in tables:
            self.add(table)

    def add(self, table: Sequence[int], times: int = 1) -> None:
        for one, other in combinations(table, 2):
            self.between[one][other] += times
            self.between[other][one] += times

    def of(self, entrant: int, table: Iterable[int]) -> int:
        return sum(map(self.between[entrant].__getitem__, table))


def mixed(
    rounds: Sequence[Tables], met: Meetings, chance: Chance, homes: Mapping[int, int] | None = None
) -> list[Tables]:
    """The best arrangement found of `rounds`, given who has `met` before them.

    `homes` gives the table that each belongs at, and they are moved from it as little as may be.
    """
    search = _Search(rounds, met, chance, homes)
    best, least = search.copy(), search.cost
    floor = _floor(rounds)
    for step in range(min(MOST_STEPS, _STEPS_A_SEAT * len(search.seats))):
        if search.cost <= floor or not search.step(step):
            break
        if search.cost < least:
            best, least = search.copy(), search.cost
    return best


def _floor(rounds: Sequence[Tables]) -> int:
    """The cost if the meetings were spread quite evenly over all pairs."""
    tables = [table for tables in rounds for table in tables]
    pairs = comb(len({entrant for table in tables for entrant in table}), 2)
    each, more = divmod(sum(comb(len(table), 2) for table in tables), pairs)
    return _REPEAT * (pairs * comb(each, 2) + more * each)


class _Search:
    """A tabu search. A pair's second meeting costs one repeat, its third two more, and so on."""

    def __init__(
        self,
        rounds: Sequence[Tables],
        met: Meetings,
        chance: Chance,
        homes: Mapping[int, int] | None,
    ) -> None:
        self.rounds = [[list(table) for table in tables] for tables in rounds]
        self.met, self.chance, self.homes = met, chance, homes
        self.cost = 0
        self.seats: list[tuple[int, int, int]] = []  # by round, table and place
        self.rests_until: dict[tuple[int, int], int] = {}  # by round and entrant
        for number, tables in enumerate(self.rounds):
            for index, table in enumerate(tables):
                self.cost += _REPEAT * sum(met.between[a][b] for a, b in combinations(table, 2))
                met.add(table)
                if len(tables) > 1:
                    self.seats += [(number, index, place) for place in range(len(table))]

    def copy(self) -> list[Tables]:
        return [[list(table) for table in tables] for tables in self.rounds]

    def step(self, step: int) -> bool:
        """Try the best swap for someone who has a repeat. False if nobody has."""
        if (seat := self._troubled_seat()) is None:
            return False
        number, here, place = seat
        tables = self.rounds[number]
        swaps = [
            (self._change(tables, here, tables[here][place], there, other), there, other_place)
            for there, table in enumerate(tables)
            if there != here
            for other_place, other in enumerate(table)
            if self.rests_until.get((number, other), 0) <= step
        ]
        if not swaps:
            return True
        least = min(swaps)[0]
        if least >= _REPEAT / 2 and self.chance.below(_CLIMB):
            return True
        _, there, other_place = self.chance.draw([swap for swap in swaps if swap[0] == least])
        ours, theirs = tables[here], tables[there]
        for table in (ours, theirs):
            self.met.add(table, -1)
        ours[place], theirs[other_place] = theirs[other_place], ours[place]
        for table in (ours, theirs):
            self.met.add(table)
        for entrant in (ours[place], theirs[other_place]):
            self.rests_until[number, entrant] = step + _RESTING
        self.cost += least
        return True

    def _troubled_seat(self) -> tuple[int, int, int] | None:
        start = self.chance.below(len(self.seats))
        for number, index, place in self.seats[start:] + self.seats[:start]:
            table = self.rounds[number][index]
            if self.met.of(table[place], table) >= len(table):
                return number, index, place
        return None

    def _change(self, tables: Tables, here: int, one: int, there: int, other: int) -> int:
        """What it would cost for `one` and `other` to change tables."""
        met, ours, theirs = self.met, tables[here], tables[there]
        gained = met.of(one, theirs) + met.of(other, ours) - 2 * met.between[one][other]
        lost = met.of(one, ours) + met.of(other, theirs) - (len(ours) + len(theirs) - 2)
        change = _REPEAT * (gained - lost)
        if self.homes:
            change += (there - self.homes[one]) ** 2 - (here - self.homes[one]) ** 2
            change += (here - self.homes[other]) ** 2 - (there - self.homes[other]) ** 2
        return change
