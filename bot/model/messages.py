"""What the bot owes to a channel or to a person."""

from msgspec import Struct

from bot.model.leagues.posts import LeaguePost
from bot.model.placeholders import person
from bot.model.waits import WaitRef


class LobbyPost(Struct, tag="lobby"):
    """The lobby as it is now."""

    match_id: str


class BoardPost(Struct, tag="post"):
    """The board after log entry `last`, with what happened from `first` on."""

    match_id: str
    first: int
    last: int
    told: list[int] = []  # of the result, by a ping

    @property
    def about(self) -> WaitRef:
        return WaitRef(self.last)


class TextPost(Struct, tag="note"):
    """A few words in the match's channel."""

    match_id: str
    text: str
    user_id: int | None = None  # to be pinged
    role_id: int | None = None
    about: WaitRef | None = None
    for_moderators: bool = False  # and so with their buttons


class HallPost(Struct, tag="hall"):
    """A few words about a match for its whole server."""

    server_id: int
    match_id: str
    text: str
    user_id: int | None = None  # to be pinged
    role_id: int | None = None


class TurnsDm(Struct, tag="notice"):
    """The turns that wait for someone."""

    user_id: int
    waits: dict[str, WaitRef]  # by match
    reminder: bool


class TextDm(Struct, tag="whisper"):
    """A few words about a match."""

    user_id: int
    match_id: str
    text: str
    about: WaitRef | None = None
    or_in_channel: bool = False  # they must hear of it, even if they take no DMs

    def in_channel(self) -> TextPost:
        text = f"{person(self.user_id)} {self.text}"
        return TextPost(self.match_id, text, self.user_id, about=self.about)


Post = LobbyPost | BoardPost | TextPost
Dm = TurnsDm | TextDm
Message = Post | HallPost | LeaguePost | Dm
