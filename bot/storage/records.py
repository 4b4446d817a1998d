"""A match as it is stored. A new field needs a default, so that older matches still open."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.contract import Event, Seat

Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Seconds = Annotated[float, Meta(ge=-(2**35), le=2**35)]

FORGOTTEN = 0  # stands for a user who has asked to be forgotten


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    PAUSED = "paused"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Trouble(StrEnum):
    """Why a match's posts cannot be delivered."""

    FORBIDDEN = "forbidden"
    LOCKED = "locked"
    REJECTED = "rejected"
    CHANNEL_GONE = "channel gone"
    BOT_REMOVED = "bot removed"


class Overdue(StrEnum):
    """What happens when a turn limit runs out."""

    CALL = "call"
    SKIP = "skip"


class LeftOrder(Struct, kw_only=True):
    """A standing order that a player has left."""

    key: str
    label: str
    condition: str = ""
    moves: list[str] = []  # the ranked follow-ups, or the steps of a typed order
    left_in: int  # the turn; it acts only in later ones
    used: bool = False


class Player(Struct, kw_only=True):
    user_id: Id | None  # None for a computer
    name: Annotated[str, Meta(min_length=1, max_length=64)]
    account: str = ""  # drawn when the font has no glyphs for `name`
    substitute: bool = False  # took the seat over, and so is not rated
    departed: bool = False  # has left the server
    seen: Count = 0  # the log entry that ended their last turn
    draft: list[str] = []
    notes: str = ""
    orders: list[LeftOrder] = []
    dropped: list[str] = []  # why orders were dropped, shown until their next turn is taken


class Former(Struct):
    """Someone who once held a seat."""

    user_id: Id
    seat: Seat
    resigned: bool
    substitute: bool = False
    mark: str = ""  # in place of a forgotten id: enough to refuse them a second seat


class Stage(StrEnum):
    """How far a wait has run."""

    FRESH = "fresh"
    WARNED = "warned"
    OVERDUE = "overdue"


class Wait(Struct, kw_only=True):
    """The table's wait for one person to take one turn."""

    user_id: Id
    turn: int
    since: Seconds
    called_at: Count | None = None  # the log entry whose post called them
    told: Count = 0  # the turn notice, and then each reminder
    tell_at: Seconds | None = None
    held: bool = False  # `tell_at` was put off for quiet hours or an absence
    hushed: bool = False  # the post was silent, so they have not really been called
    stage: Stage = Stage.FRESH
    time_left: Seconds  # until the next stage, as of when the timer last stopped
    alarm_at: Seconds | None = None  # in running time; None while the timer is stopped
    away_until: Seconds = 0  # the absence that `alarm_at` allows for


class Match(Struct, kw_only=True):
    id: Annotated[str, Meta(pattern=r"^[a-z0-9]{4,16}\Z")]
    game: str
    server_id: Id | None
    channel_id: Id
    host_id: Id
    created_at: Seconds
    status: Status = Status.LOBBY
    options: dict[str, str] = {}
    shuffle_seats: bool = True
    turn_limit: Seconds | None = None
    overdue: Overdue = Overdue.CALL
    practice: bool = False
    rematch: bool = False
    rated: bool = False

    players: list[Player] = []
    formers: list[Former] = []
    moderators: list[Id] = []  # those whom the log names

    seed: str
    rewinds: list[tuple[Count, Count]] = []  # from which log entry, to which
    revision: Count = 0  # only rises; a button from an earlier one is stale
    position: Count = 0  # the last log entry
    posted: int = -1  # the last log entry that a post covers
    post_id: Id | None = None  # the latest post, or the lobby
    active: Seat | None = None
    skipped_turn: int | None = None
    wait: Wait | None = None
    trouble: Trouble | None = None
    damaged: bool = False

    @property
    def open(self) -> bool:
        return self.status not in (Status.FINISHED, Status.ABANDONED)

    @property
    def people(self) -> list[int]:
        return [player.user_id for player in self.players if player.user_id]

    @property
    def stuck(self) -> bool:
        departed = any(player.departed for player in self.players)
        return self.open and (self.trouble is not None or self.damaged or departed)

    @property
    def thinking(self) -> bool:
        """Whether the next move is a computer's to make."""
        if self.status is not Status.RUNNING or self.damaged or self.active is None:
            return False
        return self.players[self.active].user_id is None or self.skipped_turn is not None

    @property
    def awaited_id(self) -> int | None:
        """The person who can move now, if it is a person's move."""
        return self.wait.user_id if self.wait and self.status is Status.RUNNING else None

    def seat_of(self, user_id: int) -> Seat | None:
        return next((s for s, p in enumerate(self.players) if p.user_id == user_id), None)


class Hand(StrEnum):
    """Whose hand made a log entry."""

    PLAYER = "player"
    FORCED = "forced"
    ORDER = "order"
    COMPUTER = "computer"
    TABLE = "table"  # no move: the deal, or an act such as a pause


class Entry(Struct, kw_only=True, omit_defaults=True):
    """One commit: some steps of one turn, or an announcement."""

    number: Count
    at: Seconds
    by: Hand
    seat: Seat | None = None
    moves: list[str] = []
    events: list[Event] = []
    scores: tuple[int, ...] = ()  # left out by an announcement
    lucky: bool = False  # something was drawn or rolled
    back_to: Count | None = None  # for a rewind
