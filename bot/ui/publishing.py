"""Making Discord's list of slash commands match the running code, at every start."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands

from bot.ui import tappable
from bot.ui.language import Descriptions
from bot.ui.network import NETWORK_FAULTS, described

logger = logging.getLogger(__name__)

Tree = app_commands.CommandTree[Any]

_ENTRY_POINT = 4  # the command that launches an Activity. Discord refuses a list without it
_RETRY = 60  # seconds


async def publish(tree: Tree) -> asyncio.Task[None] | None:
    """After several quick restarts Discord asks for a wait. A task then finishes the job."""
    try:
        await _overwrite(tree)
    except discord.RateLimited as limit:
        logger.info("The slash commands will be published in %d s", limit.retry_after)
        return asyncio.create_task(_publish_later(tree, limit.retry_after))
    return None


async def _publish_later(tree: Tree, seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            return await _overwrite(tree)
        except NETWORK_FAULTS as error:
            logger.warning("The slash commands are not published yet: %s", described(error))
            seconds = getattr(error, "retry_after", _RETRY)


async def _overwrite(tree: Tree) -> None:
    http, application_id = tree.client.http, tree.client.application_id
    ours = tree.get_commands()
    wanted = [await command.get_translated_payload(tree, Descriptions()) for command in ours]
    try:
        held = await http.get_global_commands(application_id)
        _link(tree, held)
        wanted += [command for command in held if command.get("type") == _ENTRY_POINT]
        _link(tree, await http.bulk_upsert_global_commands(application_id, wanted))
    except discord.HTTPException as error:
        if error.status == 400:
            raise app_commands.CommandSyncFailure(error, ours) from None
        raise


def _link(tree: Tree, published: list[Any]) -> None:
    ids = {each["name"]: int(each["id"]) for each in published if each.get("type") != _ENTRY_POINT}
    tappable.IDS.clear()
    for command in tree.walk_commands():
        top = (command.root_parent or command).name
        if isinstance(command, app_commands.Command) and top in ids:
            tappable.IDS[command.qualified_name] = ids[top]
