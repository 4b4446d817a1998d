"""A match while it is being changed. Nothing done to a table is real until the manager saves it."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from bot.matches.draft import Commit, Draft
from bot.model import placeholders
from bot.model.events import MatchEnded
from bot.model.log import BY_A_PERSON, Entry, MadeBy
from bot.model.match import Match, Status
from bot.model.messages import HallPost, LobbyPost, Message, Offer, TextDm, TextPost
from bot.model.profiles import Dms, Profile
from bot.model.refusals import Refusal
from bot.model.seats import Player
from bot.model.servers import Config
from bot.model.waits import WaitRef
from bot.storage.database import Connection
from bot.times.uptime import Run
from rules import GAMES
from rules.contract import BaseState, Event, Seat
from rules.game import AnyGame
from rules.text import Wording, sentences, tr

P = TypeVar("P", TextPost, HallPost)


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
    drafted: Draft | None = None  # the awaited player's, if it has just been played out

    # To be written with the match, in one transaction.
    entries: list[tuple[Entry, bytes]] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    writes: list[Callable[[Connection], Awaitable[None]]] = field(default_factory=list)
    wants_post: bool = False
    told_by_post: list[int] = field(default_factory=list)  # of the result
    ended: MatchEnded | None = None  # for the manager's listeners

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
            raise Refusal(tr("You have no seat in this match. You can watch with /board and /log."))
        return seat

    def player(self, user_id: int) -> Player:
        return self.match.players[self.seat_of(user_id)]

    def require(self, *allowed: Status) -> None:
        if self.match.status not in allowed:
            raise Refusal(_WHY_NOT[self.match.status])

    def open_with(self, state: BaseState) -> None:
        self.lay_out(state)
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
        self.lay_out(commit.state)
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

    def lay_out(self, state: BaseState) -> None:
        self.state, self.saved = state, self.game.dump(state)
        self.match.active, self.drafted = state.active, None

    def touch(self) -> None:
        """Put the buttons of every earlier panel out of date."""
        self.match.revision += 1
        self.match.stamp = secrets.randbits(31)

    def show_lobby(self) -> None:
        self.messages.append(LobbyPost(self.match.id))

    def say(self, text: Wording, to: Sequence[int] = (), offer: Offer | None = None) -> None:
        """Post something that is not worth logging. Each of `to` gets one notification of it."""
        pinged = [user_id for user_id in to if self.hears_a_ping(user_id)]
        self.messages.append(TextPost(self.match.id, text, others=pinged, offer=offer))
        for user_id in to:
            if user_id not in pinged:
                self.tell(user_id, text, offer=offer)

    def say_in_hall(self, text: Wording, offer: Offer) -> None:
        match = self.match
        if match.server_id and self.config.hall_id and match.allows.publicity and not match.private:
            self.messages.append(HallPost(match.server_id, match.id, text, offer=offer))

    def dm(self, user_id: int, text: Wording, offer: Offer | None = None) -> None:
        """If they take DMs."""
        if self.takes_dms(user_id):
            self.messages.append(TextDm(user_id, self.match.id, text, offer=offer))

    def tell(
        self,
        user_id: int,
        text: Wording,
        about: WaitRef | None = None,
        offer: Offer | None = None,
        despite_absence: bool = False,
    ) -> None:
        """One notification, by DM or else by a mention, once they are awake."""
        dm = TextDm(user_id, self.match.id, text, about, True, despite_absence, offer)
        self.messages.append(dm.in_channel() if self.hears_a_ping(user_id) else dm)

    def takes_dms(self, user_id: int | None) -> bool:
        return self.profile(user_id).dms is Dms.ON

    def hears_a_ping(self, user_id: int) -> bool:
        """Whether a mention is known to be the way to reach them just now."""
        if user_id not in self.profiles:
            return False
        return not self.takes_dms(user_id) and not self.profile(user_id).resting(self.now)

    @property
    def host_may_start(self) -> bool:
        """A server with neither a hall nor `anyone_starts` keeps that for its moderators."""
        config = self.config
        return bool(self.match.host_moderates or config.anyone_starts or config.hall_id)

    @property
    def moderator_on_call(self) -> bool:
        """Whether `call_moderators` reaches one. A host may be an ordinary member."""
        known = self.match.host_moderates
        return bool(self.config.role_id) or (
            not self.config.anyone_starts if known is None else known
        )

    @property
    def moderators_wake_at(self) -> float:
        """Who holds a role cannot be seen, so the host's quiet hours stand for theirs."""
        return self.profile(self.match.host_id).on_call_at(self.now)

    def call_moderators(
        self, text: Wording, about: WaitRef | None = None, offer: Offer | None = None
    ) -> None:
        post = TextPost(self.match.id, text, about=about, offer=offer)
        self.messages.append(self._for_moderators(post))

    def call_moderators_in_hall(self, text: Wording) -> None:
        if server_id := self.match.server_id:
            self.messages.append(self._for_moderators(HallPost(server_id, self.match.id, text)))

    def _for_moderators(self, post: P) -> P:
        """Ping the configured role, or else whoever started the match."""
        whom: Wording = tr("Moderators:")
        if role_id := self.config.role_id:
            post.role_id, whom = role_id, placeholders.role(role_id)
        elif host_id := self.match.host_id:
            post.user_id, whom = host_id, placeholders.person(host_id)
        post.text, post.for_moderators = sentences(whom, post.text), True
        return post

    def _log(self, entry: Entry) -> None:
        self.entries.append((entry, self.saved))
        self.match.position = entry.number
        self.touch()


_WHY_NOT = {
    Status.LOBBY: tr("This match hasn't started. Its post has **Join** and **Start**."),
    Status.RUNNING: tr("This match has already started. See it with /board."),
    Status.PAUSED: tr("This match is paused. /board says until when."),
    Status.FINISHED: tr("This match is over. Look back with /replay or /review, or /seek another."),
    Status.ABANDONED: tr("This match was ended early. /tables shows those that have a free seat."),
}
