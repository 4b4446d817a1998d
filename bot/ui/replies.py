"""Answering an interaction: at once, in private, and with a reason when something goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from yarl import URL

from bot import languages
from bot.actions import profiles
from bot.actions.web import sessions
from bot.members.names import note_name
from bot.model.refusals import Refusal, SeatLost, StorageFault
from bot.throttle import REQUESTS
from bot.times.unreadable import Unreadable
from bot.ui import buttons, editing, follow_ups, request
from bot.ui.cards import faults
from bot.ui.cards.card import Card, Kept
from bot.ui.cards.posts import return_button
from bot.ui.network import NETWORK_FAULTS, described, if_possible
from bot.ui.request import Interaction, Request
from rules.contract import BadState
from rules.language import speak
from rules.text import tr

logger = logging.getLogger(__name__)

_ALREADY_ACKNOWLEDGED = 40060


class _Unanswerable(Exception):
    """Discord did not take our answer, so there is no way to tell the user anything."""


async def answer(interaction: Interaction, handle: Callable[[Request], Awaitable[Card]]) -> None:
    """The one way in for every command and press. Nobody is ever left without a reply."""
    task = asyncio.current_task()
    assert task is not None
    interaction.client.answering.add(task)
    speak(languages.closest(interaction.locale.value))  # until their own choice is known
    try:
        if _on_panel(interaction):  # an update must not overwrite what this press shows
            interaction.client.updates.stop(interaction.user.id)
        await _acknowledge(interaction)
        interaction.client.throttle.count(interaction.user.id)
        asked = request.read(interaction)
        async with REQUESTS.turn(asked.member.id):
            locale = interaction.locale.value
            profile = await profiles.note_press(asked.manager, asked.member, locale)
            speak(profile.reads)
            await note_name(asked.manager, asked.member)
            card = await handle(asked)
            for act_id in asked.member.acts[-1:]:
                card.buttons(buttons.ADD_REASON(tr("Add a reason"), act_id))
            await _address_links(asked, card)
            await _show(interaction, card)
            await follow_ups.ask(asked, profile)
    except _Unanswerable as error:
        logger.warning("Too late to answer: %s", described(error.__cause__))
    except Exception as error:
        await _warn(interaction, _explanation(error))
    finally:
        interaction.client.answering.discard(task)
        # A reply that is kept up to date holds its interaction, of which these are nearly all.
        interaction.message = interaction.data = None


async def open_modal(interaction: Interaction, modal: Callable[[], discord.ui.Modal]) -> None:
    """A modal cannot follow an acknowledgement, so it waits for nothing but the language."""
    locale = interaction.locale.value
    profile = await profiles.of_user(interaction.client.manager, interaction.user.id)
    speak(languages.closest(profile.language or locale))
    with if_possible("open a modal"):
        await interaction.response.send_modal(modal())


async def _acknowledge(interaction: Interaction) -> None:
    """Beat Discord's three seconds, and fix the reply as private before anything is in it.

    Only a private panel is ever edited in place. A press on any other message gets a new panel,
    so no mistake in a handler can put a hand on the public board.
    """
    try:
        if _on_panel(interaction):
            await interaction.response.defer()
        else:
            await interaction.response.defer(ephemeral=True, thinking=True)
    except NETWORK_FAULTS as error:
        # discord.py repeats a request that drew a 5xx, though the first may have worked.
        if getattr(error, "code", None) != _ALREADY_ACKNOWLEDGED:
            raise _Unanswerable from error


async def _address_links(asked: Request, card: Card) -> None:
    for link in card.table_links() if asked.manager.web_url else ():
        with suppress(StorageFault):  # a full disk need not stop them from looking
            link.url = await sessions.link(asked.manager, asked.member, link.match_id)


async def _show(interaction: Interaction, card: Card) -> None:
    try:
        await editing.show(interaction, card, _showing(interaction))
    except NETWORK_FAULTS as error:
        logger.warning("A reply was not delivered: %s", described(error))
        await _warn(interaction, faults.not_shown())


def _showing(interaction: Interaction) -> list[Kept]:
    """The pictures of the panel that was pressed. Only its galleries are sure to list them."""
    if interaction.message is None or not _on_panel(interaction):
        return []
    return [
        Kept(media.attachment_id, URL(media.url).name, (media.width or 0, media.height or 0))
        for part in interaction.message.components
        if isinstance(part, discord.MediaGalleryComponent)
        for media in (item.media for item in part.items)
        if media.attachment_id
    ]


def _explanation(error: Exception) -> Card:
    match error:
        case SeatLost():
            return faults.refused(error.words).buttons(return_button(error.match_id, error.seat))
        case Refusal():
            return faults.refused(error.words, error.typed, error.match)
        case Unreadable():
            return faults.refused(error.words, error.typed)
        case BadState():
            return faults.damaged()
        case StorageFault():
            logger.warning("The database cannot be used: %s", error)
            return faults.not_saved()
        case _:
            logger.error("An interaction failed", exc_info=error)
            return faults.our_mistake()


async def _warn(interaction: Interaction, card: Card) -> None:
    view, _ = card.build()
    try:
        if _on_panel(interaction):  # beside the panel, which keeps its buttons
            await interaction.followup.send(view=view, ephemeral=True)
        else:
            await interaction.edit_original_response(view=view)
    except NETWORK_FAULTS as error:
        logger.warning("A warning was not delivered: %s", described(error))


def _on_panel(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral
