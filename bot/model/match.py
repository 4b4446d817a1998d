"""A match as it is stored."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.model.allowances import PRACTICE, REGULAR, Allowances
from bot.model.numbers import Count, Id, Seconds
from bot.model.results import Placing
from bot.model.seats import Former, Holder, Person, Player
from bot.model.votes import Proposal
from bot.model.waits import LivePost, Stage, TimeBank, Timer, Wait, WaitRef
from rules.contract import Result, Seat
from rules.levels import Level

LONGEST_NAME = 50


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    PAUSED = "paused"
    FINISHED = "finished"
    ABANDONED = "abandoned"


UNDER_WAY = (Status.RUNNING, Status.PAUSED)
OPEN = (Status.LOBBY, *UNDER_WAY)


class Trouble(StrEnum):
    """Why a match's posts cannot be delivered."""

    HIDDEN = "hidden"  # the bot cannot view the channel
    FORBIDDEN = "forbidden"
    LOCKED = "locked"
    TOO_MANY_THREADS = "too many threads"
    AUTOMOD = "automod"
    REJECTED = "rejected"  # for any other reason
    CHANNEL_GONE = "channel gone"
    BOT_REMOVED = "bot removed"


class Overdue(StrEnum):
    """What happens when a turn limit runs out."""

    CALL = "call"
    SKIP = "skip"


class Ruling(StrEnum):
    """What a moderator made of a match's result."""

    SETTLED = "settled"  # by the scores so far
    CORRECTED = "corrected"
    VOIDED = "voided"


class Match(Struct, kw_only=True):
    id: Annotated[str, Meta(pattern=r"^[a-z0-9]{4,16}\Z")]
    game: str
    server_id: Id | None
    channel_id: Id
    parent_id: Id | None = None  # of its thread, where that is known
    in_forum: bool = False
    host: Person | None  # None once they are forgotten
    host_moderates: bool = False
    created_at: Seconds
    saved_at: Seconds = 0  # if that is still to come, the system clock was wrong
    status: Status = Status.LOBBY
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    private: bool = False  # listed only to its players and the moderators
    size: Count | None = None  # the seats to fill, at which a lobby starts by itself
    least_finished: Count = 0  # the percentage of their matches that a joiner must have finished
    options: dict[str, str] = {}  # the game's own, and a copy of any club's set of components
    set_name: str = ""  # of that set. Until the match opens, it is only asked for
    shuffle_seats: bool = True
    turn_limit: Seconds | None = None
    bank: TimeBank | None = None
    holiday: Seconds | None = None  # for each player. With None, any absence stops the clock
    overdue: Overdue = Overdue.CALL
    level: Level = Level.COMPUTER  # of the computers that are seated before the start
    practice: bool = False
    rematch: bool = False
    rematch_of: str | None = None
    previous_id: str | None = None  # the match before it in its channel
    for_rating: bool = True  # as asked. `rated` is settled at the deal
    rated_if_private: bool = False  # its table asked for ratings in so many words
    rated: bool = False
    hints: bool = False  # as the table asked; a practice match always has them
    league: str | None = None  # the id of the league whose table it is

    players: list[Player] = []
    invited: list[Person] = []  # a seat in the lobby is kept for each
    formers: list[Former] = []  # oldest first
    moderators: list[Person] = []  # those whom the log names

    seed: str
    rewinds: list[tuple[Count, Count]] = []  # from which log entry, to which
    revision: Count = 0  # counts changes to the log and the draft
    # Drawn again with each revision, and carried by buttons. A count would come round again after
    # a backup is restored, and make an old button seem fresh.
    stamp: Count = 0
    position: Count = 0  # the last log entry
    posted: int = -1  # the last log entry that a post covers
    post_id: Id | None = None  # the latest post, or the lobby
    post_stays: bool = True  # where boards are tidied away: a lobby, or one with the seed's hash
    live_post: LivePost | None = None
    lobby_id: Id | None = None
    active: Seat | None = None
    skipped_turn: int | None = None
    wait: Wait | None = None
    lobby_timer: Timer | None = None
    trouble: Trouble | None = None
    damaged: bool = False
    proposal: Proposal | None = None
    resumes_at: Seconds | None = None  # the end of a pause that was voted for, in running time
    nudged_at: Seconds | None = None  # likewise
    result: Result | None = None
    standing: list[Placing] = []  # settled at its end
    ruling: Ruling | None = None
    ended_at: Seconds | None = None  # noted when its result is first changed

    @property
    def open(self) -> bool:
        return self.status in OPEN

    @property
    def dealt(self) -> bool:
        """False for a lobby, and for a match that was closed as one."""
        return self.revision > 0

    @property
    def host_id(self) -> int | None:
        return self.host.id if self.host else None

    @property
    def people(self) -> list[int]:
        """Those who have a seat now."""
        return [player.user_id for player in self.players if player.user_id]

    @property
    def everyone(self) -> dict[int, Person]:
        """Each person whom the match names in any way."""
        holders = [*(former.holder for former in self.formers), *self.holders()]
        named = (self.host, *self.moderators, *self.invited, *holders)
        return {each.id: each for each in named if isinstance(each, Person)}

    @property
    def allows(self) -> Allowances:
        return PRACTICE if self.practice else REGULAR

    @property
    def fit_for_rating(self) -> bool:
        wanted = self.for_rating and (self.rated_if_private or not self.private)
        return wanted and self.allows.results and len(self.people) == len(self.players)

    @property
    def timed(self) -> bool:
        return self.allows.clocks and bool(self.turn_limit or self.bank)

    @property
    def gives_hints(self) -> bool:
        return (self.allows.coaching or self.hints) and not (self.rated or self.league)

    @property
    def wants_players(self) -> bool:
        return self.status is Status.LOBBY or (self.open and any(p.offered for p in self.players))

    @property
    def stuck(self) -> bool:
        missing = any(player.departed or player.shut_out for player in self.players)
        return self.open and (self.trouble is not None or self.damaged or missing)

    @property
    def retrying(self) -> bool:
        """Whether it is stuck on something that only a post getting through shows to be over."""
        return self.open and self.trouble not in (None, Trouble.CHANNEL_GONE, Trouble.BOT_REMOVED)

    @property
    def resting(self) -> bool:
        """Paused, or a practice match whose player has been reminded of it and keeps it waiting."""
        reminded = self.wait is not None and self.wait.timer.stage is Stage.OVERDUE
        return self.status is Status.PAUSED or (reminded and not self.allows.clocks)

    @property
    def timer(self) -> Timer | None:
        return self.wait.timer if self.wait else self.lobby_timer

    @property
    def alarm_at(self) -> float | None:
        """When anything next runs out, in running time."""
        running = (each.alarm_at for each in (self.timer, self.proposal) if each)
        return min((time for time in (*running, self.resumes_at) if time is not None), default=None)

    @property
    def thinking(self) -> bool:
        """Whether the next move is a computer's to make."""
        if self.status is not Status.RUNNING or self.damaged or self.active is None:
            return False
        return self.players[self.active].is_computer or self.skipped_turn is not None

    @property
    def running_wait(self) -> Wait | None:
        return self.wait if self.status is Status.RUNNING else None

    @property
    def awaited_id(self) -> int | None:
        """The person who can move now, if it is a person's move."""
        return self.running_wait.user_id if self.running_wait else None

    @property
    def idle_since(self) -> float:
        return self.wait.since if self.wait else self.created_at

    def seat_of(self, user_id: int) -> Seat | None:
        return next((s for s, p in enumerate(self.players) if p.user_id == user_id), None)

    def is_invited(self, user_id: int) -> bool:
        return any(each.id == user_id for each in self.invited)

    def uninvite(self, user_id: int) -> None:
        self.invited = [each for each in self.invited if each.id != user_id]

    def time_bank(self, seat: Seat) -> float:
        """As it stood when the seat's last turn ended."""
        return self.players[seat].time_in_hand or (self.bank.start if self.bank else 0)

    def holders(self, entry: int | None = None) -> list[Holder]:
        """By seat: now, or when a log entry was made."""
        holders = [player.holder for player in self.players]
        for former in reversed(self.formers):
            if entry is not None and entry < former.until:
                holders[former.seat] = former.holder
        return holders

    def as_of(self, entry: int) -> "Match":
        """With the seats held as they were at a log entry, to show that position by."""
        seats = zip(self.players, self.holders(entry), strict=True)
        return replace(self, players=[replace(player, holder=then) for player, then in seats])

    def as_played(self, placings: Sequence[Placing]) -> "Match":
        """With a leaver's name on their seat, in place of the computer's that finished it."""
        players = list(self.players)
        for placing in placings:
            if placing.former is not None and self.players[placing.seat].is_computer:
                players[placing.seat] = Player(holder=self.formers[placing.former].holder)
        return replace(self, players=players)

    def undone(self, entry: int) -> bool:
        """Whether a rewind has taken a log entry out of the line of play."""
        reach = self.position
        for start, to in reversed(self.rewinds):
            if start < reach:  # otherwise that rewind was itself undone
                if entry > start:
                    break
                reach = to
        return entry > reach

    def still_waiting(self, ref: WaitRef) -> Wait | None:
        """The wait that a message is about, unless the message has been overtaken."""
        wait = self.running_wait
        return wait if wait and ref in (wait.ref, wait.reminder_ref) else None
