"""The safety net: every open match has a next event, or is paused, or is marked as stuck."""

import logging

from bot.leagues import job as leagues
from bot.matches import flow, trouble
from bot.matches.manager import Manager
from bot.storage import matches, outbox
from bot.times.clock import MINUTE
from bot.times.uptime import SILENCE

logger = logging.getLogger(__name__)

PERIOD = 10 * MINUTE
_MOST = 200  # of each kind, in one sweep


class StillStalled(Exception):
    pass


async def stalled(manager: Manager) -> dict[str, str]:
    """The matches that break the rule, each with how."""
    return await matches.stalled(manager.reader, manager.clock.now() + SILENCE, _MOST)


async def sweep(manager: Manager) -> None:
    async with manager.database.transaction() as db:
        await outbox.redate(db, manager.clock.now())
    await leagues.sweep(manager)
    found = await stalled(manager)
    for match_id, why in found.items():
        logger.warning("The sweep is repairing match %s, which %s", match_id, why)
        async with manager.isolated(match_id):
            await _repair(manager, match_id)
    if found:
        for match_id, why in (await stalled(manager)).items():
            if found.get(match_id) == why:
                await manager.report_damage(match_id, StillStalled(why))


async def _repair(manager: Manager, match_id: str) -> None:
    """Loading a match corrects its dates, and saving it starts its timer."""
    async with manager.at(match_id) as table:
        if not table.match.damaged:
            flow.advance(table)
        if table.match.retrying and await outbox.is_empty(manager.reader, match_id):
            trouble.repost(table)
        trouble.try_again(table)
