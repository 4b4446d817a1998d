"""What the bot needs to be allowed in a channel."""

import discord

from bot.model.refusals import Refusal
from rules.text import NOTHING, Text, layout, listed, tr

# Translators: these are Discord's own names for its permissions.
_NAMES = {
    "view_channel": tr("View Channel"),
    "send_messages": tr("Send Messages"),
    "send_messages_in_threads": tr("Send Messages in Threads"),
    "attach_files": tr("Attach Files"),
    "create_public_threads": tr("Create Public Threads"),
    "create_private_threads": tr("Create Private Threads"),
}

# Without Manage Threads, a bot cannot delete even a thread of its own.
ASKED_FOR = discord.Permissions(
    embed_links=True, read_message_history=True, manage_threads=True, **dict.fromkeys(_NAMES, True)
)


def in_threads_of(parent: discord.abc.GuildChannel) -> discord.Permissions:
    """The channel's own answer drops Attach Files with Send Messages, which no thread needs."""
    held = discord.abc.GuildChannel.permissions_for(parent, parent.guild.me)
    return held if held.view_channel else discord.Permissions.none()


def is_hidden(channel: object) -> bool:
    """Whether the bot cannot view it. It then arrives obfuscated, and tells nothing of members."""
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    return isinstance(channel, discord.abc.GuildChannel) and not in_threads_of(channel).view_channel


def lacking(held: discord.Permissions, in_thread: bool, *also: str) -> Text:
    """A sentence that asks for whatever a match would need and is not held, if anything."""
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    # Without View Channel, Discord reports every other permission as missing too.
    needed = [sending, "attach_files", *also] if held.view_channel else ["view_channel"]
    missing = [layout("**{name}**", name=_NAMES[key]) for key in needed if not getattr(held, key)]
    if not missing:
        return NOTHING
    return tr(
        "I need {permissions} in that channel. Allow that in its settings, or choose another "
        "channel.",
        permissions=listed(missing),
    )


def require(held: discord.Permissions, in_thread: bool, *also: str) -> None:
    if why := lacking(held, in_thread, *also):
        raise Refusal(why)
