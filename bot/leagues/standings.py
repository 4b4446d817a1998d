"""Points by place, and the order that they put a league in."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby, permutations

from bot.leagues.records import Finish, Fixture, Round
from rules.chance import Chance

WIN = Fraction(12)  # divides evenly among one to four rivals
BYE = WIN / 2  # the average at any table

TIEBREAKS = ("wins", "head to head", "rivals' points", "share of the top score", "lot")


@dataclass
class Standing:
    entrant: int
    lot: int  # the lowest is best
    withdrawn: bool
    points: Fraction = Fraction(0)
    wins: Fraction = Fraction(0)  # a shared win is a share of one
    head_to_head: int = 0  # places won less places lost, against those level on points and wins
    rivals_points: Fraction = Fraction(0)  # the average of everyone met
    score_share: Fraction = Fraction(0)  # of each table's top score, on average
    reached: tuple[int, Fraction] = (0, Fraction(0))  # the last knockout round, and its points
    rivals: list[int] = field(default_factory=list)
    shares: list[Fraction] = field(default_factory=list)

    @property
    def tiebreaks(self) -> tuple[Fraction | int, ...]:
        return self.wins, self.head_to_head, self.rivals_points, self.score_share, -self.lot


def placed(
    merits: Mapping[int, tuple[int, ...]], scores: Mapping[int, int], leavers: Sequence[int] = ()
) -> list[Finish]:
    """A table's finishes, best first. The greater merit is better, and equals share a place."""
    finishes = [
        Finish(entrant, 1 + sum(other > merit for other in merits.values()), scores.get(entrant))
        for entrant, merit in merits.items()
    ]
    finishes += [Finish(entrant, len(merits) + len(leavers), left=True) for entrant in leavers]
    return sorted(finishes, key=lambda finish: finish.place)


def points(table: Fixture) -> dict[int, Fraction]:
    """A win's points, times the share of rivals beaten. A tie is half of beating someone."""
    places = [finish.place for finish in table.finishes]
    if len(places) == 1:
        return {table.finishes[0].entrant: WIN}

    def earned(place: int) -> Fraction:
        halves = 2 * sum(other > place for other in places) + places.count(place) - 1
        return WIN * halves / (2 * (len(places) - 1))

    return {f.entrant: Fraction(0) if f.left else earned(f.place) for f in table.finishes}


def in_figures(number: Fraction) -> str:
    return f"{round(float(number), 2):g}"


def in_order(finishes: Sequence[Finish], name: Callable[[int], str]) -> str:
    """`Ann, Ben = Cy, Di (left)`."""
    places = groupby(finishes, lambda finish: finish.place)
    return ", ".join(
        " = ".join(f"{name(f.entrant)} (left)" if f.left else name(f.entrant) for f in tied)
        for _, tied in places
    )


def standings(
    entrants: int, rounds: Sequence[Round], seed: str, withdrawn: Collection[int] = ()
) -> list[Standing]:
    """Everyone, best first, after the rounds that have opened.

    Going further in a knockout or a final counts before points, and a final earns none. Those who
    withdrew come last, though their results stand for everyone whom they met.
    """
    lots = Chance(f"{seed}:lots").shuffled(range(entrants))
    rows = [Standing(entrant, lot, entrant in withdrawn) for entrant, lot in enumerate(lots)]
    counted = [table for r in rounds if r.stake != "title" for table in r.tables if table.finishes]
    for table in counted:
        _count(table, rows)
    for number, round_ in enumerate(rounds, 1):
        if round_.bye is not None:
            rows[round_.bye].points += BYE
        if round_.stake != "points":
            earned = {e: won for table in round_.tables for e, won in points(table).items()}
            for entrant in round_.entrants:
                rows[entrant].reached = number, earned.get(entrant, WIN)

    for row in rows:
        row.rivals_points = _mean([rows[rival].points for rival in row.rivals])
        row.score_share = _mean(row.shares)
    _count_head_to_head(counted, rows)
    return sorted(rows, key=lambda r: (not r.withdrawn, r.reached, r.points, r.tiebreaks))[::-1]


def tiebreak(ahead: Standing, behind: Standing) -> str | None:
    """What parts two who are otherwise level, or None if they are not."""
    if any(getattr(ahead, k) != getattr(behind, k) for k in ("withdrawn", "reached", "points")):
        return None
    pairs = zip(TIEBREAKS, ahead.tiebreaks, behind.tiebreaks, strict=True)
    return next(name for name, one, other in pairs if one != other)


def _count(table: Fixture, rows: Sequence[Standing]) -> None:
    earned = points(table)
    winners = [finish.entrant for finish in table.finishes if finish.place == 1]
    top = max(finish.score or 0 for finish in table.finishes)
    for finish in table.finishes:
        row = rows[finish.entrant]
        row.points += earned[finish.entrant]
        row.rivals += [rival for rival in earned if rival != finish.entrant]
        if finish.entrant in winners:
            row.wins += Fraction(1, len(winners))
        if top > 0:
            row.shares.append(Fraction(max(finish.score or 0, 0), top))


def _count_head_to_head(tables: Sequence[Fixture], rows: Sequence[Standing]) -> None:
    levels: dict[tuple[Fraction, Fraction], int] = defaultdict(lambda: len(levels))
    level = [levels[row.points, row.wins] for row in rows]
    for table in tables:
        for one, other in permutations(table.finishes, 2):
            if one.place < other.place and level[one.entrant] == level[other.entrant]:
                rows[one.entrant].head_to_head += 1
                rows[other.entrant].head_to_head -= 1


def _mean(values: Sequence[Fraction]) -> Fraction:
    return sum(values, Fraction(0)) / max(1, len(values))
