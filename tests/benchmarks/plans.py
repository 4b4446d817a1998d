"""How many waits a planned order saves, counted over games that the computer plays in every seat.

Whenever a player has been asked in person, they plan their next turn before leaving: `easy` plays
the rivals in the sandbox, as its Skip button does, and the computer plays the turn that follows.
Each kind of order is tried against the same games, which go on as if the player had been asked.
"""

from collections import Counter
from itertools import groupby

from rules import GAMES
from rules.coaching import plans
from rules.coaching.plans import Proviso
from rules.game import clone
from rules.levels import Level, whole_turn
from rules.simulation import play_out
from tests.benchmarks.report import report
from tests.benchmarks.waits import GAMES_COUNTED, PLAYERS

KINDS = ("as planned", "still scores", "still legal")


def turns(game, seed):
    """Each turn with a choice in it: the state at that choice, its moves, and the state after."""
    state = game.setup(PLAYERS, seed)
    steps, before = [], clone(state)
    for move in play_out(game, state, ["computer"] * PLAYERS):
        steps.append((before, move, before := clone(state)))
    for _, turn in groupby(steps, lambda step: step[0].turn):
        turn = list(turn)
        while turn and game.forced(turn[0][0]):
            del turn[0]
        if turn:
            yield turn[0][0], [move for _, move, _ in turn], turn[-1][2]


def plan(game, view):
    """A whole turn, and its proviso for each kind of order that the sandbox would offer."""
    state = plans.made_up(game, view)
    while state.active is not None:
        if forced := game.forced(state):
            game.take(state, forced)
        elif state.active != view.seat:
            for move in whole_turn(Level.EASY, game, state):
                game.apply(state, move)
        else:
            then = game.view(state, view.seat)
            sure = plans.sure_part(game, then, whole_turn(Level.COMPUTER, game, state))
            provisos = {
                "as planned": Proviso(position=plans.digest(then)),
                "still legal": Proviso(),
            }
            if sure.points > 0:
                provisos["still scores"] = Proviso(points=sure.points)
            return sure.moves, provisos
    return [], {}


def finishes(game, start, moves):
    """Whether these moves, with the real luck, leave nothing to ask in this turn."""
    state = clone(start)
    for move in moves:
        if state.turn != start.turn or all(c.move != move for c in game.choices(state)):
            break
        game.apply(state, move)
    while state.turn == start.turn and (forced := game.forced(state)):
        game.take(state, forced)
    return state.turn != start.turn


def count(game, seed, tally):
    left = {kind: {} for kind in KINDS}  # by seat
    last_asked = dict.fromkeys(["unplanned", *KINDS])
    for before, chosen, after in turns(game, seed):
        seat = before.active
        tally["unplanned"] += last_asked["unplanned"] != seat
        last_asked["unplanned"], planned = seat, None
        for kind in KINDS:
            moves, proviso = left[kind].pop(seat, ([], None))
            holds = proviso and not plans.unmet(game, game.view(before, seat), moves, proviso)
            if holds and finishes(game, before, moves):
                tally[kind, "played"] += 1
                tally[kind, "chosen"] += sorted(moves) == sorted(chosen)
                continue
            tally[kind] += last_asked[kind] != seat
            last_asked[kind] = seat
            if after.active not in (None, seat):
                moves, provisos = planned = planned or plan(game, game.view(after, seat))
                left[kind][seat] = moves, provisos.get(kind)


def main():
    for game in GAMES.values():
        tally = Counter()
        for seed in range(GAMES_COUNTED):
            count(game, seed, tally)
        for kind in KINDS:
            same = tally[kind, "chosen"] / max(1, tally[kind, "played"])
            report(
                f"{game.title}: waits saved by plans, {kind}",
                100 * (1 - tally[kind] / tally["unplanned"]),
                "%",
                note=f"of {tally['unplanned'] / GAMES_COUNTED:.0f}; "
                f"{same:.0%} of {tally[kind, 'played']} were the turn that would have been chosen",
            )


if __name__ == "__main__":
    main()
