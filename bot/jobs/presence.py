"""Servers, channels and members coming and going."""

from collections.abc import Collection

from bot.jobs.sender import MemberStatus, Sender
from bot.leagues import job as leagues
from bot.matches import trouble
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.match import Match, Trouble
from bot.storage import matches, servers
from bot.times.clock import DAY

PURGE_DAYS = 30
_IN_ORDER = "presence"  # a lock, so that an invitation never overtakes the removal before it
_PURGED_A_TICK = 10  # matches, so as not to hold up play


async def channel_deleted(manager: Manager, channel_id: int) -> None:
    match = await matches.in_channel(manager.reader, channel_id)
    if match and match.open:
        async with manager.at(match.id) as table:
            trouble.cut_off(table, Trouble.CHANNEL_GONE)


async def rights_changed(
    manager: Manager, server_id: int | None, channel_id: int | None = None
) -> None:
    """Something has changed, on one server or on any, that may have let the bot back in."""
    await leagues.rights_changed(manager, server_id, channel_id)
    for match in await matches.stuck(manager.reader, server_id):
        if match.retrying and channel_id in (None, match.channel_id):
            async with manager.at(match.id) as table:
                trouble.try_again(table)


async def look_for_player(manager: Manager, sender: Sender, match: Match) -> None:
    """Discord does not say when someone leaves, so ask about whoever keeps the table waiting."""
    if not match.server_id or (wait := match.wait) is None:
        return
    found = await sender.member_status(match, wait.user_id)
    if found is MemberStatus.UNKNOWN:
        return
    async with manager.at(match.id) as table:
        if table.match.channel_id != match.channel_id or not table.match.open:
            return
        if found is not MemberStatus.HIDDEN:
            if wait.user_id in table.match.people:
                departed, shut_out = found is MemberStatus.DEPARTED, found is MemberStatus.SHUT_OUT
                trouble.member_status(table, wait.user_id, departed, shut_out)
        elif not table.match.trouble:
            trouble.cut_off(table, Trouble.HIDDEN)
            trouble.repost(table)


def follow_channel(table: Table, sender: Sender) -> None:
    """A match belongs to its channel's server, whatever an import said."""
    match, server_id = table.match, sender.server_of(table.match.channel_id)
    if server_id and server_id != match.server_id:
        match.server_id = server_id
        if match.trouble is Trouble.BOT_REMOVED:
            match.trouble = None
        table.writes.append(lambda db: servers.enrol(db, server_id))


async def set_present(manager: Manager, server_id: int, present: bool) -> None:
    async with manager.lock(_IN_ORDER):
        await _mark(manager, server_id, present)


async def _mark(manager: Manager, server_id: int, present: bool) -> None:
    for match in await matches.open_on_server(manager.reader, server_id):
        async with manager.at(match.id) as table:
            if not present:
                trouble.cut_off(table, Trouble.BOT_REMOVED)
            elif table.match.trouble is Trouble.BOT_REMOVED:
                table.match.trouble = None
                trouble.try_again(table)
    async with manager.database.transaction() as db:
        await servers.set_removed(db, server_id, None if present else manager.uptime.now())
    if present:
        await leagues.rights_changed(manager, server_id)


async def reconcile(manager: Manager, present: Collection[int]) -> None:
    """Catch up with the servers that removed, invited or let in the bot while it was down."""
    async with manager.lock(_IN_ORDER):
        for server_id, was_present in (await servers.presence(manager.reader)).items():
            if was_present != (server_id in present):
                await _mark(manager, server_id, not was_present)
    await rights_changed(manager, None)


async def purge(manager: Manager, sender: Sender) -> None:
    """The days are counted in running time, so neither downtime nor a wrong clock hastens it."""
    cutoff = manager.uptime.now() - PURGE_DAYS * DAY
    for server_id in await servers.removed_before(manager.reader, cutoff):
        if sender.is_gone(server_id):
            await _purge_some(manager, sender, server_id)


async def _purge_some(manager: Manager, sender: Sender, server_id: int) -> None:
    some = await matches.some_on_server(manager.reader, server_id, _PURGED_A_TICK)
    for match_id, channel_id in some.items():
        if sender.server_of(channel_id) and await matches.load(manager.reader, match_id):
            async with manager.at(match_id) as table:
                follow_channel(table, sender)
        else:
            async with manager.lock(match_id), manager.database.transaction() as db:
                await matches.delete(db, match_id)
    if not some:
        async with manager.database.transaction() as db:
            await servers.delete(db, server_id)
