"""`computer` is what the other levels are measured against, so its play never changes unnoticed.

Each entry is a digest of every move of one game for each player count. After a change that is
meant, run `python -m tests.rules.test_yardstick`, copy that game's line here, and measure its
figures again.
"""

from hashlib import sha256

import pytest

from rules import GAMES
from rules.simulation import play_out

SEED = 19
RECORDED = {
    "taj-mahal": "1002 moves, 94dbd5860ca77232",
    "amyitis": "902 moves, 668740450638482b",
    "after-the-flood": "835 moves, 230ad42af060cac5",
    "botanical": "637 moves, 7d070fda67972a00",
}


def first_edition(game, players):
    """Its guesses are seeded by its view, and the edition is part of that."""
    state = game.setup(players, SEED)
    state.edition = 1
    return state


def digest(game):
    moves = [
        move
        for players in game.player_counts
        for move in play_out(game, first_edition(game, players), ["computer"] * players)
    ]
    return f"{len(moves)} moves, {sha256(', '.join(moves).encode()).hexdigest()[:16]}"


@pytest.mark.parametrize("key", RECORDED)
def test_the_computer_makes_the_moves_that_were_recorded(key):
    assert digest(GAMES[key]) == RECORDED[key]


if __name__ == "__main__":
    for key, game in GAMES.items():
        print(f'    "{key}": "{digest(game)}",')
