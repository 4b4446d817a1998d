"""What the stand-in keeps. The numbers are Discord's."""

from enum import IntEnum, IntFlag
from typing import Any

from msgspec import Struct

Json = dict[str, Any]

BOT_ID = 1000  # also the application's


class ChannelType(IntEnum):
    TEXT = 0
    DM = 1
    ANNOUNCEMENT = 5
    ANNOUNCEMENT_THREAD = 10
    PUBLIC_THREAD = 11
    PRIVATE_THREAD = 12
    FORUM = 15


class MessageType(IntEnum):
    DEFAULT = 0
    THREAD_CREATED = 18
    COMMAND = 20


class Flag(IntFlag):
    EPHEMERAL = 1 << 6
    LOADING = 1 << 7
    SILENT = 1 << 12
    COMPONENTS_V2 = 1 << 15


class Stored(Struct, tag=True, tag_field="record", omit_defaults=True):
    id: int


class User(Stored):
    name: str
    accepts_dms: bool = True
    locale: str = "en-US"


class Server(Stored):
    name: str
    members: dict[int, list[int]] = {}  # each one's roles
    notifies_all: bool = False  # "All Messages", and not "Only @mentions"


class Role(Stored):
    """The role with its server's id is @everyone."""

    server_id: int
    name: str
    permissions: int


class Overwrite(Struct):
    allow: int = 0
    deny: int = 0


class Tag(Struct):
    id: int
    name: str
    moderated: bool = False


class Channel(Stored):
    type: ChannelType
    name: str
    server_id: int | None = None
    topic: str = ""
    overwrites: dict[int, Overwrite] = {}  # by role or member
    members: list[int] = []  # of a thread or a DM
    read: dict[int, int] = {}  # the last message that each user has seen

    # A forum's
    tags: list[Tag] = []
    requires_tag: bool = False

    # A thread's
    parent_id: int | None = None
    owner_id: int | None = None
    applied_tags: list[int] = []
    archived: bool = False
    locked: bool = False
    idle_minutes: int = 1440  # after which it is archived
    active_at: float = 0

    @property
    def is_thread(self) -> bool:
        return self.parent_id is not None


class Attachment(Stored):
    name: str
    size: int
    media_type: str
    width: int | None = None
    height: int | None = None
    description: str | None = None


class Message(Stored):
    channel_id: int
    author_id: int
    at: float
    type: MessageType = MessageType.DEFAULT
    flags: int = 0
    content: str = ""
    components: list[Json] = []
    attachments: list[int] = []
    mentioned: list[int] = []  # only those whom `allowed_mentions` let through
    edited: bool = False
    asker_id: int | None = None  # whose command or press it answers
    command: str = ""

    def shows_to(self, user_id: int) -> bool:
        return not self.flags & Flag.EPHEMERAL or user_id == self.asker_id


class Notification(Stored):
    """What one phone was sent. No later edit of the message changes it."""

    user_id: int
    author_id: int
    channel_id: int
    message_id: int
    content: str
    at: float


class Emoji(Stored):
    name: str
    media_type: str


class Command(Stored):
    definition: Json


Record = User | Server | Role | Channel | Attachment | Message | Notification | Emoji | Command
