"""Sending messages to Discord, and telling its passing faults from its lasting refusals."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import discord

from bot.jobs import contents
from bot.jobs.sender import Undeliverable
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.match import Trouble
from bot.model.messages import BoardPost, Dm, LobbyPost, Post, TextDm, TextPost
from bot.model.profiles import Profile
from bot.model.refusals import StorageFault
from bot.ui import drawing
from bot.ui.cards import dms, posts
from bot.ui.cards.card import Card
from bot.ui.network import NETWORK_FAULTS

logger = logging.getLogger(__name__)

PATIENCE = 45  # seconds for one message, discord.py's own retries included

_UNKNOWN_MEMBER = (10007, 10013)
_ARCHIVED = 50083
_UNEDITABLE = (10008, 30046, _ARCHIVED)  # deleted, too old, archived: so post it afresh
_NO_PERMISSION = 50013
_PASSING = (40003, 20028, 20029)  # going too fast, though not told with a 429
_LASTING = {
    10003: Trouble.CHANNEL_GONE,
    10004: Trouble.FORBIDDEN,
    50001: Trouble.FORBIDDEN,
    50007: Trouble.FORBIDDEN,
    _NO_PERMISSION: Trouble.FORBIDDEN,
    50278: Trouble.FORBIDDEN,
    _ARCHIVED: Trouble.LOCKED,
    160005: Trouble.LOCKED,
}

Send = Callable[[Card], Awaitable[int]]


class DiscordSender:
    def __init__(self, client: discord.Client, manager: Manager) -> None:
        self._client = client
        self._manager = manager

    async def to_channel(self, table: Table, post: Post, nonce: str, silent: bool) -> int:
        match, user_id = table.match, contents.pinged(table.match, post)
        role_id = post.role_id if isinstance(post, TextPost) else None
        mentions = discord.AllowedMentions(
            everyone=False,
            users=[discord.Object(user_id)] if user_id else False,
            roles=[discord.Object(role_id)] if role_id else False,
        )
        # Archived threads leave discord.py's cache, so a channel is never looked up in it.
        channel = self._client.get_partial_messageable(match.channel_id)

        async def send(card: Card) -> int:
            if isinstance(post, LobbyPost) and match.post_id:
                try:
                    message = channel.get_partial_message(match.post_id)
                    await message.edit(view=card.build()[0], allowed_mentions=mentions)
                    return match.post_id
                except discord.HTTPException as error:
                    if error.code not in _UNEDITABLE:
                        raise
            try:
                return await _send(channel, card, nonce, mentions, silent)
            except discord.HTTPException as error:
                if error.code != _ARCHIVED:
                    raise
            await self._reopen(match.channel_id)
            return await _send(channel, card, nonce, mentions, silent)

        return await _deliver(send, self._channel_card(table, post), posts.bare(match, user_id))

    async def to_user(self, tables: list[Table], dm: Dm, nonce: str, profile: Profile) -> int:
        async def send(card: Card) -> int:
            user = discord.Object(dm.user_id)
            channel_id = profile.dm_channel_id or (await self._client.create_dm(user)).id
            channel = self._client.get_partial_messageable(channel_id)
            await _send(channel, card, nonce, discord.AllowedMentions.none(), silent=False)
            return channel_id

        return await _deliver(send, self._direct_card(tables, dm), dms.bare())

    async def is_member(self, server_id: int, user_id: int) -> bool:
        """Only Discord's plain word that they are gone counts as no."""
        if server := self._client.get_guild(server_id):
            try:
                async with asyncio.timeout(PATIENCE):
                    await server.fetch_member(user_id)
            except NETWORK_FAULTS as error:
                return getattr(error, "code", None) not in _UNKNOWN_MEMBER
        return True

    async def _channel_card(self, table: Table, post: Post) -> Card:
        if isinstance(post, BoardPost):
            return posts.board(table, post, await contents.of_post(self._manager, table, post))
        return posts.text(table.match, post) if isinstance(post, TextPost) else posts.lobby(table)

    async def _direct_card(self, tables: list[Table], dm: Dm) -> Card:
        if isinstance(dm, TextDm):
            return dms.text(tables[0].match, dm)
        if len(tables) > 1:
            return dms.several_turns([table.match for table in tables])
        news = await contents.since_last_turn(self._manager, tables[0], dm.user_id)
        return dms.one_turn(tables[0], dm, news)

    async def _reopen(self, channel_id: int) -> None:
        thread = await self._client.fetch_channel(channel_id)
        if not isinstance(thread, discord.Thread) or thread.locked:
            raise Undeliverable(Trouble.LOCKED)
        await thread.edit(archived=False)


async def _send(
    channel: discord.PartialMessageable,
    card: Card,
    nonce: str,
    mentions: discord.AllowedMentions,
    silent: bool,
) -> int:
    view, files = card.build()
    sent = await channel.send(
        view=view, files=files, nonce=nonce, allowed_mentions=mentions, silent=silent
    )
    return sent.id


async def _deliver(send: Send, composing: Awaitable[Card], bare: Card) -> int:
    """A message that cannot be made, or that Discord dislikes, must not hold up those after it."""
    try:
        card = await composing
        await drawing.POSTS.illustrate(card)
        card.build()
    except StorageFault:
        raise
    except Exception:
        logger.exception("A message could not be composed")
        card = bare
    try:
        async with _attempt():
            return await send(card)
    except Undeliverable as refusal:
        if refusal.cause is Trouble.REJECTED:
            logger.warning("Discord rejected a message: %s", refusal.__cause__)
            card = bare
        elif getattr(refusal.__cause__, "code", None) == _NO_PERMISSION and card.drop_pictures():
            card.text("⚠️ I need **Attach Files** here to show the board. Until then, use /board.")
        else:
            raise
    async with _attempt():
        return await send(card)


@asynccontextmanager
async def _attempt() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(PATIENCE):
            yield
    except discord.HTTPException as error:
        if error.code in _PASSING or error.status in (401, 408, 429) or error.status >= 500:
            raise
        by_status = Trouble.FORBIDDEN if error.status in (403, 404) else Trouble.REJECTED
        filtered = error.code in (200000, 240000, 20009)  # AutoMod and Discord's own filters
        cause = Trouble.REJECTED if filtered else _LASTING.get(error.code, by_status)
        raise Undeliverable(cause, certain=error.code != 0) from error
