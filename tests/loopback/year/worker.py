"""The worker, with the example game among its games."""

from longtable_pearls.game import GAME

from bot.worker.__main__ import serve
from rules import GAMES

GAMES[GAME.key] = GAME
serve()
