"""Editing a card into a private reply, though Discord may refuse parts of it."""

from collections.abc import Iterable
from typing import Any

import discord

from bot.ui import drawing
from bot.ui.cards.card import Card, Kept
from bot.ui.network import is_bad_request

Interaction = discord.Interaction[Any]


async def show(interaction: Interaction, card: Card, showing: Iterable[Kept] = ()) -> None:
    """`showing` are the files that the reply has now."""
    try:
        return await _edit(interaction, card.copy(), showing)
    except discord.HTTPException as error:
        if not is_bad_request(error):
            raise
    # Another press may have replaced a file that was to stay, or an emoji may be gone.
    card.drop_emoji()
    try:
        return await _edit(interaction, card)
    except discord.HTTPException as error:
        if not (is_bad_request(error) and card.files()):
            raise
    return await _show_in_words(interaction, card)


async def _show_in_words(interaction: Interaction, card: Card) -> None:
    """A file that has no words follows in a new message, which may pass where an edit does not."""
    follow_up = Card()
    for file in card.drop_files():
        follow_up.attach(file)
    await _edit(interaction, card)
    if follow_up.files():
        view, files = follow_up.build()
        await interaction.followup.send(view=view, files=files, ephemeral=True)


async def _edit(interaction: Interaction, card: Card, showing: Iterable[Kept] = ()) -> None:
    await drawing.PANELS.illustrate(card, showing)
    view, files = card.build()
    attachments: list[Any] = [*card.kept(), *files]
    await interaction.edit_original_response(view=view, attachments=attachments)
