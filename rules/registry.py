"""What is known of each game, by its key."""

from typing import TypeVar

T = TypeVar("T")


class Registry(dict[str, T]):
    """A game that was removed is listed nowhere, but its old matches can still look it up."""

    def __init__(self, present: dict[str, T]) -> None:
        super().__init__(present)
        self.removed: dict[str, T] = {}

    def __missing__(self, key: str) -> T:
        return self.removed[key]
