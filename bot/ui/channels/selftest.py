"""Doing once, for real, each kind of thing that the bot relies on, and clearing up afterwards."""

import secrets
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.ui import drawing, errors
from bot.ui.cards.card import Card
from bot.ui.cards.club import selftest as cards
from bot.ui.cards.club.selftest import PASSED, Check, Results
from bot.ui.channels import threads
from bot.ui.channels.threads import Parent
from bot.ui.network import NETWORK_FAULTS, if_possible, promptly, within
from bot.ui.request import Interaction
from render.kit.emoji import SEAT_ICONS

_TIMEOUT = 20  # seconds for one check


class SelfTest:
    """It bypasses the usual ways of sending, whose fallbacks would hide a failure."""

    def __init__(self, interaction: Interaction, hall: Parent) -> None:
        self._interaction, self._client, self._hall = interaction, interaction.client, hall
        self._results = Results()
        self._threads: list[discord.Thread] = []
        self._post: discord.Message | None = None
        self._dm: discord.Message | None = None
        self._deletions: list[Callable[[], Awaitable[None]]] = []

    async def run(self) -> Results:
        await self._check(Check.REPLY_PICTURE, self._show(cards.under_way()))
        if isinstance(self._hall, discord.TextChannel):
            await self._check(Check.HALL_POST, self._post_in(self._hall))
        await self._check(Check.THREADS, self._open_two_threads())
        if self._threads:
            await self._check(Check.THREAD_POST, self._post_in(self._threads[0]))
        if threads.hides_any(self._hall):
            await self._check(Check.PRIVATE_THREAD, self._open_thread(private=True))
        await self._check(Check.DM, self._send_dm())
        if self._post:
            await self._check(Check.POST_PICTURE, self._add_pictures())
        await self._check(Check.EMOJI, self._upload_emoji())
        await self._check(Check.CLEAR_UP, self._clear_up())
        return self._results

    async def _check(self, check: Check, requests: Coroutine[Any, Any, None]) -> None:
        try:
            await within(_TIMEOUT, self._client, requests)
        except NETWORK_FAULTS as error:
            self._results.outcomes[check] = errors.code_of(error)
        else:
            self._results.outcomes[check] = PASSED

    async def _show(self, card: Card) -> None:
        await drawing.POSTS.illustrate(card)
        view, files = card.build()
        await self._interaction.edit_original_response(view=view, attachments=files)

    async def _post_in(self, place: discord.TextChannel | discord.Thread) -> None:
        self._post = await place.send(str(cards.TEST_POST), silent=True)
        self._deletions.append(self._post.delete)

    async def _open_two_threads(self) -> None:
        await self._open_thread()
        await self._open_thread()

    async def _open_thread(self, private: bool = False) -> None:
        thread = await threads.make(self._hall, cards.TEST_THREAD, cards.TEST_POST, private=private)
        self._threads.append(thread)
        if isinstance(self._hall, discord.TextChannel) and not private:
            # Discord's own line that a thread was opened has the thread's id.
            self._deletions.append(self._hall.get_partial_message(thread.id).delete)

    async def _send_dm(self) -> None:
        """It stays until its reader has said what the notification showed."""
        channel = await self._client.create_dm(self._interaction.user)
        self._dm = await channel.send(str(cards.TEST_DM))
        self._results.dm_id = self._dm.id

    async def _add_pictures(self) -> None:
        for message in filter(None, [self._dm, self._post]):
            await _edit_into(message, cards.sample())

    async def _upload_emoji(self) -> None:
        image = await drawing.POSTS.run(SEAT_ICONS[0].png)
        name = f"test_{secrets.token_hex(4)}"
        emoji = await self._client.create_application_emoji(name=name, image=image)
        self._deletions.append(emoji.delete)

    async def _clear_up(self) -> None:
        """One failure must not leave the rest behind."""
        failures = []
        self._deletions += [partial(_delete, thread) for thread in self._threads]
        for delete in self._deletions:
            try:
                with suppress(discord.NotFound):
                    await delete()
            except NETWORK_FAULTS as error:
                failures.append(error)
        if failures:
            raise failures[0]


async def delete_dm(interaction: Interaction, message_id: int) -> None:
    async def delete() -> None:
        channel = await interaction.client.create_dm(interaction.user)
        with suppress(discord.NotFound):
            await channel.get_partial_message(message_id).delete()

    with if_possible("delete the test's DM"):
        await promptly(interaction.client, delete())


async def _edit_into(message: discord.Message, card: Card) -> None:
    """As every notice of a turn is: plain for the notification, and then a card."""
    await drawing.POSTS.illustrate(card)
    view, files = card.build()
    await message.edit(content=None, view=view, attachments=files)


async def _delete(thread: discord.Thread) -> None:
    try:
        await thread.delete()
    except discord.Forbidden:
        await thread.edit(archived=True)  # which needs no permission, and hides it
        raise
