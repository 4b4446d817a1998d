"""Servers, channels and members coming and going."""

from collections.abc import Collection

from bot.jobs.sender import Sender
from bot.matches import trouble
from bot.matches.manager import Manager
from bot.model.match import Match, Trouble
from bot.storage import matches, servers
from bot.times.clock import DAY

PURGE_DAYS = 30


async def channel_deleted(manager: Manager, channel_id: int) -> None:
    match = await matches.in_channel(manager.reader, channel_id)
    if match and match.open:
        async with manager.at(match.id) as table:
            trouble.cut_off(table, Trouble.CHANNEL_GONE)


async def rights_changed(manager: Manager, server_id: int, channel_id: int | None = None) -> None:
    """A role or a channel was edited, which may have let the bot back in."""
    for match in await matches.stuck(manager.reader, server_id):
        blocked = match.trouble in (Trouble.FORBIDDEN, Trouble.LOCKED)
        if blocked and channel_id in (None, match.channel_id):
            async with manager.at(match.id) as table:
                trouble.try_again(table)


async def notice_departure(manager: Manager, sender: Sender, match: Match) -> None:
    """Discord does not say when someone leaves, so ask about whoever keeps the table waiting."""
    wait = match.wait
    if match.server_id and wait and not await sender.is_member(match.server_id, wait.user_id):
        async with manager.at(match.id) as table:
            if wait.user_id in table.match.people:
                trouble.departed(table, wait.user_id)


async def set_present(manager: Manager, server_id: int, present: bool) -> None:
    for match in await matches.open_on_server(manager.reader, server_id):
        async with manager.at(match.id) as table:
            if not present:
                trouble.cut_off(table, Trouble.BOT_REMOVED)
            elif table.match.trouble is Trouble.BOT_REMOVED:
                table.match.trouble = None
                trouble.try_again(table)
    async with manager.database.transaction() as db:
        await servers.set_removed(db, server_id, None if present else manager.clock.now())


async def take_roll(manager: Manager, present: Collection[int]) -> None:
    """Catch up with the servers that removed or invited the bot while it was down."""
    for server_id, was_present in (await servers.presence(manager.reader)).items():
        if was_present != (server_id in present):
            await set_present(manager, server_id, not was_present)


async def purge(manager: Manager) -> None:
    cutoff = manager.clock.now() - PURGE_DAYS * DAY
    for server_id in await servers.removed_before(manager.reader, cutoff):
        async with manager.database.transaction() as db:
            await servers.purge_some(db, server_id)
