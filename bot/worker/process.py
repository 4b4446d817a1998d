"""The bot's side: one process, started when needed."""

import asyncio
import os
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from bot.worker.messages import LENGTH, pack, unpack

T = TypeVar("T")

TIMEOUT = 30.0  # seconds for one call. On a busy machine the worker gets a tenth of a core
IDLE = 120.0  # seconds
NICENESS = 10
MODULE = "bot.worker"

_BUFFER = 2**20  # bytes, so that it can go on drawing while its pictures wait to be read
_NICE_ON_WINDOWS = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
# Asking the system for a picture's memory is a third of the cost of drawing it, so glibc keeps a
# whole board's. Pillow takes it in small blocks, which any later picture can use again.
_HEAP = {
    "MALLOC_MMAP_THRESHOLD_": str(2**21),
    "MALLOC_TRIM_THRESHOLD_": str(2**24),
    "PILLOW_BLOCK_SIZE": "512k",
}


class WorkerFault(Exception):
    """The worker died, overran or could not be started. The next call gets a new one."""


class _Call(NamedTuple):
    message: bytes
    answer: asyncio.Future[bytes]


class Worker:
    """It runs at low priority unless it is `urgent`, and is stopped after `idle` seconds.

    Calls are sent without waiting for earlier answers, so a busy event loop never leaves it idle.
    """

    def __init__(
        self, timeout: float = TIMEOUT, idle: float | None = IDLE, urgent: bool = False
    ) -> None:
        self.timeout, self.idle, self.urgent = timeout, idle, urgent
        self._process: Process | None = None  # if there is one, it has been sent all of `_calls`
        self._calls: deque[_Call] = deque()
        self._listening: asyncio.Task[None] | None = None
        self._queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, queue: str, call: Callable[[], T], share: int = 1) -> T:
        """Return or raise what `call` does.

        Queues, such as one for each match, take turns of `share` calls, so keep each call short.
        """
        async with self._queues.setdefault(queue, asyncio.Semaphore(share)):
            return await self._perform(call)

    async def stop(self) -> None:
        """After the calls that someone is still waiting for."""
        while awaited := [call.answer for call in self._calls if not call.answer.done()]:
            await asyncio.wait(awaited)
        if self._listening:
            self._listening.cancel()
        self._calls.clear()
        await self._end_process()

    async def _perform(self, call: Callable[[], T]) -> T:
        sent = _Call(pack(call), asyncio.get_running_loop().create_future())
        if not self._calls:
            if self._listening:
                self._listening.cancel()  # it was only waiting to stop the idle process
            self._listening = asyncio.create_task(self._listen())
        self._calls.append(sent)
        self._send(sent)
        result: T
        result, raised = unpack(await sent.answer)
        if raised:
            raise raised
        return result

    def _send(self, *calls: _Call) -> None:
        if self._process and self._process.stdin:
            for call in calls:
                self._process.stdin.write(call.message)

    async def _listen(self) -> None:
        """Fail the oldest pending call. The others are sent again, to a new process."""
        while self._calls:
            answer = self._calls[0].answer
            with suppress(asyncio.InvalidStateError):  # its caller was cancelled
                try:
                    message = await self._next_answer()
                except Exception as error:
                    await self._end_process()
                    answer.set_exception(self._fault(error))
                else:
                    answer.set_result(message)
            self._calls.popleft()
        if self.idle is not None:
            await asyncio.sleep(self.idle)
            await self._end_process()

    async def _next_answer(self) -> bytes:
        async with asyncio.timeout(self.timeout):
            if self._process is None or self._process.returncode is not None:
                self._process = await _start(self.urgent)
                self._send(*self._calls)
            answers = self._process.stdout
            assert answers
            return await answers.readexactly(*LENGTH.unpack(await answers.readexactly(LENGTH.size)))

    def _fault(self, error: Exception) -> WorkerFault:
        if isinstance(error, TimeoutError):
            return WorkerFault(f"The worker took more than {self.timeout:g} s.")
        return WorkerFault(f"The worker died or could not start: {error}.")

    async def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _start(urgent: bool) -> Process:
    """Not by `multiprocessing`, whose child would import the whole bot and outlive a killed one."""
    start = partial(
        asyncio.create_subprocess_exec,
        *(sys.executable, "-P", "-m", MODULE),
        stdin=PIPE,
        stdout=PIPE,
        limit=_BUFFER,
        env=_HEAP | os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=0 if urgent else _NICE_ON_WINDOWS,
    )
    try:
        process = await start(pipesize=_BUFFER)
    except PermissionError:  # Linux limits large pipes
        process = await start()
    if sys.platform != "win32" and not urgent:
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    return process
