"""The one source of luck: a keyed hash of a counter, the same on every Python version."""

from collections.abc import Iterable
from hashlib import blake2b, sha256
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct):
    """A stream of numbers that nobody can foretell without the seed.

    Hidden piles have no order: a card is chosen when it is drawn. So every look into the unknown
    moves `counter`, which is how the framework knows that a step cannot be taken back.
    """

    seed: str
    stream: int = 0  # a rewind starts a new stream, so it foretells nothing
    counter: int = 0

    def below(self, limit: int) -> int:
        """The next number from 0 to `limit - 1`."""
        key = sha256(self.seed.encode()).digest()
        digest = blake2b(f"{self.stream}:{self.counter}".encode(), key=key, digest_size=16).digest()
        self.counter += 1
        return int.from_bytes(digest) % limit

    def roll(self, sides: int = 6) -> int:
        return 1 + self.below(sides)

    def draw(self, pile: list[T]) -> T:
        """Remove one item from `pile` at random."""
        return pile.pop(self.below(len(pile)))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """For things laid out in the open. A hidden pile is drawn from instead."""
        pile = list(items)
        return [self.draw(pile) for _ in range(len(pile))]


def fingerprint(seed: str) -> str:
    """Published when a match opens, to prove at its end that the seed never changed."""
    # The prefix keeps this apart from the stream's key, which is the hash of the bare seed.
    return sha256(f"longtable:{seed}".encode()).hexdigest()
