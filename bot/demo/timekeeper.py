"""The demo's time: ticking along by itself, and being wound on."""

import asyncio

from bot.demo.folder import Folder
from bot.demo.hosting import LONGEST_STEP, HostedBot
from bot.demo.standin.chat import channels
from bot.demo.standin.world import World

_TICK = 1.0  # seconds


class Timekeeper:
    def __init__(self, world: World, bot: HostedBot, folder: Folder) -> None:
        self._world = world
        self._bot = bot
        self._folder = folder
        self._turning = asyncio.Lock()

    @property
    def ahead(self) -> float:
        return self._folder.notes.ahead

    async def run(self) -> None:
        while True:
            async with self._turning:
                await self._tick()
            await asyncio.sleep(_TICK)

    async def wind(self, seconds: float) -> None:
        """In short steps, so that the bot lives through them, and does each thing at its time."""
        async with self._turning:
            await self._bot.settle()
            while seconds > 0:
                self._folder.notes.ahead += min(seconds, LONGEST_STEP)
                self._folder.save_notes()
                seconds -= LONGEST_STEP
                await self._tick()
                await self._bot.settle()

    async def _tick(self) -> None:
        channels.archive_idle(self._world)
        await self._bot.tick()
