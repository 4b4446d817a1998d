"""What is legal in each game. Knows seats, never users, Discord, SQL, pictures or the time."""

from rules import after_the_flood, amyitis, botanical, taj_mahal
from rules.contract import IllegalMove
from rules.game import AnyGame

__all__ = ["GAMES", "IllegalMove"]

GAMES: dict[str, AnyGame] = {
    game.key: game for game in (taj_mahal.GAME, amyitis.GAME, after_the_flood.GAME, botanical.GAME)
}
