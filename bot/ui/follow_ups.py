"""A private question that follows the reply to whatever someone does next.

They are looking then, which is more than can be said for a DM or a post in their quiet hours.
"""

import logging

from discord import InteractionType

from bot.actions import profiles
from bot.model.profiles import Profile
from bot.model.refusals import StorageFault
from bot.ui.cards.settings import personal
from bot.ui.network import NETWORK_FAULTS, described
from bot.ui.request import Request

logger = logging.getLogger(__name__)


async def ask(request: Request, before: Profile) -> None:
    """If this fails it is asked the next time, and the reply before it stands."""
    pressed = request.interaction.type is InteractionType.component
    if pressed and not before.quiet_in_doubt:
        return  # only typed hours raise a doubt
    try:
        profile = await profiles.load(request.manager, request.member)
        if profile.quiet and profile.quiet_in_doubt:
            view, _ = personal.long_quiet_hours(profile.quiet).build()
            await request.interaction.followup.send(view=view, ephemeral=True)
            await profiles.note_asked_about_quiet_hours(request.manager, request.member)
    except (*NETWORK_FAULTS, StorageFault) as error:
        logger.warning("A question about quiet hours is put off: %s", described(error))
