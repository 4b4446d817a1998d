"""The Discord client: its commands, its buttons and the few gateway events that matter."""

import asyncio
from typing import Any

import discord
from cachetools import TTLCache
from discord import app_commands
from discord.state import AutoShardedConnectionState

from bot import studio
from bot.jobs import installed, presence, viewers
from bot.jobs.scheduler import Scheduler
from bot.matches.manager import Manager
from bot.members import privacy
from bot.model.refusals import Refusal
from bot.throttle import Throttle
from bot.ui import buckets, publishing, replies
from bot.ui.cards.card import Card
from bot.ui.channels import audiences, hall, permissions
from bot.ui.channels.sender import DiscordSender
from bot.ui.commands import COMMANDS
from bot.ui.handlers import take_press, take_text
from bot.ui.request import Client, Interaction, Request
from bot.ui.updates import Updates
from rules.text import tr

_SHOWINGS_A_MINUTE = 3
_HINTS_A_MINUTE = 10
_SAME_TAP = 10  # seconds within which a second tap on a button posts nothing more


class Longtable(Client):
    def __init__(self, manager: Manager, presses_per_minute: int, **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            **options,
        )
        buckets.install(self.http, manager.clock)
        self.manager = manager
        self.throttle = Throttle(presses_per_minute, manager.clock)
        self.showings = Throttle(_SHOWINGS_A_MINUTE, manager.clock)
        self.just_shown = TTLCache(1000, _SAME_TAP, manager.clock.now)
        self.hints = Throttle(_HINTS_A_MINUTE, manager.clock)
        self.updates = Updates(manager)
        self.sender = DiscordSender(self, manager)
        self.scheduler = Scheduler(manager, self.sender, self.updates.refresh)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self.answering = set()
        self._publishing: asyncio.Task[None] | None = None

    def _get_state(self, **options: Any) -> "_State":
        return _State(
            dispatch=self.dispatch,
            handlers=self._handlers,
            hooks=self._hooks,
            http=self.http,
            **options,
        )

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=permissions.ASKED_FOR)

    @property
    def connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    async def setup_hook(self) -> None:
        await self.manager.load_uptime()
        await installed.reconcile(self.manager)
        await privacy.forget_again(self.manager)
        self._publishing = await publishing.publish(self.tree)

    async def wind_down(self, seconds: float) -> None:
        """Let the answers and posts that are under way finish. The rest wait in the outbox."""
        if self.answering:
            await asyncio.wait(self.answering, timeout=seconds / 2)
        await self.scheduler.stop(seconds / 2)

    async def close(self) -> None:
        if self._publishing:
            self._publishing.cancel()
        await super().close()
        await studio.STUDIO.stop()

    async def on_interaction(self, interaction: Interaction) -> None:
        """A dynamic item would do, but it rebuilds the whole message before it can answer."""
        if interaction.type is discord.InteractionType.component:
            await take_press(interaction)
        elif interaction.type is discord.InteractionType.modal_submit:
            await take_text(interaction)

    async def on_ready(self) -> None:
        await presence.reconcile(self.manager, {guild.id for guild in self.guilds})
        await hall.put_up_missing_posts(self)
        for server in self.guilds:
            await viewers.note_finished(self.manager, self.sender.viewers, server.id)

    async def on_shard_ready(self, _: int) -> None:
        """When one shard of several starts a new session, no `on_ready` follows."""
        if self.is_ready() and len(self.shards) > 1:
            await self.on_ready()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await presence.set_present(self.manager, guild.id, True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await presence.set_present(self.manager, guild.id, False)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await presence.channel_deleted(self.manager, channel.id)
        await self._note_viewers(channel)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await presence.channel_deleted(self.manager, event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        await presence.rights_changed(self.manager, event.guild_id, event.thread_id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self._note_viewers(channel)
        await presence.rights_changed(self.manager, channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await viewers.note_all(self.manager, self.sender.viewers, role.guild.id)
        await presence.rights_changed(self.manager, role.guild.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await presence.rights_changed(self.manager, role.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        """Without the members intent, Discord sends this only for the bot itself."""
        await presence.rights_changed(self.manager, member.guild.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await presence.rights_changed(self.manager, thread.guild.id, thread.id)

    async def _note_viewers(self, channel: discord.abc.GuildChannel) -> None:
        """From the event, since the channel may have left the cache."""
        found = {channel.id: audiences.viewers(channel)}
        await viewers.note_all(self.manager, found.get, channel.guild.id)


class _State(AutoShardedConnectionState[Any]):
    def parse_ready(self, data: Any) -> None:
        """discord.py would keep a server that removed the bot while it was disconnected."""
        for server in self.guilds:
            if server.shard_id == data["shard"][0]:
                self._remove_guild(server)
        super().parse_ready(data)


class _Tree(app_commands.CommandTree[Client]):
    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """For a command that failed before it could run."""

        async def refuse(request: Request) -> Card:
            if isinstance(error, app_commands.TransformerError):
                raise Refusal(
                    tr("I can't find that member or channel here. Pick one from the list.")
                )
            raise error

        await replies.answer(interaction, refuse)
