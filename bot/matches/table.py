"""A match while it is being changed. Nothing done to a table is real until the manager saves it."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from bot.matches.draft import Commit, Draft
from bot.model.log import BY_A_PERSON, Entry, MadeBy
from bot.model.match import Match, Status
from bot.model.profiles import Profile
from bot.model.refusals import Refusal
from bot.model.seats import Player
from bot.model.servers import Config
from bot.model.waits import WaitRef
from bot.notices.messages import LobbyPost, Message, Notice, Offer, Place, Urgency
from bot.storage.database import Connection
from bot.times.uptime import Run
from rules import GAMES
from rules.contract import BaseState, Event, Seat
from rules.game import AnyGame
from rules.text import Wording, tr


@dataclass
class Table:
    match: Match
    config: Config
    profiles: dict[int, Profile]  # of everyone whom it names
    now: float
    uptime: float
    saved: bytes = b""  # the latest state
    runs: Sequence[Run] = (Run(),)  # which relate running time to the calendar
    failing_since: float | None = None  # when the oldest post that has failed was queued
    mover_id: int | None = None  # who has just confirmed a move, and is shown what follows
    drafted: Draft | None = None  # the awaited player's, if it has just been played out

    # To be written with the match, in one transaction.
    entries: list[tuple[Entry, bytes]] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    writes: list[Callable[[Connection], Awaitable[None]]] = field(default_factory=list)
    wants_post: bool = False
    ended: bool = False  # for the manager's listeners

    @property
    def has_writes(self) -> bool:
        return bool(self.wants_post or self.messages or self.writes)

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
            raise Refusal(tr("You haven't joined this match. Press **Join** on its post."))
        if seat is None:
            raise Refusal(tr("You have no seat in this match. To watch, press **Board**."))
        return seat

    def player(self, user_id: int) -> Player:
        return self.match.players[self.seat_of(user_id)]

    def require(self, *allowed: Status) -> None:
        if (status := self.match.status) not in allowed:
            never_began = status is Status.ABANDONED and not self.match.dealt
            raise Refusal(_CLOSED if never_began else _WHY_NOT[status])

    def open_with(self, state: BaseState) -> None:
        self.set_state(state)
        self._log(Entry(number=0, at=self.now, by=MadeBy.TABLE, scores=state.scores))
        self.wants_post = True

    def record(self, commit: Commit, by: MadeBy) -> None:
        """Log some steps of the active seat's."""
        entry = Entry(
            number=self.match.position + 1,
            at=self.now,
            by=by,
            seat=self.state.active,
            turn=self.state.turn,
            moves=commit.moves,
            events=commit.events,
            scores=commit.state.scores,
            lucky=commit.state.chance != self.state.chance,
        )
        if by in BY_A_PERSON:
            self.match.players[self.state.mover].unasked = False
        self.set_state(commit.state)
        self._log(entry)

    def announce(self, text: Wording, back_to: int | None = None) -> None:
        """Log and post something that is not a move."""
        number, events = self.match.position + 1, [Event(text)]
        self._log(
            Entry(number=number, at=self.now, by=MadeBy.TABLE, events=events, back_to=back_to)
        )
        self.wants_post = True

    def log(self, text: Wording) -> None:
        """Log something that changes no position. Panels stay fresh, and no board is posted."""
        match = self.match
        entry = Entry(number=match.position + 1, at=self.now, by=MadeBy.TABLE, events=[Event(text)])
        self.entries.append((entry, self.saved))
        match.position = entry.number

    def log_and_say(
        self, text: Wording, to: Sequence[int] = (), offer: Offer | None = None
    ) -> None:
        """Each of `to` gets one notification of it."""
        self.log(text)
        if self.wants_post and not offer:
            return  # that post will say it
        if self.match.posted == self.match.position - 1:
            self.match.posted += 1
        self.say(text, to, offer)

    def set_state(self, state: BaseState) -> None:
        self.state, self.saved = state, self.game.dump(state)
        self.match.active, self.drafted = state.active, None

    def touch(self) -> None:
        """Put the buttons of every earlier panel out of date."""
        self.match.revision += 1
        self.match.stamp = secrets.randbits(31)

    def show_lobby(self) -> None:
        self.messages.append(LobbyPost(self.match.id))

    def say(self, text: Wording, to: Sequence[int] = (), offer: Offer | None = None) -> None:
        """Post something that is not worth logging. Each of `to` hears of it once."""
        self._notify(Notice(text=text, place=Place.CHANNEL, others=list(to), offer=offer))

    def say_in_hall(self, text: Wording, offer: Offer) -> None:
        if self.config.hall_id and self.match.allows.publicity and not self.match.private:
            self._notify(Notice(text=text, place=Place.HALL, offer=offer))

    def tell(
        self,
        user_id: int,
        text: Wording,
        about: WaitRef | None = None,
        offer: Offer | None = None,
        urgency: Urgency = Urgency.NORMAL,
    ) -> None:
        notice = Notice(text=text, place=Place.PRIVATE, about=about, offer=offer, urgency=urgency)
        self._notify(notice.only_for(user_id))

    def call_moderators(
        self,
        text: Wording,
        about: WaitRef | None = None,
        offer: Offer | None = None,
        place: Place = Place.CHANNEL,
    ) -> None:
        notice = Notice(text=text, place=place, about=about, offer=offer)
        self._notify(replace(notice, for_moderators=True, urgency=Urgency.DUTY))

    @property
    def host_may_start(self) -> bool:
        """A server with neither a hall nor `anyone_starts` keeps that for its moderators."""
        config = self.config
        return bool(self.match.host_moderates or config.anyone_starts or config.hall_id)

    @property
    def moderator_on_call(self) -> bool:
        """Whether `call_moderators` reaches one. A host may be an ordinary member."""
        return bool(self.config.role_id) or self.match.host_moderates

    def _notify(self, notice: Notice) -> None:
        server_id = self.match.server_id or 0
        if server_id or notice.place is not Place.HALL:
            self.messages.append(replace(notice, match_id=self.match.id, server_id=server_id))

    def _log(self, entry: Entry) -> None:
        self.entries.append((entry, self.saved))
        self.match.position = entry.number
        self.touch()


_CLOSED = tr("This table has closed. /tables shows those that have a free seat.")
_WHY_NOT = {
    Status.LOBBY: tr("This match hasn't started. Its post has **Join** and **Start**."),
    Status.RUNNING: tr("This match has already started. See it with /board."),
    Status.PAUSED: tr("This match is paused. /board says until when."),
    Status.FINISHED: tr("This match is over. Look back with /replay or /review, or /seek another."),
    Status.ABANDONED: tr("This match was ended early. /tables shows those that have a free seat."),
}
