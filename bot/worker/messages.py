"""What passes between the bot and its worker: pickles, each behind its length."""

import copyreg
import pickle
import struct
from typing import Any

import cloudpickle

from rules import GAMES
from rules.game import AnyGame, Game

LENGTH = struct.Struct("!I")


def _game(key: str) -> AnyGame:
    return GAMES[key]


# A game is made of functions, so it travels as its key.
copyreg.pickle(Game, lambda game: (_game, (game.key,)))


def pack(message: object) -> bytes:
    try:
        body = pickle.dumps(message)
    except (pickle.PicklingError, AttributeError):
        body = cloudpickle.dumps(message)  # which is slower, but takes closures
    return LENGTH.pack(len(body)) + body


def unpack(body: bytes) -> Any:
    return pickle.loads(body)
