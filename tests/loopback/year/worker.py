"""The worker, with the example game among its games."""

from bot.worker.__main__ import serve
from rules import GAMES
from tests.example.game import GAME

GAMES[GAME.key] = GAME
serve()
