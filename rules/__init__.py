"""What is legal in each game. Knows seats, never users, Discord, SQL, pictures or the time."""

from rules.contract import IllegalMove
from rules.game import AnyGame

__all__ = ["GAMES", "IllegalMove"]

GAMES: dict[str, AnyGame] = {}
