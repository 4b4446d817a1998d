"""Every way to set up every game, and random games played from them, for the shared suites."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

import pytest

from render import ARTISTS
from rules import GAMES
from rules.contract import BadSetup
from rules.game import clone
from rules.simulation import play_out
from tests.example import art, audit, game

EVERY_GAME = {**GAMES, game.GAME.key: game.GAME}
EVERY_ARTIST = {**ARTISTS, game.GAME.key: art.ARTIST}
NAMES = ("Asha", "Bruno", "Chen", "Dalia", "Emeka")


class Table(NamedTuple):
    key: str
    players: int
    options: tuple[tuple[str, str], ...] = ()

    def __str__(self):
        return "-".join([self.key, str(self.players), *map("=".join, self.options)])

    @property
    def game(self):
        return EVERY_GAME[self.key]

    @property
    def audit(self):
        """The game's `check_pieces` and `change_secrets`."""
        if self.game is game.GAME:
            return audit
        return import_module(f"tests.rules.{self.key.replace('-', '_')}.audit")

    @property
    def moves(self):
        """Every move that was on offer at some time in one random game."""
        return _moves(self)

    def setup(self, seed):
        return self.game.setup(self.players, seed, dict(self.options))

    def positions(self, seed=1, most=None):
        """Copies of the states of one random game, first to last, thinned to about `most`."""
        states = _random_game(self, seed)
        stride = max(1, len(states) // most) if most else 1
        return [clone(state) for state in (*states[:-1:stride], states[-1])]


@cache
def _random_game(table, seed):
    state = table.setup(seed)
    states = [clone(state)]
    for _ in play_out(table.game, state, ["random"] * table.players):
        states.append(clone(state))
        assert len(states) < 20_000, "the game does not end"
    return states


@cache
def _moves(table):
    states = table.positions(most=60)
    moves = sorted({choice.move for state in states for choice in table.game.choices(state)})
    return moves[:: 1 + len(moves) // 200]


def _tables(key):
    """Each player count, with the defaults and with each other value of each option."""
    rules = EVERY_GAME[key]
    variants = [((option.key, value),) for option in rules.options for value in option.values[1:]]
    for players in rules.player_counts:
        for options in [(), *variants]:
            try:
                rules.setup(players, 0, dict(options))
            except BadSetup:
                continue
            yield Table(key, players, options)


TABLES = [table for key in EVERY_GAME for table in _tables(key)]
each_table = pytest.mark.parametrize("table", TABLES, ids=str)
each_shipped_table = pytest.mark.parametrize(
    "table", [table for table in TABLES if table.key in GAMES], ids=str
)
each_game = pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
