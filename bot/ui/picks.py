"""Members, roles and channels that were chosen from Discord's own selects, and files."""

from typing import Any

import discord
from discord import app_commands, ui

from bot.model.refusals import Refusal
from bot.ui import errors
from bot.ui.network import NETWORK_FAULTS, promptly
from bot.ui.request import Request
from rules.text import tr

_GONE = tr("That person is not on this server. Choose someone else.")


def members(request: Request) -> list[discord.Member]:
    chosen = _chosen(request)
    if any(isinstance(each, discord.User) for each in chosen):
        raise Refusal(_GONE)
    return [each for each in chosen if isinstance(each, discord.Member)]


def one_member(request: Request) -> discord.Member:
    if not isinstance(chosen := one(request), discord.Member):
        raise Refusal(_GONE)
    return chosen


def one(request: Request) -> Any:
    for chosen in _chosen(request):
        return chosen
    raise Refusal(tr("Choose one from the list."))


async def members_shown(request: Request) -> list[discord.Member]:
    """Those in the select of the card that was pressed. They would not fit in a button's id."""
    message = request.interaction.message
    parts = ui.LayoutView.from_message(message).walk_children() if message else ()
    selects = (part for part in parts if isinstance(part, ui.UserSelect))
    return [await member(request, each.id) for select in selects for each in select.default_values]


async def member(request: Request, user_id: int) -> discord.Member:
    """As they are now, which may be long after they were chosen."""
    if (server := request.interaction.guild) is None:
        raise Refusal(_GONE)
    try:
        return await promptly(request.interaction.client, server.fetch_member(user_id))
    except discord.NotFound:
        raise Refusal(_GONE) from None
    except NETWORK_FAULTS as error:
        raise Refusal(errors.explain(error)) from error


async def contents(request: Request, file: discord.Attachment) -> bytes:
    try:
        return await promptly(request.interaction.client, file.read())
    except NETWORK_FAULTS as error:
        raise Refusal(tr("Discord did not give me your file. Upload it again.")) from error


def _chosen(request: Request) -> list[Any]:
    data: Any = request.interaction.data
    found = app_commands.Namespace._get_resolved_items(
        request.interaction, data.get("resolved", {})
    )
    field = data["components"][0]["component"] if "components" in data else data  # of a modal
    values = field.get("values", ())
    return [each for value in values for key, each in found.items() if key.id == value]
