"""Everything that the bot does unasked. What is due is always read from the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.matches import computers, deadlines, presence, reminders
from bot.matches.courier import Courier, Sender
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.storage import matches, outbox
from bot.storage.upkeep import StorageFault

logger = logging.getLogger(__name__)

Work = Callable[[], Awaitable[None]]

_AT_ONCE = 64  # of each kind
_ALARMS_A_TICK = 2


class Crew:
    """Short-lived tasks, at most one for each key."""

    def __init__(self) -> None:
        self.tasks: dict[object, asyncio.Task[None]] = {}
        self._again: set[object] = set()

    def start(self, key: object, work: Work) -> None:
        if key in self.tasks:
            self._again.add(key)  # it may already have looked for the last time
        elif len(self.tasks) < _AT_ONCE:  # otherwise a later tick finds it
            self.tasks[key] = asyncio.create_task(self._run(key, work))

    async def _run(self, key: object, work: Work) -> None:
        try:
            await guarded(work)
            while key in self._again:
                self._again.remove(key)
                await guarded(work)
        finally:
            del self.tasks[key]


async def guarded(work: Work) -> None:
    """Whatever fails is still due, so the next tick tries it again."""
    try:
        await work()
    except StorageFault as fault:
        logger.warning("The database cannot be used: %s", fault)
    except Exception:
        logger.exception("Background work failed")


class Chores:
    def __init__(self, manager: Manager, sender: Sender) -> None:
        self._manager = manager
        self._sender = sender
        self._courier = Courier(manager, sender)
        self._posting, self._thinking, self._minding = self._crews = Crew(), Crew(), Crew()
        self._stopped = False
        manager.on_saved = self._follow_up

    async def tick(self, connected: bool = True) -> None:
        """Start whatever is due, without waiting for it. Called about once a second."""
        if self._stopped:
            return
        await guarded(self._keep_playing)
        # While players cannot reach the bot, none of them is late.
        if connected:
            await guarded(self._keep_time)

    async def finish(self) -> None:
        """Wait until no chore is under way."""
        while tasks := [task for crew in self._crews for task in crew.tasks.values()]:
            await asyncio.wait(tasks)

    async def stop(self, patience: float) -> None:
        self._stopped = True
        if tasks := [task for crew in self._crews for task in crew.tasks.values()]:
            await asyncio.wait(tasks, timeout=patience)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _keep_playing(self) -> None:
        manager = self._manager
        for lane in await outbox.due_lanes(manager.reader, manager.clock.now(), 2 * _AT_ONCE):
            self._deliver(lane)
        for match_id in await matches.thinking(manager.reader, _AT_ONCE):
            self._think(match_id)

    async def _keep_time(self) -> None:
        manager, is_member = self._manager, self._sender.is_member
        await manager.uptime.beat()
        for user_id in await reminders.due_users(manager):
            self._minding.start(user_id, partial(reminders.remind, manager, user_id, is_member))
        for match_id in await matches.alarmed(manager.reader, manager.uptime.now(), _ALARMS_A_TICK):
            self._minding.start(match_id, partial(deadlines.ring, manager, match_id, is_member))
        await presence.purge(manager)

    def _follow_up(self, table: Table) -> None:
        """Act on a change at once, rather than at the next tick."""
        if self._stopped:
            return
        for lane in dict.fromkeys(map(outbox.lane_of, table.letters)):
            self._deliver(lane)
        if table.match.thinking:
            self._think(table.match.id)

    def _deliver(self, lane: str) -> None:
        self._posting.start(lane, partial(self._courier.deliver, lane))

    def _think(self, match_id: str) -> None:
        self._thinking.start(match_id, partial(computers.play_turns, self._manager, match_id))
