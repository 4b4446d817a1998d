"""A saved state, compressed."""

import zlib
from contextlib import suppress
from importlib.resources import files

# Some typical states, as zlib's preset dictionary. Never edit it: stored snapshots need it.
DICTIONARY = (files("bot.storage") / "snapshots.dict").read_bytes()


def packed(state: bytes) -> bytes:
    stream = zlib.compressobj(zdict=DICTIONARY)
    return stream.compress(state) + stream.flush()


def unpacked(stored: bytes | None) -> bytes:
    stream = zlib.decompressobj(zdict=DICTIONARY)
    with suppress(zlib.error):
        state = stream.decompress(stored or b"")
        return state if stream.eof else b""
    return b""
