"""An entry of a match's log."""

from enum import StrEnum

from msgspec import Struct

from bot.model.numbers import Count, Seconds
from rules.contract import Event, Seat


class MadeBy(StrEnum):
    PLAYER = "player"
    FORCED = "forced"
    ORDER = "order"
    COMPUTER = "computer"
    TABLE = "table"  # no move: the deal, or an act such as a pause


BY_A_PERSON = (MadeBy.PLAYER, MadeBy.ORDER)


class Entry(Struct, kw_only=True, omit_defaults=True):
    """One commit: some steps of one turn, or an announcement."""

    number: Count
    at: Seconds
    by: MadeBy
    seat: Seat | None = None
    turn: Count | None = None  # as the game counts them. Releases up to 1.1.0 did not note it
    moves: list[str] = []
    events: list[Event] = []
    scores: tuple[int, ...] = ()  # left out by an announcement
    lucky: bool = False  # something was drawn or rolled
    back_to: Count | None = None  # for a rewind
    time_left: tuple[Seat, Seconds] | None = None  # if it ended a turn: its bank, before the gain
