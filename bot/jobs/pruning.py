"""Deleting what nobody can look at again. A match that was dealt is kept, for its replay."""

from bot.matches.manager import Manager
from bot.storage import matches, moderation, sessions
from bot.times.clock import DAY

PERIOD = DAY
_LOBBY_KEPT = 30 * DAY  # while its buttons may still be pressed, and should say what became of it
_MOST = 1000


async def prune(manager: Manager) -> None:
    async with manager.database.transaction() as db:
        await moderation.prune(db, manager.clock.now())
    before = manager.clock.now() - _LOBBY_KEPT
    for match_id in await matches.closed_lobbies(manager.reader, before, _MOST):
        async with manager.lock(match_id), manager.database.transaction() as db:
            await matches.delete(db, match_id)
    async with manager.database.transaction() as db:
        await sessions.prune(db, manager.clock.now())
