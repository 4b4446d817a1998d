"""Points by place, and the order that they put a league in."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from itertools import groupby, permutations

from bot.leagues.records import Finish, Fixture, Round
from rules.chance import Chance
from rules.text import Text, Wording, layout, listed, ordinal, series, tr

WIN = Fraction(12)  # divides evenly among one to four rivals
BYE = WIN / 2  # the average at any table


class Reason(Enum):
    """What can put one entrant above another, the weightiest first."""

    WITHDRAWAL = auto()
    PROGRESS = auto()  # in a knockout or a final
    POINTS = auto()
    WINS = auto()
    HEAD_TO_HEAD = auto()
    RIVALS_POINTS = auto()
    SCORE_SHARE = auto()
    LOT = auto()

    @property
    def is_tiebreak(self) -> bool:
        return self.value > Reason.POINTS.value


@dataclass
class Standing:
    entrant: int
    lot: int  # the lowest is best
    withdrawn: bool
    points: Fraction = Fraction(0)
    wins: Fraction = Fraction(0)  # a shared win is a share of one
    # Places won less places lost: against those tied on points and wins, then those still tied.
    head_to_head: list[int] = field(default_factory=list)
    rivals_points: Fraction = Fraction(0)  # the average of everyone met
    score_share: Fraction = Fraction(0)  # of each table's top score, on average
    reached: tuple[int, Fraction] = (0, Fraction(0))  # the last knockout round, and its points
    rivals: list[int] = field(default_factory=list)
    shares: list[Fraction] = field(default_factory=list)

    @property
    def merit(self) -> tuple[object, ...]:
        """A value for each `Reason`. The greater is better."""
        tiebreaks = self.wins, self.head_to_head, self.rivals_points, self.score_share, -self.lot
        return not self.withdrawn, self.reached, self.points, *tiebreaks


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


def totals(rounds: Sequence[Round]) -> dict[int, Fraction]:
    """Each entrant's points, which are 0 for anyone else. A final earns none."""
    total: dict[int, Fraction] = defaultdict(Fraction)
    for round_ in rounds:
        for entrant in round_.byes:
            total[entrant] += BYE
        for table in round_.tables if round_.stake != "title" else []:
            for entrant, earned in points(table).items():
                total[entrant] += earned
    return total


def in_figures(number: Fraction) -> int | float:
    return int(number) if number.denominator == 1 else round(float(number), 2)


def in_order(finishes: Sequence[Finish], name: Callable[[int], Wording]) -> Text:
    """`1st Ann, 2nd Ben and Cy, Di (left)`."""
    stayed = groupby((each for each in finishes if not each.left), lambda finish: finish.place)
    places = [
        layout("{place} {who}", place=ordinal(place), who=listed(name(f.entrant) for f in tied))
        for place, tied in stayed
    ]
    leavers = [tr("{player} (left)", player=name(each.entrant)) for each in finishes if each.left]
    return series([*places, *leavers])


def standings(
    entrants: int,
    rounds: Sequence[Round],
    seed: str,
    withdrawn: Collection[int] = (),
    late: int = 0,
    recount: bool = True,
) -> list[Standing]:
    """Everyone, best first, after the rounds that have opened.

    Going further in a knockout or a final counts before points. Those who withdrew come last,
    though their results stand for everyone whom they met. The last `late` entrants came after the
    lots were drawn, and have the worst.
    """
    early, total = entrants - late, totals(rounds)
    lots = [*Chance(f"{seed}:lots").shuffled(range(early)), *range(early, entrants)]
    rows = [Standing(e, lot, e in withdrawn, total[e]) for e, lot in enumerate(lots)]
    counted = [table for r in rounds if r.stake != "title" for table in r.tables if table.finishes]
    for table in counted:
        _count(table, rows)
    for number, round_ in enumerate(rounds, 1):
        if round_.stake != "points":
            earned = {e: won for table in round_.tables for e, won in points(table).items()}
            earned |= {e: Fraction(0) for t in round_.tables if t.voided for e in t.entrants}
            for entrant in round_.entrants:
                rows[entrant].reached = number, earned.get(entrant, WIN)

    for row in rows:
        row.rivals_points = _mean([rows[rival].points for rival in row.rivals])
        row.score_share = _mean(row.shares)
    while _count_head_to_head(counted, rows) and recount:
        pass
    return sorted(rows, key=lambda row: row.merit, reverse=True)


def reason(ahead: Standing, behind: Standing) -> Reason:
    pairs = zip(Reason, ahead.merit, behind.merit, strict=True)
    return next(name for name, one, other in pairs if one != other)


def _count(table: Fixture, rows: Sequence[Standing]) -> None:
    winners = [finish.entrant for finish in table.finishes if finish.place == 1]
    top = max(finish.score or 0 for finish in table.finishes)
    for finish in table.finishes:
        row = rows[finish.entrant]
        row.rivals += [each.entrant for each in table.finishes if each != finish]
        if finish.entrant in winners:
            row.wins += Fraction(1, len(winners))
        if top > 0:
            row.shares.append(Fraction(max(finish.score or 0, 0), top))


def _count_head_to_head(tables: Sequence[Fixture], rows: Sequence[Standing]) -> bool:
    """Among those who are tied so far. Returns whether that broke any tie."""
    numbers: dict[tuple[object, ...], int] = defaultdict(lambda: len(numbers))
    tie = [numbers[row.points, row.wins, *row.head_to_head] for row in rows]
    balance = [0] * len(rows)
    for table in tables:
        for one, other in permutations(table.finishes, 2):
            if one.place < other.place and tie[one.entrant] == tie[other.entrant]:
                balance[one.entrant] += 1
                balance[other.entrant] -= 1
    for row in rows:
        row.head_to_head.append(balance[row.entrant])
    return any(balance)


def _mean(values: Sequence[Fraction]) -> Fraction:
    return sum(values, Fraction(0)) / max(1, len(values))
