"""Who holds a seat, who held it before, and what its holder keeps there."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from bot.model.numbers import Count, Id, Seconds
from bot.model.votes import Motion
from rules.coaching.plans import Proviso
from rules.contract import Seat
from rules.levels import Level
from rules.text import Text, Wording, tr

Name = Annotated[str, Meta(max_length=64)]


class Person(Struct, frozen=True, tag="person"):
    id: Id
    name: Name  # empty for someone of whom release 1.0.0 kept only the id
    account: Name = ""  # drawn when the font has no glyphs for `name`


class Computer(Struct, frozen=True, tag="computer"):
    name: Name
    level: Level = Level.COMPUTER

    @property
    def title(self) -> Text:
        """Its stored name ends in its number."""
        return tr("Computer {number}", number=self.name.rpartition(" ")[2])


class Forgotten(Struct, frozen=True, tag="forgotten"):
    """A person who asked to be forgotten."""

    name: ClassVar[str] = "Someone"
    mark: str = ""  # while the match is open: enough to refuse them a second seat


Holder = Person | Computer | Forgotten


class LeftOrder(Struct, kw_only=True):
    """A standing order that a player has left."""

    key: str
    period: int | None = None
    # The game's words at the time, to explain an order that the game no longer offers.
    label: Wording
    condition: Wording = ""
    moves: list[str] = []  # the ranked follow-ups, or the steps of a typed order
    left_in: int  # the turn; it acts only in later ones
    used: bool = False
    proviso: Proviso | None = None  # for a planned turn, whose moves are exact


class Plan(Struct, kw_only=True):
    """What a player has tried in their sandbox."""

    entry: Count  # of the log: the position that it starts from
    guess: Count = 0  # which made-up secrets and luck it has
    played: list[list[str]] = []  # each run of moves up to a turn's end, a draw or a roll
    draft: list[str] = []
    stamp: Count = 0  # as a match's, for the sandbox's buttons


class Player(Struct, kw_only=True):
    holder: Holder
    substitute: bool = False  # took the seat over, and so is not rated
    unasked: bool = False  # was seated by someone else, and has not yet moved
    offered: bool = False  # a computer holds the seat only until a substitute is found
    departed: bool = False  # has left the server
    shut_out: bool = False  # may no longer view the channel
    seen: Count = 0  # the log entry that ended their last turn
    skips: Count = 0  # turns in a row that ran out of time, and that a computer played
    time_in_hand: Seconds | None = None  # their time bank; None until their first turn ends
    holiday_used: Seconds = 0
    proposed: dict[Motion, Seconds] = {}  # when they last asked in vain, in running time
    draft: list[str] = []  # the steps of each press
    notes: str = ""
    plan: Plan | None = None
    orders: list[LeftOrder] = []
    dropped: list[Wording] = []  # why orders were dropped, shown until their next turn is taken

    @property
    def name(self) -> str:
        return self.holder.name

    @property
    def user_id(self) -> int | None:
        return self.holder.id if isinstance(self.holder, Person) else None

    @property
    def is_computer(self) -> bool:
        return isinstance(self.holder, Computer)


class Former(Struct, kw_only=True):
    """An earlier holder of a seat."""

    seat: Seat
    holder: Holder
    until: Count  # the log entry that gave the seat to the next
    resigned: bool = False  # it counts as last place
    fell_silent: bool = False  # and so did not resign in person
    # As they were when they left, and will be if they return.
    skips: Count = 0
    time_in_hand: Seconds | None = None
    holiday_used: Seconds = 0
    substitute: bool = False
