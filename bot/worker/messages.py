"""What passes between the bot and its worker: pickles, each behind its length."""

import io
import pickle
import struct
from typing import Any

from rules import GAMES
from rules.game import AnyGame, Game

LENGTH = struct.Struct("!I")


class _Packer(pickle.Pickler):
    def persistent_id(self, value: object) -> str | None:
        return value.key if isinstance(value, Game) else None


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, key: str) -> AnyGame:
        return GAMES[key]


def pack(message: object) -> bytes:
    """A game is made of functions, so it travels as its key."""
    _Packer(body := io.BytesIO()).dump(message)
    return LENGTH.pack(body.tell()) + body.getvalue()


def unpack(body: bytes) -> Any:
    return _Unpacker(io.BytesIO(body)).load()
