"""The bot as a process that a test can start, watch and kill."""

import asyncio
import mmap
import os
import re
import signal
import sqlite3
import sys
import time
from array import array
from contextlib import closing
from pathlib import Path

import msgspec

from bot.model.match import Match
from tests.loopback.stand_in import TOKEN

_PRESENT_FROM_FILE = 1 << 63 | 1 << 61  # flags in /proc/PID/pagemap


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def _file_pages(process):
    """Each page of a file that a process has in memory, and has not changed."""
    with (process / "pagemap").open("rb", buffering=0) as table:
        for line in (process / "maps").read_text().splitlines():
            span, _, offset, device, inode, *_ = line.split()
            start, end, first = (int(n, 16) // mmap.PAGESIZE for n in (*span.split("-"), offset))
            if int(inode):
                entries = array("Q", os.pread(table.fileno(), 8 * (end - start), 8 * start))
                for page, entry in enumerate(entries, first):
                    if entry & _PRESENT_FROM_FILE == _PRESENT_FROM_FILE:
                        yield device, inode, page


class Bot:
    launcher = Path(__file__).with_name("launch.py")

    def __init__(self, stand_in, folder, python=sys.executable, **environment):
        self.stand_in, self.folder, self.python = stand_in, folder, python
        self.database = folder / "longtable.sqlite3"
        self.environment = {
            "DISCORD_TOKEN": TOKEN,
            "LONGTABLE_DATABASE": str(self.database),
            "LONGTABLE_PRESSES_PER_MINUTE": "100000",
            "STAND_IN_PORT": str(stand_in.port),
        } | environment
        self.process = None
        self.output = ""

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        if self.process.returncode is None:
            await self.stop(signal.SIGKILL)
        assert TOKEN not in self.output

    async def launch(self, braked=False):
        if not braked:  # a test may kill it hundreds of times
            self.database.with_suffix(".sqlite3.starts").unlink(missing_ok=True)
        self.process = await self.spawn()
        self._reading = asyncio.create_task(self._read())

    async def spawn(self):
        return await asyncio.create_subprocess_exec(
            *(self.python, "-P", "-u", self.launcher),
            cwd=self.folder,
            env=os.environ | self.environment,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def start(self):
        self.stand_in.gateway.ready.clear()
        await self.launch()
        await until(lambda: self.stand_in.gateway.ready.is_set() or self._reading.done())
        assert not self._reading.done(), self.output

    async def stop(self, how):
        self.process.send_signal(how)
        return await self.exit_code()

    async def exit_code(self):
        await asyncio.wait_for(self._reading, 60)
        return await self.process.wait()

    @property
    def now(self):
        return time.time() + self.stand_in.ahead

    def leap(self, seconds):
        self.stand_in.ahead += seconds
        (self.folder / "ahead.partial").write_text(str(self.stand_in.ahead))
        (self.folder / "ahead.partial").replace(self.folder / "ahead")
        self.process.send_signal(signal.SIGUSR1)

    async def leap_and_tick(self, seconds):
        """A leap of over ten minutes would be taken for downtime."""
        self.leap(seconds)
        sql = "SELECT 1 FROM facts WHERE name = 'heartbeat' AND value + 0 > ?"
        await until(lambda: self.query(sql, self.now - 60))

    def family(self):
        """Its folder in /proc, and those of its workers."""
        tasks = Path(f"/proc/{self.process.pid}/task")
        workers = [pid for each in tasks.glob("*/children") for pid in each.read_text().split()]
        return [tasks.parent, *(Path("/proc", pid) for pid in workers)]

    def megabytes(self, measure):
        """Of all its processes. A library's page that several have in memory counts once."""
        statuses = "".join((each / "status").read_text() for each in self.family())
        total = 1024 * sum(map(int, re.findall(rf"{measure}:\s*(\d+)", statuses)))
        pages = [page for each in self.family() for page in _file_pages(each)]
        return (total - mmap.PAGESIZE * (len(pages) - len(set(pages)))) / 1e6

    def query(self, sql, *values):
        with closing(sqlite3.connect(f"file:{self.database}?mode=ro", uri=True)) as connection:
            return connection.execute(sql, values).fetchall()

    def match(self, channel_id):
        rows = self.query("SELECT body FROM matches WHERE channel_id = ?", channel_id)
        return msgspec.json.decode(rows[0][0], type=Match) if rows else None

    def owes_nothing(self):
        return not self.query("SELECT 1 FROM outbox LIMIT 1")

    async def _read(self):
        while chunk := await self.process.stdout.read(65536):
            self.output += chunk.decode(errors="replace")
