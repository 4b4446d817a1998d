"""What the bot owes to a channel or to a person."""

from enum import StrEnum

from msgspec import Struct

from bot.model.league_posts import LeaguePost
from bot.model.match import Match, Status
from bot.model.placeholders import person
from bot.model.waits import WaitRef
from rules.text import Wording, sentences


class Invitation(StrEnum):
    JOIN = "join"
    START = "start"
    DECLINE = "decline"
    SEAT = "seat"
    VOTE = "vote"
    REPLACE = "replace"
    LOOK_BACK = "look back"


class Offer(Struct, frozen=True):
    """What a message's buttons are for. It is not sent once that is past doing."""

    kind: Invitation
    number: int = 0  # of the seat or of the proposal, or the stamp of the wait

    def stands(self, match: Match) -> bool:
        match self.kind:
            case Invitation.JOIN | Invitation.START:
                return match.status is Status.LOBBY
            case Invitation.SEAT:
                return match.open and match.players[self.number].offered
            case Invitation.REPLACE:
                return match.running_wait is not None and match.running_wait.stamp == self.number
            case Invitation.VOTE:
                return match.proposal is not None and match.proposal.number == self.number
        return True


def still_stands(match: Match, about: WaitRef | None, offer: Offer | None) -> bool:
    """Whether a message is still worth sending."""
    waiting = about is None or match.still_waiting(about) is not None
    return waiting and (offer is None or offer.stands(match))


class ForumTags(Struct, tag="tags"):
    """The tags of a match's forum post, as they should now be."""

    match_id: str


class DeadlineEdit(Struct, tag="deadline"):
    """The deadline on a board that is already posted, as it should now be."""

    match_id: str
    channel_id: int
    message_id: int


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
    text: Wording
    user_id: int | None = None  # to be pinged
    role_id: int | None = None
    about: WaitRef | None = None
    for_moderators: bool = False  # and so with their buttons
    others: list[int] = []  # to be pinged too
    despite_absence: bool = False
    offer: Offer | None = None

    def stands(self, match: Match) -> bool:
        if self.for_moderators and not (self.about or self.offer):
            return match.stuck  # it can only be about that
        return still_stands(match, self.about, self.offer)


class HallPost(Struct, tag="hall"):
    """A few words about a match for its whole server."""

    server_id: int
    match_id: str
    text: Wording
    user_id: int | None = None  # to be pinged
    role_id: int | None = None
    for_moderators: bool = False  # because the match is stuck
    offer: Offer | None = None

    def stands(self, match: Match) -> bool:
        return match.stuck if self.for_moderators else still_stands(match, None, self.offer)


class TurnsDm(Struct, tag="notice"):
    """The turns that wait for someone."""

    user_id: int
    waits: dict[str, WaitRef]  # by match
    reminder: bool


class TextDm(Struct, tag="whisper"):
    """A few words about a match."""

    user_id: int
    match_id: str
    text: Wording
    about: WaitRef | None = None
    or_in_channel: bool = False  # they must hear of it, even if they take no DMs
    despite_absence: bool = False
    offer: Offer | None = None

    def in_channel(self) -> TextPost:
        text = sentences(person(self.user_id), self.text)
        post = TextPost(self.match_id, text, self.user_id, about=self.about, offer=self.offer)
        post.despite_absence = self.despite_absence
        return post


Post = LobbyPost | BoardPost | TextPost
Dm = TurnsDm | TextDm
Message = Post | ForumTags | DeadlineEdit | HallPost | LeaguePost | Dm
