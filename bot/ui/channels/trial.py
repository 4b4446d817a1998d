"""Trying each thing that the bot must do in a hall, for real, and tidying up afterwards."""

from collections.abc import Awaitable
from dataclasses import dataclass, field
from io import BytesIO
from typing import TypeVar

import discord

from bot.ui.cards.club.setup import Check
from bot.ui.channels import permissions, threads
from bot.ui.channels.threads import Parent
from bot.ui.network import NETWORK_FAULTS, described, if_possible

T = TypeVar("T")

_WORDS = "Longtable is trying its permissions."
_ATTACH = "Attach a file, as every board is"


@dataclass
class Trial:
    hall: Parent
    news_id: int | None  # a forum's post for results, which serves for the trial too
    checks: list[Check] = field(default_factory=list)

    async def run(self) -> None:
        if isinstance(self.hall, discord.ForumChannel):
            await self._in_forum(self.hall)
        else:
            await self._in_channel(self.hall)

    async def _in_channel(self, hall: discord.TextChannel) -> None:
        await self._post_in(hall, "Post in the hall", "send_messages")
        making = threads.make(hall, "Longtable's trial", _WORDS)
        if thread := await self._try("Open a thread", "create_public_threads", making):
            await self._post_in(thread, "Post in a thread", "send_messages_in_threads")
            await self._close(thread)
        if not hall.is_news():
            making = threads.make(hall, "Longtable's trial", _WORDS, private=True)
            deed = "Open a private thread, for `private=yes`"
            if thread := await self._try(deed, "create_private_threads", making, optional=True):
                await self._close(thread)

    async def _in_forum(self, forum: discord.ForumChannel) -> None:
        if missing := threads.missing_tags(forum):
            tags = [*forum.available_tags, *(discord.ForumTag(name=name) for name in missing)]
            by_hand = f"Add these tags to the forum yourself: {', '.join(missing)}."
            adding = forum.edit(available_tags=tags)
            await self._try("Add tags for each game and state", "", adding, True, by_hand)
        if self.news_id:
            making = threads.make(forum, "Longtable's trial", _WORDS)
        else:
            making = threads.make_news(forum)
        if post := await self._try("Open a forum post", "send_messages", making):
            await self._post_in(post, "Write in a post", "send_messages_in_threads")
            if self.news_id:
                await self._close(post)
            self.news_id = self.news_id or post.id

    async def _post_in(self, place: discord.abc.Messageable, deed: str, needed: str) -> None:
        if words := await self._try(deed, needed, place.send(_WORDS, silent=True)):
            await self._delete(words)
            if not any(check.deed == _ATTACH for check in self.checks):
                file = discord.File(BytesIO(_WORDS.encode()), "trial.txt")
                sending = place.send(file=file, silent=True)
                if attached := await self._try(_ATTACH, "attach_files", sending):
                    await self._delete(attached)

    async def _try(
        self, deed: str, needed: str, doing: Awaitable[T], optional: bool = False, remedy: str = ""
    ) -> T | None:
        try:
            done = await doing
        except NETWORK_FAULTS as error:
            self.checks.append(Check(deed, remedy or self._remedy(needed, error), optional))
            return None
        self.checks.append(Check(deed))
        return done

    def _remedy(self, needed: str, error: Exception) -> str:
        if not isinstance(error, discord.Forbidden):
            return f"Discord answered: {described(error)}. Try again."
        if not self.hall.permissions_for(self.hall.guild.me).view_channel:
            needed = "view_channel"
        return f"Edit the hall, open Permissions, and allow me **{permissions.name_of(needed)}**."

    async def _delete(self, message: discord.Message) -> None:
        with if_possible("delete a trial message"):
            await message.delete()

    async def _close(self, thread: discord.Thread) -> None:
        with if_possible("close a trial thread"):
            if self.hall.permissions_for(self.hall.guild.me).manage_threads:
                await thread.delete()
            else:
                await thread.edit(archived=True)
