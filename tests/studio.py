"""Drawing in the test's own process, whose sprites every test shares."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from bot import studio
from bot.worker.messages import LENGTH, pack, unpack

_THREAD = ThreadPoolExecutor(1)


def as_sent(message):
    """What a worker would receive."""
    return unpack(pack(message)[LENGTH.size :])


class _Studio:
    async def run(self, queue, call, share):
        return await asyncio.get_running_loop().run_in_executor(_THREAD, as_sent(call))

    async def stop(self):
        pass


def drawing_here():
    return mock.patch.object(studio, "STUDIO", _Studio())
