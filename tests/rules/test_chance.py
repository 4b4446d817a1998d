from collections import Counter
from dataclasses import replace
from hashlib import blake2b, sha256

from longtable_pearls.game import GAME

from rules.chance import Chance, fingerprint


def test_anyone_can_check_the_dice_by_the_documented_recipe():
    chance = Chance("abc", stream=2)
    key = sha256(b"abc").digest()
    for counter in range(5):
        digest = blake2b(f"2:{counter}".encode(), key=key, digest_size=16).digest()
        assert chance.roll() == 1 + int.from_bytes(digest, "big") % 6


def test_the_published_hash_is_not_the_streams_key():
    assert fingerprint("abc") == sha256(b"longtable:abc").hexdigest() != sha256(b"abc").hexdigest()


def test_every_order_of_three_cards_is_about_as_likely():
    chance = Chance("fair")
    counts = Counter("".join(chance.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(880 < count < 1120 for count in counts.values())  # four standard deviations


def test_a_state_saved_in_an_older_format_is_upgraded_as_it_loads():
    old = GAME.dump(state := GAME.setup(2, 1)).replace(b'"sea"', b'"ocean"')
    newer = replace(GAME, upgrades=(lambda raw: raw.update(sea=raw.pop("ocean")),))
    assert newer.load(old) == state
    assert newer.load(newer.dump(state)) == state
