"""The operator's chores, each in a loop of its own, so that none can hold up another, or play."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import aiohttp

from bot.hosting import health
from bot.hosting.alerts import Alerts
from bot.jobs.tasks import guarded
from bot.model.refusals import StorageFault
from bot.settings import Settings
from bot.storage import backups, erasures
from bot.times.clock import HOUR, MINUTE
from bot.ui.client import Longtable

logger = logging.getLogger(__name__)

_TICK = 1.0  # seconds
_SETTLING = 3 * _TICK  # after a start
_HEARTBEAT_TIMEOUT = aiohttp.ClientTimeout(total=10)


class Chores:
    def __init__(self, client: Longtable, settings: Settings) -> None:
        self._client, self._manager = client, client.manager
        self._database, self._heartbeat_url = settings.database, settings.heartbeat_url
        self._alerts = Alerts(client)
        self._heartbeat_failing = False

    async def run(self) -> None:
        await asyncio.gather(
            self._every(HOUR, self._back_up),
            self._every(MINUTE, self._look_for_faults),
            self._every(MINUTE, self._send_heartbeat),
        )

    async def _every(self, period: float, chore: Callable[[], Awaitable[None]]) -> None:
        clock, last = self._manager.clock, 0.0
        while True:
            if abs(clock.now() - last) >= period:
                last = clock.now()
                await guarded(chore)
            await asyncio.sleep(_TICK)

    async def _back_up(self) -> None:
        now = self._manager.clock.now()
        try:
            if backups.is_due(self._database, now):
                made = await asyncio.to_thread(backups.make, self._database, now)
                logger.info("Backed up as %s", made)
        except StorageFault as fault:
            await self._alerts.send("backup alert", f"The daily backup failed. {fault}")
        finally:
            await asyncio.to_thread(backups.expire, self._database, now)
            await asyncio.to_thread(erasures.expire, self._database, now)

    async def _look_for_faults(self) -> None:
        if problem := health.full_disk(self._database):
            await self._alerts.send("disk alert", problem)
        if await self._is_playing() and (problem := await health.late_posts(self._manager)):
            await self._alerts.send("posts alert", problem)

    async def _is_playing(self) -> bool:
        """The scheduler writes its own heartbeat each minute, while it is connected."""
        if not self._client.is_ready():
            await self._client.wait_until_ready()
            await asyncio.sleep(_SETTLING)
        silence = self._manager.clock.now() - self._manager.uptime.heartbeat
        return self._client.connected and silence < health.LONGEST_SILENCE

    async def _send_heartbeat(self) -> None:
        """Only while all is well. The address is a secret, and aiohttp's errors would print it."""
        if not self._heartbeat_url or not await self._is_playing():
            return
        if health.full_disk(self._database) or await health.late_posts(self._manager):
            return
        try:
            async with aiohttp.request(
                "GET", self._heartbeat_url, timeout=_HEARTBEAT_TIMEOUT, raise_for_status=True
            ):
                self._heartbeat_failing = False
        except (aiohttp.ClientError, OSError, ValueError) as error:
            if not self._heartbeat_failing:
                why = getattr(error, "status", type(error).__name__)
                logger.warning("LONGTABLE_HEARTBEAT_URL could not be fetched: %s", why)
            self._heartbeat_failing = True
