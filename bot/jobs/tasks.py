"""Running background work so that no failure of it is lost or spreads."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.model.refusals import StorageFault

logger = logging.getLogger(__name__)

Work = Callable[[], Awaitable[None]]

MOST_AT_ONCE = 64


class KeyedTasks:
    """Short-lived tasks, at most one for each key."""

    def __init__(self) -> None:
        self.running: dict[object, asyncio.Task[None]] = {}
        self._again: set[object] = set()

    def start(self, key: object, work: Work) -> None:
        if key in self.running:
            self._again.add(key)  # it may already have looked for the last time
        elif len(self.running) < MOST_AT_ONCE:  # otherwise a later tick finds it
            self.running[key] = asyncio.create_task(self._run(key, work))

    async def _run(self, key: object, work: Work) -> None:
        try:
            await guarded(work)
            while key in self._again:
                self._again.remove(key)
                await guarded(work)
        finally:
            del self.running[key]


async def guarded(work: Work) -> None:
    """Whatever fails is still due, so the next tick tries it again."""
    try:
        await work()
    except StorageFault as fault:
        logger.warning("The database cannot be used: %s", fault)
    except Exception:
        logger.exception("Background work failed")
