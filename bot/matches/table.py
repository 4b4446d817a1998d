"""A match while it is being changed. Nothing done to a table is real until the manager saves it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property

from bot.matches.draft import Commit
from bot.matches.refusal import Refusal
from bot.storage.database import Connection
from bot.storage.outbox import Call, Letter, Note, Whisper
from bot.storage.profiles import Dms, Profile
from bot.storage.records import Entry, Hand, Match, Player, Status
from bot.storage.servers import Config
from rules import GAMES
from rules.contract import BaseState, Event, Seat
from rules.game import AnyGame

SOMEONE = "Someone"


def mention(user_id: int) -> str:
    """How the log names a person, as opposed to a seat."""
    return f"<@{user_id}>" if user_id else SOMEONE


@dataclass
class Table:
    match: Match
    config: Config
    profiles: dict[int, Profile]  # of its people and its host
    now: float
    uptime: float
    saved: bytes = b""  # the latest state

    # To be written with the match, in one transaction.
    entries: list[tuple[Entry, bytes]] = field(default_factory=list)
    letters: list[Letter] = field(default_factory=list)
    writes: list[Callable[[Connection], Awaitable[None]]] = field(default_factory=list)
    wants_post: bool = False

    @property
    def game(self) -> AnyGame:
        return GAMES[self.match.game]

    @cached_property
    def state(self) -> BaseState:
        """Loaded only when needed, so that a damaged match can still be rewound or ended."""
        state: BaseState = self.game.load(self.saved)
        return state

    def profile(self, user_id: int | None) -> Profile:
        return self.profiles.get(user_id or 0) or Profile()

    def seat_of(self, user_id: int) -> Seat:
        seat = self.match.seat_of(user_id)
        if seat is None and self.match.status is Status.LOBBY:
            raise Refusal("You haven't joined this match. Press Join on its lobby.")
        if seat is None:
            raise Refusal("You have no seat in this match. You can watch with /board and /log.")
        return seat

    def player(self, user_id: int) -> Player:
        return self.match.players[self.seat_of(user_id)]

    def require(self, *allowed: Status) -> None:
        if self.match.status not in allowed:
            raise Refusal(_WHY_NOT[self.match.status])

    def open_with(self, state: BaseState) -> None:
        self.lay_out(state)
        self._log(Entry(number=0, at=self.now, by=Hand.TABLE, scores=state.scores))
        self.wants_post = True

    def record(self, commit: Commit, by: Hand) -> None:
        """Log some steps of the active seat's."""
        entry = Entry(
            number=self.match.position + 1,
            at=self.now,
            by=by,
            seat=self.state.active,
            moves=commit.moves,
            events=commit.events,
            scores=commit.state.scores,
            lucky=commit.state.chance != self.state.chance,
        )
        self.lay_out(commit.state)
        self._log(entry)

    def announce(self, text: str, back_to: int | None = None) -> None:
        """Log and post something that is not a move."""
        number = self.match.position + 1
        self._log(
            Entry(number=number, at=self.now, by=Hand.TABLE, events=[Event(text)], back_to=back_to)
        )
        self.wants_post = True

    def lay_out(self, state: BaseState) -> None:
        self.state, self.saved = state, self.game.dump(state)
        self.match.active = state.active

    def note(self, text: str) -> None:
        self.letters.append(Note(self.match.id, text))

    def whisper(self, user_id: int, text: str, call: Call | None = None) -> None:
        """A DM, if they take DMs."""
        if self.profile(user_id).dms is Dms.ON:
            self.letters.append(Whisper(user_id, self.match.id, text, call))

    def call_moderators(self, text: str, call: Call | None = None) -> None:
        """Ping the configured role, or else whoever started the match."""
        role_id, host_id = self.config.role_id, self.match.host_id
        user_id = None if role_id else host_id or None
        whom = f"<@&{role_id}>" if role_id else mention(host_id) if host_id else "Moderators:"
        note = Note(self.match.id, f"{whom} {text}", user_id, role_id, call, for_moderators=True)
        self.letters.append(note)

    def _log(self, entry: Entry) -> None:
        self.entries.append((entry, self.saved))
        self.match.position = entry.number
        self.match.revision += 1


_WHY_NOT = {
    Status.LOBBY: "This match hasn't started. A moderator presses Start once everyone has joined.",
    Status.RUNNING: "This match is already under way. See it with /board.",
    Status.PAUSED: "This match is paused. A moderator can carry on with /match resume.",
    Status.FINISHED: "This match is over. Look back with /replay, or begin a new one.",
    Status.ABANDONED: "This match was ended early. A moderator can begin one with /match create.",
}
