"""Changing the deadline on a post. The rest stays as it was sent, so nothing is drawn again."""

from typing import Any

import discord
from discord import ui
from yarl import URL

from bot.ui.cards import status
from bot.ui.cards.card import Kept
from bot.ui.channels.sending import pinging


async def show(channel: discord.PartialMessageable, message_id: int, when: float | None) -> None:
    message = await channel.fetch_message(message_id)
    view = ui.LayoutView.from_message(message, timeout=None)
    parts = list(view.walk_children())
    texts = [part for part in parts if isinstance(part, ui.TextDisplay)]
    if not texts or (text := status.with_deadline(texts[-1].content, when)) == texts[-1].content:
        return
    texts[-1].content = text
    galleries = (part for part in parts if isinstance(part, ui.MediaGallery))
    kept: list[Any] = []
    for item in (item for gallery in galleries for item in gallery.items):
        name = URL(item.media.url).name
        kept.append(Kept(item.media.attachment_id or 0, name))
        item.media = f"attachment://{name}"  # its address would expire
    view.stop()
    mentions = pinging(user.id for user in message.mentions)  # or it leaves the player's inbox
    await message.edit(view=view, attachments=kept, allowed_mentions=mentions)
