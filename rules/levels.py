"""The computers that people can play against."""

from enum import StrEnum

from rules.chance import fingerprint
from rules.computer import computer_player, easy_player
from rules.game import Game, S, V, clone
from rules.search.analysis import expert_player


class Level(StrEnum):
    EASY = "easy"
    COMPUTER = "computer"
    EXPERT = "expert"


def next_moves(level: Level, game: Game[S, V], view: V, luck: str) -> list[str]:
    """To the end of the turn, or to the first draw or roll. Other `luck` gives another match."""
    match level:
        case Level.EASY:
            return easy_player(game, view, luck)
        case Level.COMPUTER:
            return computer_player(game, view, luck)
        case Level.EXPERT:
            return expert_player(game, view, luck)


def whole_turn(level: Level, game: Game[S, V], start: S) -> list[str]:
    """Every move of the active seat's turn, each chosen from what it could see at the time."""
    state, luck, moves = clone(start), fingerprint(start.chance.seed), []
    while state.turn == start.turn:
        for move in next_moves(level, game, game.view(state, state.active), luck):
            game.apply(state, move)
            moves.append(move)
    return moves
