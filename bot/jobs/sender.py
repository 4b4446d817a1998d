"""What the jobs need from whatever reaches the players."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from bot.leagues.records import League
from bot.leagues.tables import Threads
from bot.matches.table import Table
from bot.model.match import Match
from bot.notices.league_posts import LeaguePost
from bot.notices.messages import DeadlineEdit, Dm, Notice, Post


@dataclass
class Attempt:
    """One try at a message. One that notifies is begun as a plain line, and then made whole."""

    nonce: str  # the same at every try, so that a repeat is dropped
    silent: bool
    begun: int | None  # the message that only needs making whole
    note_begun: Callable[[int], Awaitable[None]]


class MemberStatus(Enum):
    HERE = auto()
    DEPARTED = auto()  # from the server
    SHUT_OUT = auto()  # of the match's channel
    HIDDEN = auto()  # the bot cannot view that channel itself, and so cannot tell
    UNKNOWN = auto()


class LeagueSender(Threads, Protocol):
    async def post(
        self, league: League, post: LeaguePost, pinged: int | None, attempt: Attempt
    ) -> int:
        """Returns the message's id."""

    async def notice(
        self, league: League, notice: Notice, channel_id: int, attempt: Attempt
    ) -> int:
        """In the league's channel, or in a DM."""

    async def alarm(self, league: League, channel_id: int | None, attempt: Attempt) -> int:
        """Say why it is stuck: in a channel, or with None in the hall."""


class Sender(Protocol):
    """Any exception but `Undeliverable` means: try again later."""

    @property
    def leagues(self) -> LeagueSender: ...

    async def to_channel(self, table: Table, post: Post, attempt: Attempt) -> int:
        """Returns the message's id."""

    async def open_dm(self, user_id: int) -> int:
        """Returns the channel's id."""

    async def to_user(self, tables: list[Table], dm: Dm, channel_id: int, attempt: Attempt) -> int:
        """Returns the message's id."""

    async def to_hall(
        self, table: Table, notice: Notice | None, channel_id: int | None, attempt: Attempt
    ) -> int:
        """Returns the message's id. With no channel, it goes to the server's system channel.

        With no notice, it tells moderators that some match is stuck, and names nothing.
        """

    def hall_may_view(self, server_id: int, hall_id: int | None, channel_id: int) -> bool:
        """Whether all who can read the hall, or else the system channel, can view a channel."""

    def viewers(self, channel_id: int) -> list[int] | None:
        """The roles that can view a channel, or only @everyone's. None if it is not known."""

    async def open_news(self, server_id: int, forum_id: int) -> int:
        """Makes a forum's post for results, and returns its id."""

    async def retag(self, match: Match) -> None: ...

    async def show_deadline(self, table: Table, edit: DeadlineEdit) -> None:
        """Put the deadline on a post right, or take it off."""

    async def take_down(self, channel_id: int, message_id: int) -> None:
        """Tried once. If it fails the message stays, and nothing is raised."""

    async def member_status(self, match: Match, user_id: int) -> MemberStatus: ...

    def server_of(self, channel_id: int) -> int | None:
        """None for a DM, and for a channel that the bot cannot view."""

    def is_gone(self, server_id: int) -> bool:
        """Whether Discord has said, since the bot started, that the bot is not on that server."""
