"""Sending messages to Discord, and telling its passing faults from its lasting refusals."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import discord
from cachetools import TTLCache

from bot.jobs import contents
from bot.jobs.sender import Undeliverable, Whereabouts
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.match import Match, Trouble
from bot.model.messages import BoardPost, Dm, HallPost, LobbyPost, Post, TextDm, TextPost
from bot.model.profiles import Profile
from bot.model.refusals import StorageFault
from bot.times.clock import MINUTE
from bot.ui import drawing
from bot.ui.cards import dms, posts
from bot.ui.cards.card import Card
from bot.ui.network import NETWORK_FAULTS, described, within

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

Send = Callable[[Card], Coroutine[Any, Any, int]]


class DiscordSender:
    def __init__(self, client: discord.Client, manager: Manager) -> None:
        self._client = client
        self._manager = manager
        # By server and user, so that one look-up serves all the matches that are due together.
        self._members: TTLCache[tuple[int, int], discord.Member | Whereabouts] = TTLCache(
            1000, MINUTE, manager.clock.now
        )

    async def to_channel(self, table: Table, post: Post, nonce: str, silent: bool) -> int:
        match, user_id = table.match, contents.pinged(table.match, post)
        mentions = _pinging(user_id, post.role_id if isinstance(post, TextPost) else None)
        # Archived threads leave discord.py's cache, so a channel is never looked up in it.
        channel = self._client.get_partial_messageable(match.channel_id)

        async def send(card: Card) -> int:
            if isinstance(post, LobbyPost) and match.lobby_id:
                edited = await _edit(channel.get_partial_message(match.lobby_id), card)
                if edited or match.dealt:  # the first board says enough
                    return match.lobby_id
            try:
                return await _send(channel, card, nonce, mentions, silent)
            except discord.HTTPException as error:
                if error.code != _ARCHIVED:
                    raise
            await self._reopen(match.channel_id)
            return await _send(channel, card, nonce, mentions, silent)

        composing = self._channel_card(table, post)
        return await self._deliver(send, composing, posts.bare(match, user_id))

    async def to_hall(self, table: Table, post: HallPost, nonce: str, silent: bool) -> int:
        server = self._client.get_guild(post.server_id)
        if server is None or (hall := server.system_channel) is None:
            raise Undeliverable(Trouble.CHANNEL_GONE)
        channel = self._client.get_partial_messageable(hall.id)
        card, mentions = posts.in_hall(table.match, post), _pinging(post.user_id, post.role_id)
        return await self._attempt(_send(channel, card, nonce, mentions, silent))

    async def to_user(self, tables: list[Table], dm: Dm, nonce: str, profile: Profile) -> int:
        async def send(card: Card) -> int:
            user = discord.Object(dm.user_id)
            channel_id = profile.dm_channel_id or (await self._client.create_dm(user)).id
            channel = self._client.get_partial_messageable(channel_id)
            await _send(channel, card, nonce, discord.AllowedMentions.none(), silent=False)
            return channel_id

        return await self._deliver(send, self._direct_card(tables, dm), dms.bare())

    async def whereabouts(self, match: Match, user_id: int) -> Whereabouts:
        """Only Discord's plain word counts."""
        if (server := self._client.get_guild(match.server_id or 0)) is None:
            return Whereabouts.UNKNOWN
        found = self._members.get((server.id, user_id)) or await self._fetch(server, user_id)
        if isinstance(found, Whereabouts):
            return found
        channel = server.get_channel_or_thread(match.channel_id)
        if isinstance(channel, discord.Thread):
            channel = channel.parent
        if channel and not channel.permissions_for(found).view_channel:
            return Whereabouts.SHUT_OUT
        return Whereabouts.HERE

    def server_of(self, channel_id: int) -> int | None:
        server = getattr(self._client.get_channel(channel_id), "guild", None)
        return server.id if server else None

    def is_gone(self, server_id: int) -> bool:
        return self._client.is_ready() and self._client.get_guild(server_id) is None

    async def _fetch(self, server: discord.Guild, user_id: int) -> discord.Member | Whereabouts:
        found: discord.Member | Whereabouts = Whereabouts.DEPARTED
        try:
            found = await within(PATIENCE, self._client, server.fetch_member(user_id))
        except NETWORK_FAULTS as error:
            if getattr(error, "code", None) not in _UNKNOWN_MEMBER:
                logger.warning("Could not look up user %s: %s", user_id, described(error))
                found = Whereabouts.UNKNOWN
        self._members[server.id, user_id] = found
        return found

    async def _channel_card(self, table: Table, post: Post) -> Card:
        if isinstance(post, BoardPost):
            return posts.board(table, post, await contents.of_post(self._manager, table, post))
        if isinstance(post, TextPost):
            return posts.text(table, post, contents.lacks_only_confirm(table))
        return posts.lobby(table)

    async def _direct_card(self, tables: list[Table], dm: Dm) -> Card:
        if isinstance(dm, TextDm):
            return dms.text(tables[0].match, dm)
        if len(tables) > 1:
            return dms.several_turns([table.match for table in tables])
        news = await contents.since_last_turn(self._manager, tables[0], dm.user_id)
        return dms.one_turn(tables[0], dm, news, contents.lacks_only_confirm(tables[0]))

    async def _reopen(self, channel_id: int) -> None:
        thread = await self._client.fetch_channel(channel_id)
        if not isinstance(thread, discord.Thread) or thread.locked:
            raise Undeliverable(Trouble.LOCKED)
        await thread.edit(archived=False)

    async def _deliver(self, send: Send, composing: Awaitable[Card], bare: Card) -> int:
        """A message that cannot be made, or that Discord dislikes, must hold up no other."""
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
            return await self._attempt(send(card))
        except Undeliverable as refusal:
            forbidden = getattr(refusal.__cause__, "code", None) == _NO_PERMISSION
            if refusal.cause is Trouble.REJECTED:
                card = bare
            elif forbidden and card.drop_pictures():
                card.text(
                    "⚠️ I need **Attach Files** here to show the board. Until then, use /board."
                )
            else:
                raise
        return await self._attempt(send(card))

    async def _attempt(self, sending: Coroutine[Any, Any, int]) -> int:
        try:
            return await within(PATIENCE, self._client, sending)
        except discord.HTTPException as error:
            if error.code in _PASSING or error.status in (401, 408, 429) or error.status >= 500:
                raise
            logger.warning("Discord refused a message: %s", error)
            by_status = Trouble.FORBIDDEN if error.status in (403, 404) else Trouble.REJECTED
            filtered = error.code in (200000, 240000, 20009)  # AutoMod and Discord's own filters
            cause = Trouble.REJECTED if filtered else _LASTING.get(error.code, by_status)
            raise Undeliverable(cause, certain=error.code != 0) from error


def _pinging(user_id: int | None, role_id: int | None) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(user_id)] if user_id else False,
        roles=[discord.Object(role_id)] if role_id else False,
    )


async def _edit(message: discord.PartialMessage, card: Card) -> bool:
    """Returns whether it could be."""
    try:
        await message.edit(view=card.build()[0], allowed_mentions=discord.AllowedMentions.none())
    except discord.HTTPException as error:
        if error.code not in _UNEDITABLE:
            raise
        logger.info("Message %s can no longer be edited: %s", message.id, error)
        return False
    return True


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
