"""Everything that the stand-in knows, and who is told when it changes."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from bot.demo.standin.errors import Error, Refused
from bot.demo.standin.records import (
    BOT_ID,
    Attachment,
    Channel,
    Command,
    Emoji,
    Message,
    Notification,
    Record,
    Role,
    Server,
    User,
)

_DISCORD_EPOCH = 1_420_070_400


class Change(Enum):
    ADDED = auto()
    EDITED = auto()
    TOUCHED = auto()  # in a way of which Discord tells no bot, such as being read
    REMOVED = auto()


Watcher = Callable[[Record, Change], None]


class World:
    def __init__(self, now: Callable[[], float], uploads: Path | None = None) -> None:
        """With no folder for `uploads`, they are checked and measured but not kept."""
        self.now = now
        self.address = ""  # where it is served, once it is
        self.users = {BOT_ID: User(BOT_ID, "Longtable")}
        self.servers: dict[int, Server] = {}
        self.roles: dict[int, Role] = {}
        self.channels: dict[int, Channel] = {}
        self.attachments: dict[int, Attachment] = {}
        self.messages: dict[int, Message] = {}
        self.notifications: dict[int, Notification] = {}
        self.emoji: dict[int, Emoji] = {}
        self.commands: dict[int, Command] = {}
        self.history: defaultdict[int, dict[int, Message]] = defaultdict(dict)  # by channel
        self.owner_id = BOT_ID  # of the application
        self.privacy_policy_url: str | None = None
        self.watchers: list[Watcher] = []
        # Told of a request that is malformed, or that Discord allows but no careful bot makes.
        self.complain: Callable[[str], None] = lambda complaint: None
        # Rare troubles that have been reported of Discord, for a test to switch on.
        self.quarantined = False  # the bot may neither open a DM nor send one
        self.refuses_files_in_edits = False
        self.shows_every_command = False  # as an administrator can, under Integrations
        self._uploads = uploads
        self._last_id = 0
        self._tables: dict[type, dict[int, Any]] = {
            User: self.users,
            Server: self.servers,
            Role: self.roles,
            Channel: self.channels,
            Attachment: self.attachments,
            Message: self.messages,
            Notification: self.notifications,
            Emoji: self.emoji,
            Command: self.commands,
        }

    def __iter__(self) -> Iterator[Record]:
        for table in self._tables.values():
            yield from table.values()

    def new_id(self) -> int:
        """Ids hold the time, as Discord's do, and only rise."""
        self._last_id = max(self._last_id + 1, int(1000 * (self.now() - _DISCORD_EPOCH)) << 22)
        return self._last_id

    def put(self, record: Record, change: Change | None = None) -> None:
        table = self._tables[type(record)]
        change = change or (Change.EDITED if record.id in table else Change.ADDED)
        table[record.id] = record
        self._last_id = max(self._last_id, record.id)
        if isinstance(record, Message):
            self.history[record.channel_id][record.id] = record
        self._tell(record, change)

    def remove(self, record: Record) -> None:
        if self._tables[type(record)].pop(record.id, None) is None:
            return
        if isinstance(record, Message):
            del self.history[record.channel_id][record.id]
        elif isinstance(record, Attachment | Emoji) and (path := self.file(record.id)):
            with suppress(PermissionError):  # Windows keeps a file that is being served
                path.unlink(missing_ok=True)
        self._tell(record, Change.REMOVED)

    def upload(self, record: Attachment | Emoji, data: bytes) -> None:
        if path := self.file(record.id):
            path.write_bytes(data)
        self.put(record)

    def file(self, record_id: int) -> Path | None:
        return self._uploads / str(record_id) if self._uploads else None

    def server(self, server_id: int) -> Server:
        if server_id not in self.servers:
            raise Refused(Error.UNKNOWN_SERVER)
        return self.servers[server_id]

    def channel(self, channel_id: int) -> Channel:
        if channel_id not in self.channels:
            raise Refused(Error.UNKNOWN_CHANNEL)
        return self.channels[channel_id]

    def user(self, user_id: int) -> User:
        if user_id not in self.users:
            raise Refused(Error.UNKNOWN_USER)
        return self.users[user_id]

    def threads_of(self, channel: Channel) -> list[Channel]:
        return [thread for thread in self.channels.values() if thread.parent_id == channel.id]

    def _tell(self, record: Record, change: Change) -> None:
        for watcher in self.watchers:
            watcher(record, change)
