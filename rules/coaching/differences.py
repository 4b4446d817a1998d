"""By how much one turn beats another, how sure that is, and why.

The forecast is a sum of features, so the gap between two turns parts into the game's themes. A
theme is told only if it was worth something and its plain count bears the sentence out.
"""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from math import fsum, hypot, inf, sqrt
from statistics import fmean, stdev
from typing import Any, Generic, NamedTuple

from msgspec import Struct, structs

from rules.computer import rng_for
from rules.contract import Seat, who
from rules.expertise import Features, Theme
from rules.game import Game, S, V, clone
from rules.search.analysis import Line
from rules.search.turns import Planner
from rules.text import Text, Value, Wording, listed, trn

GUESSES = 12  # under which both turns are judged as they end, which is cheap
PLAYED_OUT = 5  # of those guesses, where that is needed
LONGEST_WAIT = 20  # turns that are played for one line to reach the other's scoring
A_POINT = 0.5  # when rounded
WORTH_TELLING = 0.25  # points
PLAINLY_MORE = 0.25  # of a count, on average over the guesses
MOST_TOLD = 3


class Gain(Struct, frozen=True):
    sentence: Text
    own: bool  # true of the mover's side after the better turn; if not, of a rival after the worse
    after_replies: bool


class Difference(Struct, frozen=True):
    points: float  # in the mover's lead at the end; with no rivals, in the table's total
    noise: float  # its standard error over the guesses
    at_once: int  # how much more the better turn scores there and then, which may be less than none
    gains: tuple[Gain, ...]  # the weightiest first
    averaged: bool = False  # one of the turns draws or rolls, so its points are a mean

    @property
    def is_clear(self) -> bool:
        """Whether it comes to a point even if the guesses were lucky for the better turn."""
        return self.points - 2 * self.noise >= A_POINT


def difference(
    game: Game[S, V], view: V, better: Line, worse: Line, luck: str = "", care: int = 1
) -> Difference:
    """Between two lines of one analysis of this view."""
    starts = [
        game.strategy.imagine(view, rng_for(view, f"{luck} {n}")) for n in range(care * GUESSES)
    ]
    judge, lines = _Judge(game, starts), (better, worse)
    averaged = any(judge.after(starts[0], line).chance != starts[0].chance for line in lines)
    # If only one turn brings a scoring, it has not gained those points: the other has them to come.
    scoring = len({judge.period(judge.after(starts[0], line)) for line in lines}) > 1
    if scoring:
        del starts[PLAYED_OUT:]
    ended = judge.pair(*([judge.after(start, line) for start in starts] for line in lines))
    unanswered = judge.pair(*([judge.after(f.guess, ln) for f in ln.futures] for ln in lines))
    answered = judge.pair(*([future.end for future in line.futures] for line in lines))

    # The replies count for as much as they do in the search's own ranking.
    share = len(better.futures) / (len(better.futures) + judge.planner.expertise.trust)
    replies = [
        share * (late - early) for late, early in zip(answered.gaps, unanswered.gaps, strict=True)
    ]
    told = judge.level(ended, starts[0].turn)
    gains = judge.gains(told, averaged, after_replies=scoring)
    if fmean(replies) > fmean(ended.gaps) or not gains:
        gains = judge.gains(answered, averaged, after_replies=True) | gains
    weightiest = sorted(gains.values(), key=lambda pair: -pair[0])[:MOST_TOLD]
    return Difference(
        round(fmean(ended.gaps) + fmean(replies), 2),
        round(hypot(_error(ended.gaps), _error(replies)), 2),
        0 if scoring else round(told.more_points(starts[0].mover)),
        tuple(gain for _, gain in weightiest),
        averaged,
    )


class _Account(NamedTuple):
    """One position, as the judgement counted it for each seat."""

    state: Any
    amounts: list[Features]
    worths: list[Features]


class _Pair(NamedTuple):
    """Where two turns lead, under the same guesses."""

    better: list[_Account]
    worse: list[_Account]
    gaps: list[float]  # in the mover's lead, for each guess

    def turned(self) -> "_Pair":
        """As a rival sees it."""
        return _Pair(self.worse, self.better, self.gaps)

    def more(self, pattern: str, read: Callable[[_Account], Features]) -> float:
        """How much more of some features the better turn leads to, on average."""
        better, worse = (
            fmean(_total(pattern, read(each)) for each in ends)
            for ends in (self.better, self.worse)
        )
        return better - worse

    def more_points(self, seat: Seat) -> float:
        both = zip(self.better, self.worse, strict=True)
        return fmean(one.state.scores[seat] - other.state.scores[seat] for one, other in both)


class _Judge(Generic[S, V]):
    def __init__(self, game: Game[S, V], starts: Sequence[S]) -> None:
        self.planner = Planner(game, starts[0])
        judgement = self.planner.expertise.judgement
        self.themes = judgement.themes if judgement else ()
        weights = (self.planner.forecaster.seat_weights(each, each.mover) for each in starts)
        self.weights = [fmean(own) for own in zip(*weights, strict=True)]

    def after(self, start: S, line: Line) -> S:
        self.planner.play(state := clone(start), line.moves)
        return state

    def period(self, state: S) -> float:
        judgement = self.planner.expertise.judgement
        if state.active is None:
            return inf
        return judgement.period(state) if judgement else 0

    def pair(self, *ends: Sequence[Any]) -> _Pair:
        count = self.planner.forecaster.accounts
        better, worse = (
            [_Account(s, *count(s)) for s in map(self._caught_up, own, others)]
            for own, others in (ends, ends[::-1])
        )
        gaps = [self._lead(a) - self._lead(b) for a, b in zip(better, worse, strict=True)]
        return _Pair(better, worse, gaps)

    def level(self, pair: _Pair, turn: int) -> _Pair:
        """If only one turn has stopped for a draw or a roll, it is played to its end as well."""
        ends = [
            [clone(each.state) for each in own[:PLAYED_OUT]] for own in (pair.better, pair.worse)
        ]
        if (ends[0][0].turn == turn) == (ends[1][0].turn == turn):
            return pair
        for state in (*ends[0], *ends[1]):
            self.planner.finish(state, turn)
        return self.pair(*ends)

    def gains(
        self, pair: _Pair, averaged: bool, after_replies: bool
    ) -> dict[Hashable, tuple[float, Gain]]:
        """Each with its worth to the mover. A thing is told of one rival at most."""
        found: dict[Hashable, tuple[float, Gain]] = {}
        for seat, weight in enumerate(self.weights):
            for features, worth, sentence in self._claims(
                pair if weight > 0 else pair.turned(), seat, averaged
            ):
                key, worth = (weight > 0, features), worth * abs(weight)
                if worth > (found[key][0] if key in found else WORTH_TELLING):
                    found[key] = worth, Gain(sentence, weight > 0, after_replies)
        return found

    def _caught_up(self, state: S, other: S) -> S:
        """Played on by first impression, until it is past every scoring that the other is past."""
        for _ in range(LONGEST_WAIT):
            if self.period(state) >= self.period(other):
                break
            self.planner.finish(state := clone(state), state.turn)
        return state

    def _claims(self, pair: _Pair, seat: Seat, averaged: bool) -> Iterator[tuple[str, float, Text]]:
        """The features that do more for a seat after the better turn, each with a true sentence."""
        if (points := round(pair.more_points(seat))) > 0:
            yield "", points, _scores_more(seat, points, averaged)
        for theme in self.themes:
            worth = pair.more(theme.features, lambda account: account.worths[seat])
            if worth > 0 and (sentence := _true_of(theme, pair, seat)):
                yield theme.features, worth, sentence

    def _lead(self, account: _Account) -> float:
        seats = zip(self.weights, account.state.scores, account.worths, strict=True)
        return fsum(weight * (score + fsum(worths.values())) for weight, score, worths in seats)


def _scores_more(seat: Seat, points: int, averaged: bool) -> Text:
    if averaged:
        return trn(
            "On average, {player} scores {count} more point.",
            "On average, {player} scores {count} more points.",
            points,
            player=who(seat),
        )
    return trn(
        "{player} scores {count} more point.",
        "{player} scores {count} more points.",
        points,
        player=who(seat),
    )


def _true_of(theme: Theme[Any], pair: _Pair, seat: Seat) -> Text | None:
    values: dict[str, Value] = {**theme.sentence.values, "player": who(seat)}
    if isinstance(theme.proof, str):
        more = pair.more(theme.proof, lambda account: account.amounts[seat])
        if (-more if theme.fewer else more) < PLAINLY_MORE:
            return None
    else:
        surplus = Counter[Wording]()
        for one, other in zip(pair.better, pair.worse, strict=True):
            surplus.update(theme.proof(one.state, seat))
            surplus.subtract(theme.proof(other.state, seat))
        if not (things := [thing for thing, n in surplus.items() if n > len(pair.better) / 2]):
            return None
        values["things"] = listed(things)
    return structs.replace(theme.sentence, values=values)


def _total(pattern: str, features: Features) -> float:
    return fsum(amount for name, amount in features.items() if _matches(pattern, name))


@cache
def _matches(pattern: str, name: str) -> bool:
    return bool(re.fullmatch(pattern, name))


def _error(samples: Sequence[float]) -> float:
    return stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else 0
