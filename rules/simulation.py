"""Whole games between computer players, with no Discord."""

from collections.abc import Iterator, Sequence

from rules.chance import Chance
from rules.computer import computer_player, greedy_player
from rules.game import Game, S, V

LEVELS = ("computer", "greedy", "random")


def play_out(game: Game[S, V], state: S, levels: Sequence[str]) -> Iterator[str]:
    """Play `state` to its end in place, with a level for each seat, yielding the moves made."""
    dice = Chance(f"random seats of {state.chance.seed}")
    while (seat := state.active) is not None:
        if levels[seat] == "random":
            moves = [dice.draw(game.choices(state)).move]
        else:
            player = greedy_player if levels[seat] == "greedy" else computer_player
            moves = player(game, game.view(state, seat))
        for move in moves:
            game.apply(state, move)
            yield move
