"""What the jobs need from whatever reaches the players."""

from typing import Protocol

from bot.matches.table import Table
from bot.model.match import Trouble
from bot.model.messages import Dm, Post
from bot.model.profiles import Profile


class Undeliverable(Exception):
    """A refusal that sending again would only repeat."""

    def __init__(self, cause: Trouble, certain: bool = True) -> None:
        super().__init__(cause)
        self.cause = cause
        self.certain = certain  # if not, it may have come from a proxy, and may pass


class Sender(Protocol):
    """Any exception but `Undeliverable` means: try again later."""

    async def to_channel(self, table: Table, post: Post, nonce: str, silent: bool) -> int:
        """Returns the message's id."""

    async def to_user(self, tables: list[Table], dm: Dm, nonce: str, profile: Profile) -> int:
        """Returns the DM channel's id."""

    async def is_member(self, server_id: int, user_id: int) -> bool: ...
