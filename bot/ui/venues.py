"""The places where a match can be played."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.model.match import Match
from bot.model.refusals import Refusal
from bot.ui import permissions
from bot.ui.cards import words
from bot.ui.network import NETWORK_FAULTS
from bot.ui.request import Interaction
from rules.wording import listed

_A_WEEK_IN_MINUTES = 10080


@dataclass(frozen=True)
class Here:
    interaction: Interaction

    async def channel_for(self, match: Match) -> int:
        if match.server_id:
            in_thread = isinstance(self.interaction.channel, discord.Thread)
            permissions.require(self.interaction.app_permissions, in_thread)
        return self.interaction.channel_id or 0


@dataclass(frozen=True)
class Elsewhere:
    channel: discord.TextChannel | discord.Thread

    async def channel_for(self, match: Match) -> int:
        held = self.channel.permissions_for(self.channel.guild.me)
        permissions.require(held, isinstance(self.channel, discord.Thread))
        return self.channel.id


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
                type=discord.ChannelType.public_thread,
                auto_archive_duration=_A_WEEK_IN_MINUTES,  # type: ignore[arg-type]
            )
        except NETWORK_FAULTS as error:
            raise Refusal("Discord would not open a thread. Try again, or play here.") from error
        with suppress(*NETWORK_FAULTS):  # a mention adds them anyway, when their turn comes
            for user_id in {self.interaction.user.id, *match.people}:
                await thread.add_user(discord.Object(user_id))
        return thread.id
