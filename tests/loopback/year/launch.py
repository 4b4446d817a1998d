"""`longtable run` on a clock that stands still until it is wound.

Each line of standard input is a time. The bot ticks at that time until it has nothing left to do,
and then says so. The time that was skipped counts as running time. The workers that think
stop after real minutes of idleness, which never pass here, so another line stands for those.

Drawing is most of the work, so unless PICTURES is set words stand in, as they do in a rush.
"""

import asyncio
import os
import sqlite3
import sys
import time
from importlib import import_module
from types import SimpleNamespace

from longtable_pearls import art, game

from bot import studio
from bot.storage import upkeep
from bot.times.clock import MINUTE
from bot.ui import buckets
from bot.worker import process
from render import ARTISTS
from rules import GAMES
from tests.loopback import launch
from tests.loopback.year import AT_REST, IDLE

MOST_TICKS = 3000

now = float(os.environ["NOW"])


async def tick_as_told(client):
    global now
    manager, lines = client.manager, asyncio.StreamReader()
    loop = asyncio.get_running_loop()
    await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(lines), sys.stdin)
    await client.wait_until_ready()
    watcher = sqlite3.connect(os.environ["LONGTABLE_DATABASE"])
    while line := await lines.readline():
        if line.decode().strip() == IDLE:
            await manager.worker.stop()
            await manager.coach.stop()
        elif float(line) > now:
            now = float(line)
            manager.uptime.heartbeat = now - MINUTE
        await come_to_rest(client, watcher)
        print(AT_REST, sys.getallocatedblocks())


async def come_to_rest(client, watcher):
    """Until a tick writes nothing. Each connection counts writes for itself, so one is kept."""
    global now
    before = None
    for _ in range(MOST_TICKS):
        if before == (before := watcher.execute("PRAGMA data_version").fetchall()):
            return
        now += 1e-6  # an alarm can lie a rounding error ahead
        await client.scheduler.tick(client.connected)
        await client.scheduler.finish()
    print("ERROR: something is saved again at every tick")


if __name__ == "__main__":
    GAMES[game.GAME.key], ARTISTS[game.GAME.key] = game.GAME, art.ARTIST
    process.MODULE = "tests.loopback.year.worker"
    upkeep.PRAGMAS += "PRAGMA synchronous = OFF;"  # a kill loses nothing that the kernel has
    if "PICTURES" not in os.environ:
        studio.DrawingQueue.crowded = True
    # A short rate limit is waited out, which on a clock that stands still would take for ever.
    install, moving = buckets.install, SimpleNamespace(now=lambda: now + time.monotonic())
    buckets.install = lambda http, clock: install(http, moving)
    import_module("bot.cli.run")._tick = tick_as_told
    launch.main(lambda: now)
