"""Telling open pages that their match has changed. A stream holds only the match's version."""

import asyncio
from collections import Counter
from contextlib import suppress

from aiohttp import web

from bot.matches.changes import Topic
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.refusals import Refusal, StorageFault
from bot.pages import table
from bot.web.door import Door, Guest
from bot.web.guards import BUSY

MOST_STREAMS = 500
MOST_FOR_A_MEMBER = 10
MOST_FOR_A_LINK = 100
HEARTBEAT = 25  # seconds, which keeps a proxy from closing it


class Streams:
    def __init__(self, manager: Manager, door: Door) -> None:
        self._manager, self._door = manager, door
        self._open: Counter[object] = Counter()

    async def changes(self, request: web.Request) -> web.StreamResponse:
        """It ends when its viewer may no longer see the match. The page then asks why."""
        name = self._count(await self._door.admit(request))
        stream = web.StreamResponse(
            headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        )
        try:
            with suppress(Refusal, StorageFault, ConnectionError):
                await stream.prepare(request)
                await self._follow(request, stream, name)
        finally:
            self._open -= Counter([name])
        return stream

    def _count(self, guest: Guest) -> Topic:
        """Only the name is kept, since a guest holds a whole match."""
        most = MOST_FOR_A_MEMBER if isinstance(guest.viewer, Member) else MOST_FOR_A_LINK
        if self._open[guest.name] >= most or self._open.total() >= MOST_STREAMS:
            raise Refusal(BUSY)
        self._open[guest.name] += 1
        return guest.name

    async def _follow(self, request: web.Request, stream: web.StreamResponse, name: Topic) -> None:
        loop, sent, due = asyncio.get_running_loop(), "", 0.0
        with self._manager.changes.watching(request.match_info["match"], name) as changed:
            while True:
                changed.clear()
                version = _version(await self._door.admit(request))
                # Nothing is sent for a rival's draft, and the heartbeat is not put off by one.
                if version != sent or loop.time() >= due:
                    await stream.write(f"data: {version}\n\n".encode())
                    sent, due = version, loop.time() + HEARTBEAT
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(due):
                        await changed.wait()


def _version(guest: Guest) -> str:
    return table.version(guest.match, guest.seat)
