"""The places where a match can be played."""

from dataclasses import dataclass

import discord
from discord import ChannelType, app_commands

from bot.model.match import Match
from bot.model.refusals import Refusal
from bot.ui.cards import words
from bot.ui.channels import permissions
from bot.ui.network import NETWORK_FAULTS, described, if_possible
from bot.ui.request import Client, Interaction
from rules.wording import listed

Named = app_commands.AppCommandChannel | app_commands.AppCommandThread

_A_WEEK_IN_MINUTES = 10080
_THREADS = [ChannelType.news_thread, ChannelType.private_thread, ChannelType.public_thread]


class ChannelOption(app_commands.Transformer[Client]):
    """As Discord sends it. discord.py would look in its cache, which has no archived thread."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return [ChannelType.text, ChannelType.news, *_THREADS]

    async def transform(self, interaction: Interaction, value: Named, /) -> Named:
        return value


@dataclass(frozen=True)
class Here:
    interaction: Interaction

    async def channel_for(self, match: Match) -> int:
        return await self.checked()

    async def checked(self) -> int:
        channel = self.interaction.channel
        if self.interaction.guild_id and channel:
            permissions.require(self.interaction.app_permissions, channel.type in _THREADS)
            if channel.type is ChannelType.private_thread:
                await _require_entry(self.interaction, channel.id)
        return self.interaction.channel_id or 0


@dataclass(frozen=True)
class Elsewhere:
    interaction: Interaction
    channel: Named

    async def channel_for(self, match: Match) -> int:
        channel, server = self.channel, self.interaction.guild
        thread = channel if isinstance(channel, app_commands.AppCommandThread) else None
        ruling = server.get_channel(thread.parent_id if thread else channel.id) if server else None
        if server is None or ruling is None:
            raise Refusal("I can't see that channel. Give me View Channel there, or name another.")
        permissions.require(ruling.permissions_for(server.me), thread is not None)
        if thread and thread.locked:
            raise Refusal("That thread is locked. Unlock it, or name another.")
        if channel.type is ChannelType.private_thread:
            await _require_entry(self.interaction, channel.id)
        return channel.id


@dataclass(frozen=True)
class NewThread:
    interaction: Interaction

    async def channel_for(self, match: Match) -> int:
        permissions.require(self.interaction.app_permissions, True, "create_public_threads")
        if not isinstance(channel := self.interaction.channel, discord.TextChannel):
            raise Refusal("A thread can only be opened in a text channel. Leave `thread` out here.")
        players = f": {listed(words.plain_names(match))}" if match.people else ""
        try:
            thread = await channel.create_thread(
                name=words.clipped(words.title(match) + players, 100),
                type=ChannelType.news_thread if channel.is_news() else ChannelType.public_thread,
                auto_archive_duration=_A_WEEK_IN_MINUTES,  # type: ignore[arg-type]
            )
        except NETWORK_FAULTS as error:
            why = words.literal(described(error))
            raise Refusal(
                f"Discord would not open a thread ({why}). Try again, or play here."
            ) from error
        for user_id in dict.fromkeys([self.interaction.user.id, *match.people]):
            # A mention adds them anyway, when their turn comes.
            with if_possible(f"add user {user_id} to thread {thread.id}"):
                await thread.add_user(discord.Object(user_id))
        return thread.id


async def _require_entry(interaction: Interaction, thread_id: int) -> None:
    """Commands arrive from a private thread that the bot is not in, but it cannot post there."""
    with if_possible(f"look at thread {thread_id}"):
        try:
            await interaction.client.fetch_channel(thread_id)
        except (discord.Forbidden, discord.NotFound):
            raise Refusal(
                "I have not been added to that private thread, so I can't post in it. "
                "Mention me there, which adds me, and then try again."
            ) from None
