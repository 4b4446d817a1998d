"""The places that a moderator gives to the players of a match."""

from collections.abc import Sequence
from typing import TypeVar

from bot.model.refusals import Refusal
from rules.text import tr

T = TypeVar("T")

# A number for each player. The lower is better, and equal numbers tie.
Places = Sequence[int]
LEFT = 0  # in place of a number: they count as having left

CHANGED = tr("The players at that table have changed. Choose the places again.")
SAME_RESULT = tr("That is the result already, so nothing was changed.")


def assigned(players: Sequence[T], places: Places) -> dict[T, int]:
    if not players or len(places) != len(players):
        raise Refusal(CHANGED)
    return dict(zip(players, places, strict=True))
