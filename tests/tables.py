"""Every way to set up every game, for the shared suites."""

from importlib import import_module

import pytest
from longtable_pearls import art, audit, game

from render import ARTISTS
from rules import GAMES, suite
from rules.suite import NAMES

__all__ = ["NAMES"]

EVERY_GAME = {**GAMES, game.GAME.key: game.GAME}
EVERY_ARTIST = {**ARTISTS, game.GAME.key: art.ARTIST}


class Table(suite.Table):
    """By its game's key. Equal ones share their random games."""

    def __init__(self, key, players, options=()):
        own = import_module(f"tests.rules.{key.replace('-', '_')}.audit") if key in GAMES else audit
        super().__init__(EVERY_GAME[key], own, players, dict(options))

    @property
    def key(self):
        return self.game.key

    def __eq__(self, other):
        return str(self) == str(other)

    def __hash__(self):
        return hash(str(self))


TABLES = [
    Table(key, table.players, table.options)
    for key, rules in EVERY_GAME.items()
    for table in suite.tables(rules, None)
]
each_table = pytest.mark.parametrize("table", TABLES, ids=str)
each_shipped_table = pytest.mark.parametrize(
    "table", [table for table in TABLES if table.key in GAMES], ids=str
)
each_game = pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
