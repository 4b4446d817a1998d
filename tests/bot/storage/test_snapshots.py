"""How a saved state is compressed."""

import zlib
from hashlib import sha256

from bot.storage import snapshots


def test_the_dictionary_is_the_one_that_stored_snapshots_need():
    assert sha256(snapshots.DICTIONARY).hexdigest()[:16] == "6fa747cd5858650b"


def test_a_snapshot_made_without_the_dictionary_opens_unless_it_is_cut_short():
    packed = zlib.compress(state := b'{"game":"pearls"}')
    assert snapshots.unpacked(packed) == state
    assert snapshots.unpacked(packed[:-2]) == snapshots.unpacked(None) == b""
