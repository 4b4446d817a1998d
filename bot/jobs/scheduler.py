"""Starting whatever is due. That is always read from the database."""

import asyncio
import logging
import math
from functools import partial

from bot.actions.club import records
from bot.coaching import job as review_job
from bot.jobs import (
    computers,
    deadlines,
    heap,
    presence,
    pruning,
    reminders,
    rerating,
    seat_posts,
    sweep,
)
from bot.jobs.delivery.lanes import Delivery
from bot.jobs.sender import Sender
from bot.jobs.tasks import MOST_AT_ONCE, KeyedTasks, Work, guarded
from bot.leagues import job as leagues
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.storage import matches, outbox
from bot.times.clock import HOUR, MINUTE, WEEK

logger = logging.getLogger(__name__)

_ALARMS_A_TICK = 2
_LEAP = WEEK  # between two ticks; a clock that does that is not believed at once
_DOUBT = 10 * MINUTE


class Scheduler:
    def __init__(self, manager: Manager, sender: Sender, update_replies: Work) -> None:
        self._manager = manager
        self._sender = sender
        self._update_replies = update_replies
        self._delivery = Delivery(manager, sender)
        self._posting, self._thinking, self._timing = KeyedTasks(), KeyedTasks(), KeyedTasks()
        self._messaging = KeyedTasks()  # apart, since all new DMs queue for one rate limit
        self._stopped = False
        self._last_tick = manager.clock.now()
        self._trusted_from = -math.inf
        self._chores = (
            (sweep.PERIOD, partial(sweep.sweep, manager)),
            (pruning.PERIOD, partial(pruning.prune, manager)),
            (seat_posts.PERIOD, partial(seat_posts.take_down_outdated, manager, sender)),
            (HOUR, manager.database.scrub),
            (heap.PERIOD, heap.trim),
        )
        self._last_done: dict[object, float] = {}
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
        """Wait until no job is under way."""
        while tasks := self._under_way():
            await asyncio.wait(tasks)

    async def stop(self, seconds: float) -> None:
        self._stopped = True
        if tasks := self._under_way():
            await asyncio.wait(tasks, timeout=seconds)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        await self._manager.worker.stop()
        await self._manager.coach.stop()

    def _under_way(self) -> list[asyncio.Task[None]]:
        kinds = self._posting, self._messaging, self._thinking, self._timing
        return [task for kind in kinds for task in kind.running.values()]

    async def _keep_playing(self) -> None:
        manager = self._manager
        for lane in await outbox.due_lanes(manager.reader, manager.clock.now(), 2 * MOST_AT_ONCE):
            self._deliver(lane)
        for match_id in await matches.thinking(manager.reader, MOST_AT_ONCE):
            self._think(match_id)
        self._thinking.start("reviews", partial(review_job.advance, manager))
        self._posting.start("replies", self._update_replies)

    async def _keep_time(self) -> None:
        manager, sender = self._manager, self._sender
        await manager.save_heartbeat()
        if not self._trusts_the_clock():
            return
        for user_id in await reminders.due_users(manager):
            self._timing.start(user_id, partial(reminders.remind, manager, sender, user_id))
        downtime = manager.uptime.runs[-1].downtime
        for match_id in [
            *await matches.alarmed(manager.reader, manager.uptime.now(), _ALARMS_A_TICK),
            *await matches.timed_before_outage(manager.reader, downtime, _ALARMS_A_TICK),
        ]:
            self._timing.start(match_id, partial(deadlines.check, manager, sender, match_id))
        for league_id in await leagues.due(manager):
            # Never straight after its last step, or a round's tables would open all at once.
            if (key := f"league {league_id}") not in self._timing.running:
                self._timing.start(key, partial(leagues.step, manager, sender.leagues, league_id))
        now = manager.clock.now()
        for period, chore in self._chores:
            if abs(now - self._last_done.get(chore, -math.inf)) >= period:
                self._last_done[chore] = now
                self._timing.start(chore, chore)
        await presence.purge(manager, sender)
        self._timing.start("records", partial(records.catch_up, manager))
        self._timing.start("ratings", partial(rerating.catch_up, manager))

    def _trusts_the_clock(self) -> bool:
        now = self._manager.clock.now()
        if abs(now - self._last_tick) > _LEAP:
            logger.warning("The system clock has leapt by %d s", now - self._last_tick)
            self._trusted_from = now + _DOUBT
        self._last_tick = now
        return now >= self._trusted_from

    def _follow_up(self, table: Table) -> None:
        """Act on a change at once, rather than at the next tick."""
        if self._stopped:
            return
        for lane in dict.fromkeys(map(outbox.lane_of, table.messages)):
            self._deliver(lane)
        if table.match.thinking:
            self._think(table.match.id)

    def _deliver(self, lane: str) -> None:
        tasks = self._messaging if outbox.is_user_lane(lane) else self._posting
        tasks.start(lane, partial(self._delivery.deliver, lane))

    def _think(self, match_id: str) -> None:
        self._thinking.start(match_id, partial(computers.play_turns, self._manager, match_id))
