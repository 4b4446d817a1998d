"""Keeping the games' icons among the application's emoji."""

import asyncio
import logging

import discord

from bot import studio
from bot.times.clock import HOUR
from bot.ui import emoji
from bot.ui.network import NETWORK_FAULTS, described
from bot.worker.process import WorkerFault
from render import every_icon
from render.kit.emoji import Icon

logger = logging.getLogger(__name__)

_BETWEEN_UPLOADS = 0.1  # seconds, which leaves most of Discord's fifty requests a second for play
_BAD_ICON = (400, 413)
_NO_ROOM_FOR_EMOJI = 30008


async def keep_emoji(client: discord.Client) -> None:
    """Looks again every hour, in case an upload failed or somebody has deleted an emoji."""
    try:
        while True:
            pause: float = HOUR
            try:
                await upload_missing(client)
            except NETWORK_FAULTS as error:
                logger.warning("Some icons are not uploaded yet: %s", described(error))
                pause = getattr(error, "retry_after", pause)
            await asyncio.sleep(pause)
    finally:
        emoji.UPLOADED.clear()


async def upload_missing(client: discord.Client) -> None:
    """Discord keeps them, so only those that it lacks are drawn."""
    held = await client.fetch_application_emojis()
    emoji.UPLOADED.clear()
    emoji.UPLOADED.update({e.name: discord.PartialEmoji(name=e.name, id=e.id) for e in held})
    for icon in every_icon():
        if icon.name not in emoji.UPLOADED:
            await _upload(client, icon)
            await asyncio.sleep(_BETWEEN_UPLOADS)


async def _upload(client: discord.Client, icon: Icon) -> None:
    """Raises only what would stop the next icon too."""
    try:
        image = await studio.BACKGROUND.run(icon.png)
        new = await client.create_application_emoji(name=icon.name, image=image)
    except WorkerFault as fault:
        logger.warning("The icon %s could not be drawn: %s", icon.name, fault)
    except discord.HTTPException as error:
        if error.status not in _BAD_ICON or error.code == _NO_ROOM_FOR_EMOJI:
            raise
        logger.warning("Discord refused the icon %s: %s", icon.name, error)
    else:
        emoji.UPLOADED[icon.name] = discord.PartialEmoji(name=new.name, id=new.id)
