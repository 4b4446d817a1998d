"""What is legal in each game. Knows seats, never users, Discord, SQL, pictures or the time."""

from rules import after_the_flood, amyitis, botanical, taj_mahal
from rules.contract import IllegalMove
from rules.game import AnyGame
from rules.registry import Registry

__all__ = ["GAMES", "IllegalMove"]

_OURS = taj_mahal.GAME, amyitis.GAME, after_the_flood.GAME, botanical.GAME

GAMES = Registry[AnyGame]({game.key: game for game in _OURS})
