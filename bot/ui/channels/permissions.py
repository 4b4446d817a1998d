"""What the bot needs to be allowed in a channel."""

import discord

from bot.model.refusals import Refusal
from rules.wording import listed

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
    "create_public_threads": "Create Public Threads",
    "create_private_threads": "Create Private Threads",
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


def lacking(held: discord.Permissions, in_thread: bool, *also: str) -> str:
    """A sentence that asks for whatever a match would need and is not held, if anything."""
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    # Without View Channel, Discord reports every other permission as missing too.
    needed = [sending, "attach_files", *also] if held.view_channel else ["view_channel"]
    if not (missing := [f"**{_NAMES[name]}**" for name in needed if not getattr(held, name)]):
        return ""
    return (
        f"I need {listed(missing)} in that channel. Grant that in its settings, "
        "or choose another channel."
    )


def require(held: discord.Permissions, in_thread: bool, *also: str) -> None:
    if why := lacking(held, in_thread, *also):
        raise Refusal(why)
