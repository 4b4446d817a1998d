"""Whole games between computer players, with no Discord."""

from collections.abc import Iterator, Sequence

from rules.chance import Chance, fingerprint
from rules.computer import greedy_player
from rules.game import Game, S, V
from rules.levels import Level, next_moves

LEVELS = (*map(str, Level), "greedy", "random")


def play_out(game: Game[S, V], state: S, levels: Sequence[str]) -> Iterator[str]:
    """Play `state` to its end in place, with a level for each seat, yielding the moves made."""
    dice = Chance(f"random seats of {state.chance.seed}")
    luck = fingerprint(state.chance.seed)
    while (seat := state.active) is not None:
        if levels[seat] == "random":
            moves = [dice.draw(game.choices(state)).move]
        elif levels[seat] == "greedy":
            moves = greedy_player(game, game.view(state, seat))
        else:
            moves = next_moves(Level(levels[seat]), game, game.view(state, seat), luck)
        for move in moves:
            game.apply(state, move)
            yield move
