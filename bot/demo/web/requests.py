"""What the page may ask. Ids arrive as text, since JavaScript's numbers cannot hold them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Text = Annotated[str, Meta(max_length=6000)]

# The permissions that a moderator can set on a channel.
Permission = Literal[
    "view_channel",
    "send_messages",
    "send_messages_in_threads",
    "attach_files",
    "read_message_history",
    "create_public_threads",
    "create_private_threads",
    "manage_threads",
    "manage_channels",
]


class Action(Struct, tag_field="do", tag=str.lower):
    pass


class Visit(Action):
    """Be a member, in a channel or on the first screen, perhaps looking for one message."""

    user: int = 0
    channel: int | None = None
    message: int | None = None


class Earlier(Action):
    before: int


class Games(Action):
    pass


class Start(Action):
    game: str
    alone: bool


class Wind(Action):
    hours: Literal[1, 24]


class ClearTray(Action):
    pass


class Settings(Action):
    accepts_dms: bool | None = None
    on_server: bool | None = None
    notifies_all: bool | None = None
    locale: Text | None = None


class Say(Action):
    text: Text


class Run(Action):
    command: Text
    options: dict[Text, Text] = {}


class Suggest(Action):
    command: Text
    options: dict[Text, Text]
    focused: Text


class Press(Action):
    message: int
    custom_id: Text
    values: list[Text] = []


class Submit(Action):
    """A modal, which a control of that message opened."""

    message: int
    custom_id: Text
    typed: dict[Text, Text]
    files: dict[Text, tuple[Text, bytes]] = {}  # each with its name


class Delete(Action):
    message: int


class OpenThread(Action):
    name: Text
    private: bool = False
    text: Text = ""  # of a forum post
    tags: list[int] = []


class EditThread(Action):
    archived: bool
    locked: bool


class Permit(Action):
    role: int
    permission: Permission
    setting: Literal["allow", "deny", "inherit"]


class DeleteChannel(Action):
    pass


Anywhere = Visit | Games | Start | Wind | ClearTray | Settings
InChannel = (
    Earlier
    | Say
    | Run
    | Suggest
    | Press
    | Submit
    | Delete
    | OpenThread
    | EditThread
    | Permit
    | DeleteChannel
)
