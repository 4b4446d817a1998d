"""How a position is likely to end: each side's lead, and its chance of winning."""

from math import exp, log
from typing import Generic

from rules.arithmetic import add_up
from rules.contract import Seat
from rules.expertise import Expertise, Features, Judgement
from rules.game import Game, S, V, clone

WIN = 10  # points: how much more a win is worth than its margin
LEAST_DOUBT = 0.5
DOUBT_A_POINT = 0.2  # of the highest forecast, for a game with no fitted judgement


def expertise_of(game: Game[S, V]) -> Expertise[S]:
    own = game.strategy
    return game.expertise or Expertise(
        shortlist=own.shortlist, width=own.width, effort=own.effort, samples=own.samples
    )


def between(stages: list[float], progress: float) -> float:
    """A figure that is known at even stages of the game, read at any point of it."""
    place = progress * (len(stages) - 1)
    before = min(int(place), len(stages) - 2)
    return stages[before] + (place - before) * (stages[before + 1] - stages[before])


class Forecaster(Generic[S, V]):
    """Judges the positions of one match."""

    def __init__(self, game: Game[S, V], state: S) -> None:
        self.game, self.judgement = game, expertise_of(game).judgement
        ended = clone(state)
        ended.active = None
        self.sides = game.outcome(ended).sides
        self._side_of = {seat: number for number, side in enumerate(self.sides) for seat in side}
        self._worths: dict[float, dict[str, float]] = {}

    def value(self, state: S, seat: Seat) -> float:
        return self.outlook(state, seat)[0]

    def outlook(self, state: S, seat: Seat) -> tuple[float, list[float]]:
        """What a state is worth to a seat's side, in points, and each seat's chance of winning.

        The worth is the side's likely lead, with `WIN` added for each whole chance of a win, so
        that a safe win beats a big one and a lost game is still played well. With no rivals it is
        the side's likely total.
        """
        totals, doubt = self.totals(state)
        if len(totals) == 1:
            return totals[0], [1.0] * len(state.seats)
        if state.active is None:
            winners = self.game.outcome(state).winners
            odds = [float(side[0] in winners) for side in self.sides]
        else:
            odds = [exp((total - max(totals)) / doubt) for total in totals]
        whole = add_up(odds) or 1
        chances = [odds[self._side_of[each]] / whole for each in state.seats]
        own = totals.pop(self._side_of[seat])
        # Every rival counts, and the likelier winners count for more.
        best = max(totals)
        field = add_up([exp((total - best) / doubt) for total in totals]) / len(totals)
        return own - best - doubt * log(field) + WIN * chances[seat], chances

    def totals(self, state: S) -> tuple[list[float], float]:
        """Each side's likely final total, and how far off such forecasts are at this stage."""
        scores, doubt = self._scores(state)
        return [add_up([scores[seat] for seat in side]) for side in self.sides], doubt

    def seat_weights(self, state: S, seat: Seat) -> list[float]:
        """What one more point for each seat would add to this one's lead."""
        totals, doubt = self.totals(state)
        own = self._side_of[seat]
        rivals = {side: total for side, total in enumerate(totals) if side != own}
        odds = {side: exp((total - max(rivals.values())) / doubt) for side, total in rivals.items()}
        weights = {own: 1.0} | {side: -odds[side] / add_up(odds.values()) for side in odds}
        return [weights[self._side_of[each]] for each in state.seats]

    def accounts(self, state: S) -> tuple[list[Features], list[Features]]:
        """Each seat's features, and the points that each of those adds to its forecast."""
        if state.active is None or self.judgement is None:
            scores = zip(self._scores(state)[0], state.scores, strict=True)
            return [{} for _ in state.seats], [{"": likely - now} for likely, now in scores]
        worth = self._worth_at(self.judgement, self.judgement.progress(state)).get
        found = self.judgement.features(state)
        return found, [{name: worth(name, 0) * n for name, n in own.items()} for own in found]

    def _scores(self, state: S) -> tuple[list[float], float]:
        if state.active is None:
            return list(state.scores), LEAST_DOUBT
        if self.judgement is None:
            judged = [self.game.strategy.judge(state, seat) for seat in state.seats]
            return judged, LEAST_DOUBT + DOUBT_A_POINT * max(map(abs, judged))
        progress = self.judgement.progress(state)
        worth = self._worth_at(self.judgement, progress).get
        scores = [
            score + add_up([worth(name, 0) * amount for name, amount in features.items()])
            for score, features in zip(state.scores, self.judgement.features(state), strict=True)
        ]
        return scores, between(self.judgement.weights().doubt, progress)

    def _worth_at(self, judgement: Judgement[S], progress: float) -> dict[str, float]:
        if progress not in self._worths:
            self._worths[progress] = {
                name: between(stages, progress)
                for name, stages in judgement.weights().worth.items()
            }
        return self._worths[progress]
