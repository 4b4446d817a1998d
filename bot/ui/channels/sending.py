"""Putting a message in a channel, and telling passing faults from lasting refusals."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import discord

from bot.jobs.sender import Attempt
from bot.model.match import Trouble
from bot.model.refusals import StorageFault
from bot.notices.failures import DmsClosed, RateLimited, Undeliverable
from bot.ui import drawing, errors
from bot.ui.cards.card import Card
from bot.ui.cards.sent.alert import Alert
from bot.ui.network import is_bad_request, within
from rules.text import tr

logger = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUT = 45  # seconds for one message, discord.py's own retries included

_UNEDITABLE = (10008, 30046)  # deleted, or too old
_NO_FILES = tr("⚠️ I need **Attach Files** here to show the board. Until then, use /board.")


def pinging(user_ids: Iterable[int] = (), role_id: int | None = None) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(user_id) for user_id in user_ids] or False,
        roles=[discord.Object(role_id)] if role_id else False,
    )


async def request(client: discord.Client, requests: Coroutine[Any, Any, T]) -> T:
    """Raises `Undeliverable` if asking again would only get the same answer."""
    try:
        return await within(TIMEOUT, client, requests)
    except discord.RateLimited as limit:
        raise RateLimited(limit.retry_after) from limit
    except discord.HTTPException as error:
        passing = error.code in errors.RATE_LIMITS or error.status in (401, 408, 429)
        if passing or error.status >= 500:
            raise
        logger.warning("Discord refused a request: %s", error)
        kind = DmsClosed if error.code in errors.DMS_CLOSED else Undeliverable
        raise kind(errors.TROUBLES.get(error.code, Trouble.REJECTED), error.code != 0) from error


@dataclass(frozen=True)
class Sending:
    client: discord.Client
    channel_id: int
    attempt: Attempt
    mentions: discord.AllowedMentions

    @property
    def channel(self) -> discord.PartialMessageable:
        """Archived threads leave discord.py's cache, so a channel is never looked up in it."""
        return self.client.get_partial_messageable(self.channel_id)

    async def deliver(self, composing: Awaitable[Card | Alert], bare: Alert) -> int:
        """A message that cannot be made, or that Discord dislikes, must hold up no other."""
        try:
            message = await composing
            if card := _card_of(message):
                await drawing.POSTS.illustrate(card)
                card.build()
        except StorageFault:
            raise
        except Exception:
            logger.exception("A message could not be composed")
            message = bare
        while True:
            try:
                return await self.send(message)
            except Undeliverable as refusal:
                if (plainer := _plainer(message, bare, refusal)) is None:
                    raise
                message = plainer

    async def send(self, message: Card | Alert) -> int:
        return await request(self.client, self._reopening(lambda: self._put(message)))

    async def edit(self, message_id: int, card: Card) -> bool:
        """Returns whether it could be."""
        return await request(self.client, self._reopening(lambda: self._edit(message_id, card)))

    async def _reopening(self, call: Callable[[], Awaitable[T]]) -> T:
        try:
            return await call()
        except discord.HTTPException as error:
            if error.code != errors.ARCHIVED:
                raise
        thread = await self.client.fetch_channel(self.channel_id)
        if not isinstance(thread, discord.Thread) or thread.locked:
            raise Undeliverable(Trouble.LOCKED)
        await thread.edit(archived=False)
        return await call()

    async def _put(self, message: Card | Alert) -> int:
        attempt, card = self.attempt, _card_of(message)
        if isinstance(message, Alert) and not attempt.begun and not (card and attempt.silent):
            content, view = message.build()
            attempt.begun = (await self._create(attempt, content=content, view=view)).id
            if card:
                await attempt.note_begun(attempt.begun)
        if attempt.begun and (card is None or await self._edit(attempt.begun, card)):
            return attempt.begun
        assert card is not None
        layout, files = card.build()
        # As a card it would only make a blank notification.
        silently = replace(
            attempt, silent=True, nonce=f"{attempt.nonce}+" if attempt.begun else attempt.nonce
        )
        sent = await self._create(silently, view=layout, files=files)
        if sent.content and not attempt.begun:  # an earlier try began it, and the answer was lost
            attempt.begun = sent.id
            return await self._put(message)
        return sent.id

    async def _create(self, attempt: Attempt, **parts: Any) -> discord.Message:
        sent: discord.Message = await self.channel.send(
            **parts, nonce=attempt.nonce, silent=attempt.silent, allowed_mentions=self.mentions
        )
        return sent

    async def _edit(self, message_id: int, card: Card) -> bool:
        """False if a new message may pass where this edit does not."""
        view, files = card.build()
        try:
            await self.channel.get_partial_message(message_id).edit(
                content=None, view=view, attachments=files, allowed_mentions=self.mentions
            )
        except (discord.HTTPException, discord.RateLimited) as error:
            code = errors.code_of(error)
            file_refused = files and is_bad_request(error) and code != errors.ARCHIVED
            if not (file_refused or code in _UNEDITABLE or isinstance(error, discord.RateLimited)):
                raise
            logger.info("Message %s cannot be edited: %s", message_id, error)
            return False
        return True


def _plainer(message: Card | Alert, bare: Alert, refusal: Undeliverable) -> Card | Alert | None:
    """What to try next, if anything: words in place of pictures, and then the bare message."""
    card, error = _card_of(message), refusal.__cause__
    forbidden = errors.code_of(error) == errors.NO_PERMISSION
    rejected = refusal.cause is Trouble.REJECTED and is_bad_request(error)
    if card and card.files() and (forbidden or rejected):
        card.drop_files()
        if forbidden:
            card.text(_NO_FILES)
        return message
    if message is not bare and (rejected or refusal.cause is Trouble.AUTOMOD):
        return bare
    return None


def _card_of(message: Card | Alert) -> Card | None:
    return message.whole if isinstance(message, Alert) else message
