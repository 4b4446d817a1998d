"""The search for a Swiss round's best tables. It is exact for a small field, and for pairs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import lcm

from bot.leagues.pairing.designs import Tables
from bot.leagues.pairing.mixing import Meetings

EXACT = 12  # people, whose every seating is tried
_REACH = 40  # places apart that a pair can be: twice as many as anyone has met
_MOST_PASSES = 3


class Costs:
    """What a table costs: its repeats, then its spread of points, then its spread of ranks.

    A spread is the sum of squares about the table's mean, so tables of any size compare.
    """

    def __init__(
        self,
        ranked: Sequence[int],
        points: Mapping[int, Fraction],
        met: Meetings,
        sizes: Iterable[int],
    ) -> None:
        self.rank = {entrant: place for place, entrant in enumerate(ranked)}
        self._scale = lcm(*sizes)
        unit = lcm(*(points[entrant].denominator for entrant in ranked))
        whole = {entrant: int(points[entrant] * unit) for entrant in ranked}
        # Each weight is more than all that it outranks can come to, over a whole round.
        a_point = self._scale * len(ranked) ** 3
        self._a_repeat = a_point * self._scale * len(ranked) * (max(whole.values()) + 1) ** 2
        self._met = met.between
        self._apart = {
            one: {
                other: a_point * (whole[one] - whole[other]) ** 2 + (place - other_place) ** 2
                for other, other_place in self.rank.items()
            }
            for one, place in self.rank.items()
        }

    def of(self, table: Sequence[int]) -> int:
        repeats = apart = 0
        for one, other in combinations(table, 2):
            repeats += self._met[one][other]
            apart += self._apart[one][other]
        return self._a_repeat * repeats + apart * (self._scale // len(table))

    def share(self, entrant: int, others: Sequence[int]) -> int:
        """What one person adds to a table, with these others."""
        repeats = sum(map(self._met[entrant].__getitem__, others))
        apart = sum(map(self._apart[entrant].__getitem__, others))
        return self._a_repeat * repeats + apart * (self._scale // (len(others) + 1))

    def in_order(self, tables: Tables) -> Tables:
        """The leaders' table first."""
        ranked = [sorted(table, key=self.rank.__getitem__) for table in tables]
        return sorted(ranked, key=lambda table: sum(map(self.rank.__getitem__, table)) / len(table))


def matched(people: Iterable[int], costs: Costs) -> Tables:
    """The cheapest pairs, by a maximum-weight matching."""
    if not (ranked := sorted(people, key=costs.rank.__getitem__)):
        return []
    import networkx

    graph = networkx.Graph()
    for place, one in enumerate(ranked, 1):
        for other in ranked[place : place + _REACH]:
            graph.add_edge(one, other, weight=-costs.of((one, other)))
    return [list(pair) for pair in networkx.max_weight_matching(graph, maxcardinality=True)]


def improved(tables: Tables, costs: Costs) -> Tables:
    """Swap people between any two tables, and seat each run of neighbouring tables anew."""
    tables, tried = costs.in_order(tables), set()
    for _ in range(_MOST_PASSES):
        before = tables
        tables = costs.in_order(_swapped(tables, costs))
        for run in _runs(tables):
            if frozenset(map(frozenset, tables[run])) not in tried:
                tables[run] = costs.in_order(_cheapest(tables[run], costs))
                tried.add(frozenset(map(frozenset, tables[run])))
        if tables == before:
            break
    return tables


def _swapped(tables: Tables, costs: Costs) -> Tables:
    tables = [list(table) for table in tables]
    for ours, theirs in combinations(tables, 2):
        for _ in ours:
            one = ours.pop(0)
            for _ in theirs:
                other = theirs.pop(0)
                now = costs.share(one, ours) + costs.share(other, theirs)
                if costs.share(other, ours) + costs.share(one, theirs) < now:
                    one, other = other, one
                theirs.append(other)
            ours.append(one)
    return tables


def _runs(tables: Tables) -> Iterator[slice]:
    """From each table on, as many as can be searched whole."""
    for start in range(len(tables)):
        end = start + 1
        while end < len(tables) and sum(map(len, tables[start : end + 1])) <= EXACT:
            end += 1
        yield slice(start, end)
        if end == len(tables):
            return


def _cheapest(tables: Tables, costs: Costs) -> Tables:
    """The best way to seat the same people at tables of the same sizes."""
    cost_of, bound = cache(costs.of), sum(map(costs.of, tables))

    @cache
    def best(people: tuple[int, ...], sizes: tuple[int, ...]) -> tuple[int, Tables]:
        if len(sizes) == 1:
            return cost_of(people), [list(people)]
        found = bound, tables  # nothing dearer is of any use
        for size in dict.fromkeys(sizes):
            others = list(sizes)
            others.remove(size)
            for company in combinations(people[1:], size - 1):
                table = (people[0], *company)
                if cost_of(table) < found[0]:
                    cost, rest = best(tuple(e for e in people if e not in table), tuple(others))
                    if cost + cost_of(table) < found[0]:
                        found = cost + cost_of(table), [list(table), *rest]
        return found

    return best(tuple(e for table in tables for e in table), tuple(sorted(map(len, tables))))[1]
