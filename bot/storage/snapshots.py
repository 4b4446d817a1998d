"""A saved state, compressed."""

import zlib
from contextlib import suppress
from importlib.resources import files

# Some typical states, as zlib's preset dictionary. Never edit it: stored snapshots need it.
DICTIONARY = (files("bot.storage") / "snapshots.dict").read_bytes()


def packed(state: bytes, own: bytes | None = None) -> bytes:
    """`own` is a packed state that is added to the dictionary, for one match."""
    stream = zlib.compressobj(zdict=_dictionary(own))
    return stream.compress(state) + stream.flush()


def unpacked(stored: bytes | None, own: bytes | None = None) -> bytes:
    stream = zlib.decompressobj(zdict=_dictionary(own))
    with suppress(zlib.error):
        state = stream.decompress(stored or b"")
        return state if stream.eof else b""
    return b""


def _dictionary(own: bytes | None) -> bytes:
    return DICTIONARY + unpacked(own) if own else DICTIONARY
