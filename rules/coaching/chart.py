"""How a match stood after each move, and how much of each change was choice and how much luck."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import pairwise
from math import exp, fsum
from typing import NamedTuple

from msgspec import Struct, structs

from rules.contract import Seat
from rules.expertise import Calibration
from rules.game import Game, S, V
from rules.search.forecast import Forecaster, between


class Measure(StrEnum):
    CHANCES = "chances"  # each seat's, in percent
    TOTAL = "total"  # the likely final total of a table with no rivals
    SCORES = "scores"  # where no forecast has been found true


class Outlook(Struct, frozen=True, array_like=True):
    scores: tuple[int, ...]
    totals: tuple[float, ...]  # each side's, as they are likely to end
    doubt: float
    winners: tuple[Seat, ...] = ()  # once it is over

    def plus(self, points: Sequence[float]) -> "Outlook":
        totals = tuple(total + more for total, more in zip(self.totals, points, strict=True))
        return Outlook(self.scores, totals, self.doubt)


class Scale(Struct, frozen=True):
    """What the chart of one match shows."""

    measure: Measure
    sides: tuple[tuple[Seat, ...], ...]

    def read(self, outlook: Outlook) -> tuple[float, ...]:
        """The height of each line."""
        if self.measure is Measure.SCORES:
            return outlook.scores
        if self.measure is Measure.TOTAL:
            return outlook.totals
        odds = [exp((total - max(outlook.totals)) / outlook.doubt) for total in outlook.totals]
        if outlook.winners:
            odds = [float(side[0] in outlook.winners) for side in self.sides]
        return tuple(100 * odds[self.side_of(seat)] / fsum(odds) for seat in self.seats)

    def height(self, outlook: Outlook, seat: Seat) -> float:
        """A seat's chance, or where the chart has none, its side's likely lead or total."""
        if self.measure is Measure.CHANCES:
            return self.read(outlook)[seat]
        return self.lead(outlook.totals, seat)

    def lead(self, points: Sequence[float], seat: Seat) -> float:
        rivals = [each for side, each in enumerate(points) if side != self.side_of(seat)]
        return points[self.side_of(seat)] - fsum(rivals) / max(1, len(rivals))

    def given_back(self, outlook: Outlook, seat: Seat, points: float) -> Outlook:
        return outlook.plus([points * (seat in side) for side in self.sides])

    def side_of(self, seat: Seat) -> int:
        return next(number for number, side in enumerate(self.sides) if seat in side)

    @property
    def seats(self) -> range:
        return range(sum(map(len, self.sides)))


class Step(NamedTuple):
    """Where some moves led."""

    outlook: Outlook
    luck: Sequence[float] = ()  # what a draw or a roll among them added to each side's total
    mover: Seat = 0
    loss: float = 0  # if they were a mistake

    @property
    def before_luck(self) -> Outlook:
        return self.outlook.plus([-points for points in self.luck]) if self.luck else self.outlook


class Swing(NamedTuple):
    """A change in one seat's `Scale.height`."""

    moment: int  # at which it starts
    seat: Seat
    before: float
    after: float

    @property
    def fall(self) -> float:
        return self.before - self.after


class Chart(NamedTuple):
    moments: list[tuple[float, ...]]
    mistakes: dict[int, Swing]  # by the number of the step, as is the luck
    luck: dict[int, Swing]  # of the seat that it helped or hurt most


def table_name(sides: Sequence[Sequence[Seat]]) -> str:
    return "v".join(str(len(side)) for side in sides)


def scale_of(game: Game[S, V], state: S) -> Scale:
    forecaster = Forecaster(game, state)
    known, table = _calibration(forecaster), table_name(forecaster.sides)
    if table in known.doubt:
        return Scale(Measure.CHANCES, forecaster.sides)
    return Scale(Measure.TOTAL if table in known.shortfall else Measure.SCORES, forecaster.sides)


def outlook_of(game: Game[S, V], state: S) -> Outlook:
    """It knows every hand."""
    forecaster = Forecaster(game, state)
    totals, doubt = forecaster.totals(state)
    if state.active is None:
        return Outlook(state.scores, tuple(totals), doubt, game.outcome(state).winners)
    known, table = _calibration(forecaster), table_name(forecaster.sides)
    progress = forecaster.judgement.progress(state) if forecaster.judgement else 0
    if table in known.doubt:
        doubt = between(known.doubt[table], progress)
    if table in known.shortfall:
        totals[0] += between(known.shortfall[table], progress)
    return Outlook(state.scores, tuple(round(total, 2) for total in totals), round(doubt, 2))


def chart_of(scale: Scale, steps: Mapping[int, Step]) -> Chart:
    """The first step is the deal.

    A position is as good as its best move. So the moment before a mistake stands where the better
    turn would have led, and the line falls by just what was lost. Luck has a moment of its own.
    """
    steps, ordered = dict(steps), sorted(steps)
    for earlier, number in reversed(list(pairwise(ordered))):
        if (step := steps[number]).loss:
            best = scale.given_back(step.before_luck, step.mover, step.loss)
            best = structs.replace(best, scores=steps[earlier].outlook.scores)
            steps[earlier] = steps[earlier]._replace(outlook=best)

    course, chart = list[Outlook](), Chart([], {}, {})

    def swing(seat: Seat) -> Swing:
        before, after = (scale.height(each, seat) for each in course[-2:])
        return Swing(len(course) - 2, seat, before, after)

    for number in ordered:
        course.append((step := steps[number]).before_luck)
        if step.loss and len(course) > 1:
            chart.mistakes[number] = swing(step.mover)
        if step.luck:
            course.append(step.outlook)
            swings = [swing(seat) for seat in sorted(scale.seats, key=lambda s: s != step.mover)]
            chart.luck[number] = max(swings, key=lambda each: round(abs(each.fall), 3))
    chart.moments.extend(map(scale.read, course))
    return chart


def _calibration(forecaster: Forecaster[S, V]) -> Calibration:
    return forecaster.judgement.calibration() if forecaster.judgement else Calibration()
