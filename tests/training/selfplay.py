"""Games to learn from: the judgement plays itself, by first impression and with some slips."""

from dataclasses import replace
from math import log

from rules import GAMES
from rules.chance import Chance
from rules.search.turns import Planner
from tests.training.records import Record

LEARNER = "learner"  # in place of a level
SLIPS = 0.2  # of decisions, so that the fit also sees what good play avoids
SLIP = 0.25  # of the forecast's doubt, about
MOST_SAMPLES = 4  # more games teach more than careful draws do


def self_play(deal):
    game = GAMES[deal.key]
    samples = min(MOST_SAMPLES, game.expertise.samples)
    game = replace(game, expertise=replace(game.expertise, samples=samples))
    record, state, dice = Record(deal, []), deal.start(), Chance(f"slips {deal.seed}")
    planner = Planner(game, state)
    while state.active is not None:
        moves = _by_judgement(planner, game.view(state, state.active), dice)
        planner.play(state, moves)
        record.moves += moves
    return record


def _by_judgement(planner, view, dice):
    state = planner.game.strategy.imagine(view, Chance(str(dice.below(1 << 60))))
    turns = planner.turns(state)
    if _uniform(dice) >= SLIPS:
        return turns[0].moves
    slip = SLIP * planner.forecaster.totals(state)[1]
    return max(turns[:12], key=lambda turn: turn.value - slip * log(-log(_uniform(dice)))).moves


def _uniform(dice):
    return (dice.below(10_000) + 0.5) / 10_000
