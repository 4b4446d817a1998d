"""Starting the bot in a moment, as a copy of a process that has imported it and drawn each game.

It draws in a thread, since a drawing process would begin with no sprites.
"""

import asyncio
import multiprocessing
import os
import sys

from tests.loopback import launch
from tests.studio import drawing_here

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload([__name__, "tests.loopback.sprites"])


class Forked:
    """As much of asyncio's `Process` as a test uses."""

    def __init__(self, process, stdout):
        self._process, self.pid, self.stdout = process, process.pid, stdout

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        await asyncio.to_thread(self._process.join)
        return self.returncode


async def fork(bot):
    ours, theirs = _CONTEXT.Pipe(duplex=False)
    process = _CONTEXT.Process(target=_run, args=(bot.folder, os.environ | bot.environment, theirs))
    with theirs:
        process.start()
    output = asyncio.StreamReader()
    reading = asyncio.StreamReaderProtocol(output)
    await asyncio.get_running_loop().connect_read_pipe(lambda: reading, ours)
    return Forked(process, output)


def _run(folder, environment, output):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.stdout = sys.stderr = os.fdopen(output.fileno(), "w", buffering=1, encoding="utf-8")
    with drawing_here():
        launch.main()
