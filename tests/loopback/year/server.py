"""The club's server and its bot, as release 1.1.0 left them, on a clock that the year winds."""

import asyncio
import json
import lzma
import math
import os
import signal
import socket
import sqlite3
import time
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from unittest.mock import patch

from bot.demo.standin import limits, permissions
from bot.demo.standin.address import HOST
from bot.demo.standin.chat import channels
from bot.demo.standin.rate_limits import RateLimits
from bot.demo.standin.records import BOT_ID, Role, User
from bot.ui.channels.permissions import ASKED_FOR
from tests.bot.web.site import Site
from tests.loopback.process import Bot
from tests.loopback.stand_in import Discord
from tests.loopback.year import AT_REST, IDLE
from tests.releases import FOLDER

RELEASE = FOLDER / "1.1.0"
# Those in its database.
SERVER = 1456074448175104000
ORGANISER = SERVER + 5
FOUNDERS = list(range(SERVER + 6, SERVER + 11))
LAST_SAVED = 1799065200
OLD_LEAGUE_ID = "3e88f04cb81b"
_ITS_CHANNEL, _ITS_THREADS = SERVER + 23, (SERVER + 2908, SERVER + 2915)

HALL, LEAGUES = 301, 302
OPERATOR = 501  # who owns the application, and is in no server
_BOT_ROLE, _ADMIN_ROLE = 401, 402


class Server(Discord):
    def __init__(self, now, folder):
        self.now = now
        super().__init__([SERVER], lambda: self.now)
        began = time.monotonic()  # the bot waits out a short limit by the real clock
        self.rate_limits = RateLimits(lambda: self.now + time.monotonic() - began)
        self.limit_each_second(False)
        world = self.world
        world.put(Role(SERVER, SERVER, "@everyone", permissions.USUAL.value))
        world.shows_every_command = True
        world.put(Role(_BOT_ROLE, SERVER, "Longtable", ASKED_FOR.value))
        world.put(Role(_ADMIN_ROLE, SERVER, "Admin", 1 << 5))  # Manage Server
        world.users[OPERATOR], world.owner_id = User(OPERATOR, "operator"), OPERATOR
        self.member(ORGANISER, SERVER)
        self.members = world.servers[SERVER].members
        self.members |= {BOT_ID: [_BOT_ROLE], ORGANISER: [_ADMIN_ROLE]}
        self.old_messages = json.loads((RELEASE / "buttons.json").read_text())
        for channel_id in (HALL, LEAGUES, *(old["channel_id"] for old in self.old_messages)):
            self.channel(channel_id, SERVER)
        for thread_id in _ITS_THREADS:
            self.channel(thread_id, SERVER)
            self.as_thread(thread_id).parent_id = _ITS_CHANNEL
        self.last_csv = b""
        world.upload, world.file = self._upload, lambda file_id: folder / f"upload-{file_id}"

    def limit_each_second(self, strictly):
        """Hours of requests come at one instant here, so keeping short limits takes real time."""
        self.rate_limits.shortest_window = 0 if strictly else 60

    def _upload(self, record, data):
        if record.name.endswith(".csv"):
            self.last_csv = data
        elif record.name.endswith(".toml"):
            self.world.file(record.id).write_bytes(data)
        self.world.put(record)


class WoundBot(Bot):
    launcher = Path(__file__).with_name("launch.py")

    def __init__(self, server, folder):
        root = Path(__file__).parents[3]
        paths = os.pathsep.join(map(str, (root, root / "examples" / "pearls")))
        with socket.create_server((HOST, 0)) as free:
            self.web_url = f"http://{HOST}:{free.getsockname()[1]}"
        super().__init__(
            server,
            folder,
            PYTHONPATH=paths,
            PYTHONDONTWRITEBYTECODE="",  # it starts a hundred times
            LONGTABLE_WEB_URL=self.web_url,
        )
        self.database.write_bytes(lzma.decompress((RELEASE / "database.sqlite3.xz").read_bytes()))
        self.log, self.blocks = [], []
        self.on_rest = lambda: None
        self._at_rest = asyncio.Event()
        self._connection = None

    def query(self, sql, *values):
        """The referee asks after every press, so the connection is kept."""
        if self._connection is None:
            self._connection = sqlite3.connect(f"file:{self.database}?mode=ro", uri=True)
        return self._connection.execute(sql, values).fetchall()

    async def command(self, *words):
        """Of `longtable`, as its operator gives it."""
        process = await asyncio.create_subprocess_exec(
            *(self.python, "-P", "-m", "bot", *words),
            cwd=self.folder,
            env=os.environ | self.environment,
            stdout=asyncio.subprocess.DEVNULL,
        )
        assert await process.wait() == 0, words

    async def start(self):
        self.environment["NOW"] = str(self.stand_in.now)
        self.output = ""
        await super().start()
        await self.settle()

    async def settle(self):
        """Wait until it has done all that is due."""
        await self._tell(self.stand_in.now)
        self.on_rest()

    async def stand_idle(self):
        await self._tell(IDLE)

    async def _tell(self, line):
        self._at_rest.clear()
        self.process.stdin.write(f"{line}\n".encode())
        await asyncio.wait_for(self._at_rest.wait(), 600)
        assert not self._reading.done(), self.output[-4000:]

    async def wind(self, seconds):
        self.stand_in.now += seconds
        channels.archive_idle(self.stand_in.world)
        await self.settle()

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def stop(self, how):
        if self._connection:  # which would spare the next process its recovery of the log
            self._connection = self._connection.close()
        return await super().stop(how)

    async def _read(self):
        async for line in self.process.stdout:
            if (said := line.decode().rstrip()).startswith(AT_REST):
                self.blocks.append(int(said.removeprefix(AT_REST)))
                self._at_rest.set()
            else:
                self.log.append(said)
                self.output += f"{said}\n"
        self._at_rest.set()


@asynccontextmanager
async def running(now, folder):
    server = Server(now, folder)
    # The load benchmark holds the three seconds. Here they would only time a busy machine.
    with patch.object(limits, "SECONDS_TO_ACKNOWLEDGE", 120):
        async with server.serving(), WoundBot(server, folder) as bot, AsyncExitStack() as stack:
            bot.site = Site(bot.web_url, stack)
            yield server, bot
    assert server.complaints == []


def cut_off(server):
    """Discord takes no post, and opens no thread or DM, until the fault is removed."""
    return server.inject("^/api/(users/@me/)?channels", 503, times=math.inf)
