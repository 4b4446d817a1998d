"""The bot's side: one process, started when needed."""

import asyncio
import os
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.worker.messages import LENGTH, pack, unpack

T = TypeVar("T")

PATIENCE = 30.0  # seconds for one call. On a busy machine the worker gets a tenth of a core
IDLE = 120.0  # seconds
NICENESS = 10
MODULE = "bot.worker"

_BUFFER = 2**20  # bytes, enough for a picture
_NICE_ON_WINDOWS = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
# Left to itself, glibc soon keeps every large picture's megabytes, and never gives them back.
_HEAP = {"MALLOC_MMAP_THRESHOLD_": str(2**19), "MALLOC_TRIM_THRESHOLD_": str(2**20)}


class WorkerFault(Exception):
    """The worker died, overran or could not be started. The next call gets a new one."""


class Worker:
    """It runs at low priority unless it is `urgent`, and is stopped after `idle` seconds."""

    def __init__(
        self, patience: float = PATIENCE, idle: float | None = IDLE, urgent: bool = False
    ) -> None:
        self.patience, self.idle, self.urgent = patience, idle, urgent
        self._process: Process | None = None
        self._idling: asyncio.Task[None] | None = None
        self._busy = asyncio.Lock()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, queue: str, call: Callable[[], T]) -> T:
        """Return or raise what `call` does.

        Queues, such as one for each match, take turns a call at a time, so keep each call short.
        """
        async with self._queues.setdefault(queue, asyncio.Lock()), self._busy:
            return await self._perform(call)

    async def stop(self) -> None:
        """After the call that is under way, if there is one."""
        async with self._busy:
            if self._idling:
                self._idling.cancel()
            await self._end_process()

    async def _perform(self, call: Callable[[], T]) -> T:
        message = pack(call)
        if self._idling:
            self._idling.cancel()
        try:
            async with asyncio.timeout(self.patience):
                answer = await self._exchange(message)
        except TimeoutError:
            await self._end_process()
            raise WorkerFault(f"The worker took more than {self.patience:g} s.") from None
        except (OSError, EOFError) as error:
            await self._end_process()
            raise WorkerFault(f"The worker died or could not start: {error}.") from error
        except asyncio.CancelledError:
            await self._end_process()  # or the next caller would get this one's answer
            raise
        if self.idle is not None:
            self._idling = asyncio.create_task(self._stop_after(self.idle))
        result: T
        result, raised = unpack(answer)
        if raised:
            raise raised
        return result

    async def _exchange(self, message: bytes) -> bytes:
        if self._process is None or self._process.returncode is not None:
            self._process = await _start(self.urgent)
        calls, answers = self._process.stdin, self._process.stdout
        assert calls
        assert answers
        calls.write(message)
        await calls.drain()
        return await answers.readexactly(*LENGTH.unpack(await answers.readexactly(LENGTH.size)))

    async def _stop_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        await self._end_process()

    async def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _start(urgent: bool) -> Process:
    """Not by `multiprocessing`, whose child would import the whole bot and outlive a killed one."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", MODULE),
        stdin=PIPE,
        stdout=PIPE,
        limit=_BUFFER,
        env=_HEAP | os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=0 if urgent else _NICE_ON_WINDOWS,
    )
    if sys.platform != "win32" and not urgent:
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    return process
