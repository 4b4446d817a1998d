"""Games in which one seat plays as `expert`, but for one planted blunder."""

from functools import partial
from itertools import count, islice
from math import inf
from typing import NamedTuple

from rules.coaching import review
from rules.coaching.chart import scale_of
from rules.coaching.reasons import reason_for
from rules.game import clone
from rules.levels import Level, next_moves
from rules.search.turns import Planner

SEAT = 0


class Played(NamedTuple):
    before: object
    moves: list[str]
    after: object


def _flood(game, state, best):
    """Sit out the whole of the second era."""
    return ["pass", "bid nothing"] if state.era == 2 and _offers(game, state, "pass") else None


def _amyitis(game, state, best):
    """Pass for the whole of a round, in place of a turn that scores."""
    first = state.round.number >= 3 and not any(g.hired for g in state.round.groups)
    return ["pass"] if first and _offers(game, state, "pass") and _gain(game, state, best) else None


def _botanical(game, state, best):
    """In one of the last months, plant what scores far less."""
    if state.month < 10:
        return None
    turns = [list(turn.moves) for turn in Planner(game, state).turns(state)]
    worst = min((t for t in turns if len(t) > 1), key=partial(_gain, game, state), default=best)
    return worst if _gain(game, state, best) - _gain(game, state, worst) >= 4 else None


def _taj_mahal(game, state, best):
    """Withdraw with nothing for the cards on the table, when one more would take two leads."""
    view = game.view(state, SEAT)
    if not state.visit.displays[SEAT].cards or view.players[SEAT].leads or best[0] == "withdraw":
        return None
    return ["withdraw"] if len(reason_for(game, view, best).effects.wins) >= 2 else None


# Each throws away what the rules plainly give, whatever the weights of `expert` may say of it.
BLUNDERS = {
    "after-the-flood": _flood,
    "amyitis": _amyitis,
    "botanical": _botanical,
    "taj-mahal": _taj_mahal,
}


def _offers(game, state, move):
    return any(choice.move == move for choice in game.choices(state))


def _gain(game, state, moves):
    after = clone(state)
    for move in moves:
        game.apply(after, move)
    return after.scores[SEAT] - state.scores[SEAT]


def games_with_a_blunder(game, players, first_seed, more=inf):
    """The seat's moves in each game that gave occasion for it, and which of them is the blunder.

    `computer` has the other seats. A game is cut short `more` moves after the blunder.
    """
    for seed in count(first_seed):
        state, played, planted = game.setup(players, seed), [], inf
        while state.active is not None and len(played) <= planted + more:
            before, own = clone(state), state.active == SEAT
            level = Level.EXPERT if own else Level.COMPUTER
            moves = next_moves(level, game, game.view(state, state.active), str(seed))
            if own and planted == inf and (blunder := BLUNDERS[game.key](game, state, moves)):
                moves, planted = blunder, len(played)
            for move in moves:
                game.apply(state, move)
            if own:
                played.append(Played(before, moves, clone(state)))
        if planted < inf:
            yield played, planted


def moves_of(record):
    """The seat's moves in a recorded game, in runs that end with its turn, a draw or a roll."""
    played, moves, before = [], [], record.deal.start()
    for move, state in zip(record.moves, islice(record.states(), 1, None), strict=True):
        moves.append(move)
        if (state.turn, state.chance.counter) != (before.turn, before.chance.counter):
            after = clone(state)
            if before.active == SEAT:
                played.append(Played(before, moves, after))
            moves, before = [], after
    return played


def turning_points(game, played, luck=""):
    """Each of the seat's moves follows a step for the position that it began from."""
    scale, quick_looks = scale_of(game, played[0].before), {}
    for number, (before, moves, after) in enumerate(played):
        quick_looks[2 * number] = review.quick_look(game, None, [], before, judged=False)
        quick_looks[2 * number + 1] = review.quick_look(
            game, before, moves, after, judged=True, luck=luck
        )
    candidates = review.candidates(scale, quick_looks)
    close_looks = {n: review.close_look(game, *played[n // 2][:2], luck) for n in candidates}
    points = review.turning_points(
        review.chart(scale, quick_looks, close_looks), quick_looks, close_looks
    )
    return [number // 2 for number in points]
