"""What the bot has yet to send to a channel or to a person."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.model.match import Match, Status
from bot.model.waits import WaitRef
from bot.notices.league_posts import LeaguePost
from rules.text import Wording


class Invitation(StrEnum):
    JOIN = "join"
    START = "start"
    DECLINE = "decline"
    SEAT = "seat"
    VOTE = "vote"
    REPLACE = "replace"
    LOOK_BACK = "look back"
    RESULT = "result"
    PLAY = "play"
    PAUSE = "pause"  # news of one, while it lasts
    RETURN = "return"  # to a seat that was lost. The news is sent even if that is too late
    FIX = "fix"  # a match that is stuck
    LEAGUE = "league"  # their part in one, until that changes again


class Offer(Struct, frozen=True):
    """What a message's buttons are for. It is not sent once that is past doing."""

    kind: Invitation
    number: int = 0  # of the seat or of the proposal, or the stamp of the wait

    def stands(self, match: Match) -> bool:
        match self.kind:
            case Invitation.JOIN | Invitation.START:
                return match.status is Status.LOBBY
            case Invitation.PLAY | Invitation.DECLINE:
                return match.open
            case Invitation.PAUSE:
                return match.status is Status.PAUSED
            case Invitation.FIX:
                return match.stuck
            case Invitation.SEAT | Invitation.RETURN:
                return match.open and match.players[self.number].offered
            case Invitation.REPLACE:
                return match.running_wait is not None and match.running_wait.stamp == self.number
            case Invitation.VOTE:
                return match.proposal is not None and match.proposal.number == self.number
        return True


class Place(StrEnum):
    PRIVATE = "private"  # a DM, or else a mention in the channel
    CHANNEL = "channel"
    HALL = "hall"


class Urgency(StrEnum):
    LOW = "low"  # only for those who take DMs
    NORMAL = "normal"
    DUTY = "duty"  # for whoever is in charge, so no long absence delays it
    HIGH = "high"  # they stand to lose something, so no absence delays it


class Notice(Struct, tag="text", kw_only=True, omit_defaults=True):
    """A few words about a match or a league, and to whom they matter."""

    text: Wording
    place: Place
    match_id: str = ""
    league_id: str = ""
    server_id: int = 0  # whose hall

    user_id: int = 0  # the one person whom it is for
    others: list[int] = []  # who are to hear of a post
    for_moderators: bool = False
    urgency: Urgency = Urgency.NORMAL

    about: WaitRef | None = None
    offer: Offer | None = None

    @property
    def mentioned(self) -> list[int]:
        return [self.user_id, *self.others] if self.user_id else self.others

    def still_true(self, match: Match) -> bool:
        if self.about and not match.still_waiting(self.about):
            return False
        seated = self.user_id in match.people
        match self.offer:
            case Offer(Invitation.RETURN):
                return not seated
            case Offer(Invitation.PLAY | Invitation.DECLINE) if self.user_id and not seated:
                return False
        return self.offer is None or self.offer.stands(match)

    def only_for(self, user_id: int) -> "Notice":
        return replace(self, place=Place.PRIVATE, user_id=user_id, others=[])

    def in_channel(self) -> "Notice":
        return replace(self, place=Place.CHANNEL)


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


class TurnsDm(Struct, tag="notice"):
    """The turns that wait for someone."""

    user_id: int
    waits: dict[str, WaitRef]  # by match
    reminder: bool


Post = LobbyPost | BoardPost | Notice
Dm = TurnsDm | Notice
Message = Post | ForumTags | DeadlineEdit | LeaguePost | TurnsDm
