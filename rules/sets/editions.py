"""A club's set as an edition: one string, `name:tables`, that holds all of it.

A state or a view names its components by their edition. So one that has a club's needs nothing
else, in another process or in another database, and no later upload can change it.
"""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import msgspec

from rules.contract import BadState, Edition
from rules.phrases import typed_form

COMPONENTS = "components"  # the key of a club's edition among a match's options
STANDARD = "standard"  # what a game's own set is called
LARGEST = 64 * 2**10  # bytes of a set's file
KEPT = 32  # editions, in a cache of what is worked out from one

_IN_A_STATE = re.compile(rb'"edition":\s*"[^"]*"')


def chosen_edition(options: Mapping[str, str], standard: int) -> Edition:
    return options.get(COMPONENTS, standard)


def name_of(edition: str) -> str:
    return edition.partition(":")[0]


def key_of(name: str) -> str:
    """A set's name in a button's id, and however it was typed."""
    return "-".join(typed_form(name).split())[:30]


def without_set(saved: bytes) -> bytes:
    """A saved state as it is stored many times over, beside one copy of its set."""
    return _IN_A_STATE.sub(b'"edition":""', saved, count=1)


def with_set(stored: bytes, options: Mapping[str, str]) -> bytes:
    if COMPONENTS not in options:
        return stored
    whole = b'"edition":' + msgspec.json.encode(options[COMPONENTS])
    return _IN_A_STATE.sub(lambda _: whole, stored, count=1)


def pack(name: str, tables: Mapping[str, Any]) -> str:
    return f"{name}:{b64encode(zlib.compress(msgspec.json.encode(tables), 9)).decode()}"


def tables_of(edition: str) -> dict[str, Any]:
    try:
        packed = b64decode(edition.partition(":")[2])
        return msgspec.json.decode(zlib.decompressobj().decompress(packed, 2 * LARGEST), type=dict)
    except (ValueError, zlib.error, msgspec.DecodeError):
        raise BadState("Its own set of components is damaged.") from None


@lru_cache(maxsize=KEPT)
def words_in(edition: Edition) -> frozenset[str]:
    """Those of a club's names, as they are typed."""
    names = _strings(tables_of(edition)) if isinstance(edition, str) else ()
    return frozenset(word for name in names for word in typed_form(name).split())


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
