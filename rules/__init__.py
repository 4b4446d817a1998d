"""What is legal in each game. Knows seats, never users, Discord, SQL, pictures or the time."""

from rules import amyitis, botanical
from rules.contract import IllegalMove
from rules.game import AnyGame

__all__ = ["GAMES", "IllegalMove"]

GAMES: dict[str, AnyGame] = {game.key: game for game in (amyitis.GAME, botanical.GAME)}
