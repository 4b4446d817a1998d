"""How often a match stops for a person, counted over games that the computer plays in every seat.

A wait is a question that has to be put to someone other than the last person asked. The same
games are counted three ways, so an order is credited only where the computer's answer is one that
a routine order gives, or a plain pass or withdrawal that could have been left in advance.
"""

from statistics import fmean

from rules import GAMES
from rules.game import clone
from rules.simulation import play_out
from tests.benchmarks.report import report

GAMES_COUNTED = 20
PLAYERS = 3
LEAST_SAVING = {"amyitis": 25}


def waits(game, seed):
    """If every decision were asked; with forced steps taken; with orders too."""
    state = game.setup(PLAYERS, seed)
    before, counts, last_asked = clone(state), [0, 0, 0], [None] * 3
    standing = set()  # each seat's routine answers
    for move in play_out(game, state, ["computer"] * PLAYERS):
        seat, forced = before.active, game.forced(before)
        ordered = not forced and _by_order(game, before, move, standing)
        for way, asked in enumerate([True, not forced, not (forced or ordered)]):
            if asked and last_asked[way] != seat:
                counts[way] += 1
                last_asked[way] = seat
        before = clone(state)
    return counts


def _by_order(game, state, move, standing):
    """A player leaves a routine order after first answering its question in person."""
    legal = {choice.move for choice in game.choices(state)}
    for order in game.orders(game.view(state, state.active)):
        if next((wanted for wanted in order.moves if wanted in legal), None) != move:
            continue
        if not order.routine or (state.active, order.key) in standing:
            return True
        rivals = game.orders(game.view(state, state.active))
        standing -= {(state.active, other.key) for other in rivals if legal & set(other.moves)}
        standing.add((state.active, order.key))
    return False


def main():
    for game in GAMES.values():
        counted = [waits(game, seed) for seed in range(GAMES_COUNTED)]
        asked, forced, ordered = map(fmean, zip(*counted, strict=True))
        report(
            f"{game.title}: waits saved",
            100 * (1 - ordered / asked),
            "%",
            at_least=LEAST_SAVING.get(game.key),
            note=f"all asked {asked:.0f}, forced steps taken {forced:.0f}, orders {ordered:.0f}",
        )


if __name__ == "__main__":
    main()
