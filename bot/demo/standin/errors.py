"""How Discord refuses the bot, and how its client refuses a member."""

from enum import Enum


class Error(Enum):
    UNAUTHORISED = 401, 0, "401: Unauthorized"
    UNKNOWN_CHANNEL = 404, 10003, "Unknown Channel"
    UNKNOWN_SERVER = 404, 10004, "Unknown Guild"
    UNKNOWN_MEMBER = 404, 10007, "Unknown Member"
    UNKNOWN_MESSAGE = 404, 10008, "Unknown Message"
    UNKNOWN_USER = 404, 10013, "Unknown User"
    UNKNOWN_EMOJI = 404, 10014, "Unknown Emoji"
    UNKNOWN_WEBHOOK = 404, 10015, "Unknown Webhook"
    UNKNOWN_INTERACTION = 404, 10062, "Unknown interaction"
    QUARANTINED = 403, 20026, "Your bot has been flagged by the anti-spam system"
    TOO_MANY_EMOJI = 400, 30008, "Maximum number of emojis reached"
    TOO_LARGE = 413, 40005, "Request entity too large"
    SENT_TO_FORUM = 400, 40058, "Cannot send a message in a forum channel"
    ALREADY_ACKNOWLEDGED = 400, 40060, "Interaction has already been acknowledged"
    REPEATED_TAG = 400, 40061, "Tag names must be unique"
    TAG_REQUIRED = 400, 40067, "A tag is required to create a forum post in this channel"
    NO_ACCESS = 403, 50001, "Missing Access"
    NOT_THE_AUTHOR = 403, 50005, "Cannot edit a message authored by another user"
    DMS_CLOSED = 403, 50007, "Cannot send messages to this user"
    NO_PERMISSION = 403, 50013, "Missing Permissions"
    WRONG_CHANNEL_TYPE = 400, 50024, "Cannot execute action on this channel type"
    TOKEN_EXPIRED = 401, 50027, "Invalid Webhook Token"
    INVALID = 400, 50035, "Invalid Form Body"
    UPLOAD_REFUSED = 400, 50035, "Invalid Form Body: this edit may not add a file"
    ARCHIVED = 400, 50083, "Thread is archived"
    ENTRY_POINT_OMITTED = 400, 50240, "A bulk update cannot remove the Entry Point command"
    NO_SHARED_SERVER = 403, 50278, "Cannot send messages to this user: no mutual guilds"
    LOCKED = 403, 160005, "Thread is locked"


class Refused(Exception):
    def __init__(self, error: Error, detail: str = "") -> None:
        self.error = error
        self.status, self.code, text = error.value
        super().__init__(f"{text}: {detail}" if detail else text)


class Declined(Exception):
    """What a client tells its member when it will not do something, or gets no answer."""


def require_valid(faults: list[str]) -> None:
    if faults:
        raise Refused(Error.INVALID, ", ".join(faults))
