"""The Discord client: its commands, its buttons and the few gateway events that matter."""

import asyncio
import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.jobs import presence, startup
from bot.jobs.scheduler import Scheduler
from bot.matches.manager import Manager
from bot.model.refusals import Refusal
from bot.times.clock import HOUR
from bot.ui import drawing, emoji, replies, tappable
from bot.ui.cards.card import Card
from bot.ui.channels import permissions
from bot.ui.channels.sender import DiscordSender
from bot.ui.commands import COMMANDS
from bot.ui.handlers import take_press
from bot.ui.network import NETWORK_FAULTS, described
from bot.ui.request import Client, Interaction, Request
from bot.ui.throttle import Throttle
from bot.ui.updates import Updates
from render import every_icon
from render.kit.emoji import Icon

logger = logging.getLogger(__name__)

_SHOWINGS_A_MINUTE = 3
_HINTS_A_MINUTE = 10
_BETWEEN_UPLOADS = 0.1  # seconds, which leaves most of Discord's fifty requests a second for play
_BAD_ICON = (400, 413)
_NO_ROOM_FOR_EMOJI = 30008


class Longtable(Client):
    def __init__(self, manager: Manager, presses_per_minute: int, **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            **options,
        )
        self.manager = manager
        self.throttle = Throttle(presses_per_minute, manager.clock)
        self.showings = Throttle(_SHOWINGS_A_MINUTE, manager.clock, "boards shown to the table")
        self.hints = Throttle(_HINTS_A_MINUTE, manager.clock, "hints")
        self.updates = Updates(manager.clock)
        self.scheduler = Scheduler(manager, DiscordSender(self, manager), self.updates.refresh)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self.answering = set()

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=permissions.ASKED_FOR)

    @property
    def connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    async def setup_hook(self) -> None:
        await self.manager.recall_uptime()
        commands = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps([self.application_id, commands]).encode()).hexdigest()
        ids = await startup.publish_commands(self.manager, digest, self._publish)
        tappable.IDS.clear()
        for command in self.tree.walk_commands():
            if isinstance(command, app_commands.Command):
                tappable.IDS[command.qualified_name] = ids[(command.root_parent or command).name]

    async def _publish(self) -> dict[str, int]:
        return {command.name: command.id for command in await self.tree.sync()}

    async def keep_emoji(self) -> None:
        """Looks again every hour, in case an upload failed or somebody has deleted an emoji."""
        try:
            while True:
                try:
                    await self._upload_emoji()
                except NETWORK_FAULTS as error:
                    logger.warning("Some icons are not uploaded yet: %s", described(error))
                await asyncio.sleep(HOUR)
        finally:
            emoji.UPLOADED.clear()

    async def _upload_emoji(self) -> None:
        """Discord keeps them, so only those that it lacks are drawn."""
        held = await self.fetch_application_emojis()
        emoji.UPLOADED.clear()
        emoji.UPLOADED.update({e.name: discord.PartialEmoji(name=e.name, id=e.id) for e in held})
        for icon in every_icon():
            if icon.name not in emoji.UPLOADED:
                await self._upload(icon)
                await asyncio.sleep(_BETWEEN_UPLOADS)

    async def _upload(self, icon: Icon) -> None:
        """Raises only what would stop the next icon too."""
        image = await drawing.BACKGROUND.run(icon.png)
        try:
            new = await self.create_application_emoji(name=icon.name, image=image)
        except discord.HTTPException as error:
            if error.status not in _BAD_ICON or error.code == _NO_ROOM_FOR_EMOJI:
                raise
            logger.warning("Discord refused the icon %s: %s", icon.name, error)
        else:
            emoji.UPLOADED[icon.name] = discord.PartialEmoji(name=new.name, id=new.id)

    async def wind_down(self, patience: float) -> None:
        """Let the answers and posts that are under way finish. The rest wait in the outbox."""
        if self.answering:
            await asyncio.wait(self.answering, timeout=patience / 2)
        await self.scheduler.stop(patience / 2)
        await drawing.STUDIO.stop()

    async def on_interaction(self, interaction: Interaction) -> None:
        """A dynamic item would do, but it rebuilds the whole message before it can answer."""
        if interaction.type is discord.InteractionType.component:
            await take_press(interaction)

    async def on_ready(self) -> None:
        await presence.take_roll(self.manager, {guild.id for guild in self.guilds})

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await presence.set_present(self.manager, guild.id, True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await presence.set_present(self.manager, guild.id, False)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await presence.channel_deleted(self.manager, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await presence.channel_deleted(self.manager, event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        await presence.rights_changed(self.manager, event.guild_id, event.thread_id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await presence.rights_changed(self.manager, channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await presence.rights_changed(self.manager, role.guild.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await presence.rights_changed(self.manager, role.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        """Without the members intent, Discord sends this only for the bot itself."""
        await presence.rights_changed(self.manager, member.guild.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await presence.rights_changed(self.manager, thread.guild.id, thread.id)


class _Tree(app_commands.CommandTree[Client]):
    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """For a command that failed before it could run."""

        async def refuse(request: Request) -> Card:
            if isinstance(error, app_commands.TransformerError):
                raise Refusal("I can't find that member or channel here. Pick one from the list.")
            raise error

        await replies.answer(interaction, refuse)
