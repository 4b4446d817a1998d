"""The places where a match can be played."""

from dataclasses import dataclass

import discord
from discord import ChannelType, app_commands

from bot.model.match import Match
from bot.model.refusals import Refusal
from bot.ui import errors, language
from bot.ui.channels import permissions, threads
from bot.ui.network import NETWORK_FAULTS, if_possible, promptly
from bot.ui.request import Client, Interaction
from rules.text import sentences, tr

Named = app_commands.AppCommandChannel | app_commands.AppCommandThread

_THREADS = [ChannelType.news_thread, ChannelType.private_thread, ChannelType.public_thread]
_LOCKED = tr("That thread is locked. Unlock it, or choose another.")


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


class HallOption(ChannelOption):
    """discord.py would offer media channels too, a type that Discord's own schema lacks."""

    @property
    def channel_types(self) -> list[ChannelType]:
        return [ChannelType.text, ChannelType.news, ChannelType.forum]


@dataclass(frozen=True)
class Here:
    interaction: Interaction

    async def channel_for(self, match: Match) -> int:
        if isinstance(here := self.interaction.channel, discord.Thread):
            _note_thread(match, here.parent, here.type)
        return await self.checked()

    async def checked(self) -> int:
        channel = self.interaction.channel
        if self.interaction.guild_id and channel:
            if isinstance(channel, discord.Thread) and channel.locked:
                raise Refusal(_LOCKED)  # a moderator can still use commands there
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
        deciding = (
            server.get_channel(thread.parent_id if thread else channel.id) if server else None
        )
        if server is None or deciding is None:
            raise Refusal(
                tr("I can't see that channel. Give me View Channel there, or choose another.")
            )
        held = (
            permissions.in_threads_of(deciding) if thread else deciding.permissions_for(server.me)
        )
        permissions.require(held, thread is not None)
        if thread and thread.locked:
            raise Refusal(_LOCKED)
        if channel.type is ChannelType.private_thread:
            await _require_entry(self.interaction, channel.id)
        if thread:
            _note_thread(match, deciding, thread.type)
        return channel.id


@dataclass(frozen=True)
class NewThread:
    """In the hall, if one is given and could hold the match, or else where the command was used."""

    interaction: Interaction
    hall_id: int | None = None

    async def channel_for(self, match: Match) -> int:
        parent = self.parent(match.private)
        if why := threads.lacking(parent, match.private):
            here = parent.id == self.interaction.channel_id
            where = (
                None if here else tr("The table is to open in {channel}.", channel=parent.mention)
            )
            raise Refusal(sentences(where, why))
        client = self.interaction.client
        try:
            async with language.for_posts(client, match.server_id):
                making = threads.make_for(match, parent, threads.name_for(match))
                thread = await promptly(client, making)
        except NETWORK_FAULTS as error:
            failed = tr("I could not open a thread in {channel}.", channel=parent.mention)
            raise Refusal(sentences(failed, errors.explain(error))) from error
        await threads.add_people(client, thread.id, [self.interaction.user.id, *match.people])
        return thread.id

    def parent(self, private: bool) -> threads.Parent:
        server, here = self.interaction.guild, self.interaction.channel
        hall = server.get_channel(self.hall_id) if server and self.hall_id else None
        if self.hall_id and hall is None:
            raise Refusal(
                tr(
                    "I can't find this server's games channel. A moderator can choose another "
                    "with **Moderate**, in /home."
                )
            )
        for parent in (hall, here.parent if isinstance(here, discord.Thread) else here):
            if isinstance(parent, threads.Parent) and (not private or threads.hides_any(parent)):
                return parent
        if private:
            raise Refusal(
                tr("A private match needs a text channel. Go to one, and try again there.")
            )
        raise Refusal(tr("I can't open a thread here. Go to a text channel, and try again there."))


@dataclass(frozen=True)
class HereIfFitting:
    """A match that is private, or that would take up the hall, gets a thread of its own."""

    interaction: Interaction
    hall_id: int | None

    async def channel_for(self, match: Match) -> int:
        here = self.interaction.channel
        exposed = here and here.type not in (ChannelType.private, ChannelType.private_thread)
        if (match.private and exposed) or self.interaction.channel_id == self.hall_id:
            return await NewThread(self.interaction).channel_for(match)
        return await Here(self.interaction).channel_for(match)


def _note_thread(match: Match, parent: object, kind: ChannelType) -> None:
    if isinstance(parent, threads.Parent):
        threads.note_parent(match, parent)
    if kind is ChannelType.private_thread:
        match.private = True


async def _require_entry(interaction: Interaction, thread_id: int) -> None:
    """Commands arrive from a private thread that the bot is not in, but it cannot post there."""
    client = interaction.client
    with if_possible(f"look at thread {thread_id}"):
        try:
            await promptly(client, client.fetch_channel(thread_id))
        except discord.HTTPException as error:
            if error.code not in (errors.NO_ACCESS, errors.UNKNOWN_CHANNEL):
                raise
            raise Refusal(
                tr(
                    "I have not been added to that private thread, so I can't post in it. "
                    "Mention me there, which adds me, and then try again."
                )
            ) from None
