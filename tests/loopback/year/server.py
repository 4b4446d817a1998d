"""The club's server and its bot, as release 1.0.0 left them, on a clock that the year winds."""

import asyncio
import json
import lzma
import math
import os
import signal
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import patch

from bot.demo.standin import limits, permissions
from bot.demo.standin.chat import channels
from bot.demo.standin.records import BOT_ID, Role, User
from bot.ui.channels.permissions import ASKED_FOR
from tests.loopback.process import Bot
from tests.loopback.stand_in import Discord
from tests.loopback.year import AT_REST, IDLE
from tests.releases import FOLDER

RELEASE = FOLDER / "1.0.0"
# Those in its database.
SERVER = 1456074448175104000
ORGANISER = SERVER + 5
FOUNDERS = [SERVER + 6, SERVER + 7, SERVER + 8]
LAST_SAVED = 1799064000

HALL, LEAGUES = 301, 302
OPERATOR = 501  # who owns the application, and is in no server
_BOT_ROLE, _ADMIN_ROLE = 401, 402


class Server(Discord):
    def __init__(self, now):
        self.now = now
        super().__init__([SERVER], lambda: self.now)
        self.rate_limits.shortest_window = 60  # a day's requests come at one instant here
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
        self.last_csv = b""
        world.upload = self._upload

    def _upload(self, record, data):
        if record.name.endswith(".csv"):
            self.last_csv = data
        self.world.put(record)


class WoundBot(Bot):
    launcher = Path(__file__).with_name("launch.py")

    def __init__(self, server, folder):
        root = Path(__file__).parents[3]
        paths = os.pathsep.join(map(str, (root, root / "examples" / "pearls")))
        super().__init__(server, folder, PYTHONPATH=paths)
        self.database.write_bytes(lzma.decompress((RELEASE / "database.sqlite3.xz").read_bytes()))
        self.log, self.blocks = [], []
        self.on_rest = lambda: None
        self._at_rest = asyncio.Event()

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
    server = Server(now)
    # The load benchmark holds the three seconds. Here they would only time a busy machine.
    with patch.object(limits, "SECONDS_TO_ACKNOWLEDGE", 120):
        async with server.serving(), WoundBot(server, folder) as bot:
            yield server, bot
    assert server.complaints == []


def cut_off(server):
    """Discord takes no post, and opens no thread or DM, until the fault is removed."""
    return server.inject("^/api/(users/@me/)?channels", 503, times=math.inf)
