"""Positions set up by hand."""

import pytest

from rules import IllegalMove
from rules.botanical import GAME
from rules.botanical.components import EDITION, components
from rules.botanical.grid import Piece, cell_named
from rules.botanical.state import Hand, Phase
from rules.suite import read

CARDS = components(EDITION).cards
JUNE = 6


def position(*placed, hand=(), paths=0, grass=0, month=JUNE, players=2, **options):
    """The first seat has drawn, in a garden of the starter grass and pieces such as `bench b50`."""
    state = GAME.setup(players, 1, options)
    for entry in placed:
        name, _, cell = entry.rpartition(" ")
        state.pieces += (Piece(name, cell_named(cell)),)
    state.hands[0] = Hand(list(hand), paths, grass, redraws=2)
    state.month, state.phase, state.owes_path = month, Phase.LAY, month == 1
    return state


def play(state, *moves):
    """Make the moves, and return what everyone is told."""
    return [str(event.text) for move in moves for event in GAME.apply(state, move)]


def moves(state):
    return [choice.move for choice in GAME.choices(state)]


def spots(state, name):
    """Where the garden has room for a card."""
    return set(state.garden.spots(CARDS[name]))


def cells(names):
    return set(map(cell_named, names.split()))


def refusal(state, move):
    before = GAME.dump(state)
    with pytest.raises(IllegalMove) as refused:
        read(GAME, state, move)
    assert GAME.dump(state) == before
    return str(refused.value)
