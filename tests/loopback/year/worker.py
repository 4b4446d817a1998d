"""The worker, with the example game among its games."""

from longtable_pearls import ARTIST, GAME

from bot.worker.__main__ import serve
from render import ARTISTS
from rules import GAMES

GAMES[GAME.key], ARTISTS[GAME.key] = GAME, ARTIST
serve()
