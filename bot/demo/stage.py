"""Putting the demo together, and running it until it is stopped."""

import asyncio
import logging
import secrets
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.demo import club
from bot.demo.folder import Folder
from bot.demo.hosting import OpenMatch, WoundClock, hosted
from bot.demo.standin import journal
from bot.demo.standin.address import listen_again
from bot.demo.standin.server import StandIn
from bot.demo.tables import Tables
from bot.demo.timekeeper import Timekeeper
from bot.demo.web.routes import PageRoutes
from bot.demo.web.tab import Demo
from bot.stopping import told_to_stop
from rules import GAMES
from rules.game import AnyGame
from rules.wording import counted

logger = logging.getLogger(__name__)

_ADVICE = f"""\
Change who you are at the top of the page. {club.MODERATOR_NAME} is the moderator.
Type / for the commands. The bell shows every member's phone, and winds the clock on.
Everything is kept for next time. Ctrl+C stops the demo."""


@asynccontextmanager
async def staged(database: Path, folder: Folder, listener: socket.socket) -> AsyncIterator[Demo]:
    """The stand-in, the bot and the page, all running. The database is claimed and up to date."""
    clock = WoundClock(folder.notes)
    folder.notes.port = listener.getsockname()[1]
    for_table = listen_again(folder.notes.table_port)
    folder.notes.table_port = for_table.getsockname()[1]
    folder.save_notes()
    with journal.kept(folder.path, clock.now) as world:
        world.complain = lambda complaint: logger.warning("The stand-in objects: %s", complaint)
        club.populate(world)
        stand_in = StandIn(world, secrets.token_urlsafe(), listener)
        page = PageRoutes(stand_in.app)
        async with stand_in.serving(), hosted(stand_in, database, clock, for_table) as bot:
            demo = Demo(stand_in, Tables(stand_in, bot), Timekeeper(world, bot, folder))
            await demo.tables.recover()
            ticking = asyncio.create_task(demo.timekeeper.run())
            page.open(demo)
            try:
                yield demo
            finally:
                ticking.cancel()
                await page.close()


async def serve(
    database: Path,
    folder: Folder,
    listener: socket.socket,
    game: AnyGame | None,
    computers: int | None,
    browser: bool,
) -> None:
    """With no game, the page opens on its first screen."""
    told = told_to_stop()
    async with staged(database, folder, listener) as demo:
        address = f"{demo.stand_in.world.address}/"
        if game is None:
            lines = [f"The demo is at {address}"]
        else:
            stored = await demo.tables.in_channel_of(game)
            match = stored or await demo.tables.start_match(game, computers or 0)
            address += f"#{match.awaited_id or club.MODERATOR_ID}/{match.channel_id}"
            lines = [f"{GAMES[match.game].title} is on the table at {address}"]
            lines += _overridden(stored, game, computers) if stored else []
        print(*lines, "", _ADVICE, sep="\n", flush=True)
        if browser:  # a browser in a terminal would not return until it was closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await told.wait()


def _overridden(stored: OpenMatch, game: AnyGame, computers: int | None) -> list[str]:
    lines = []
    if stored.game != game.key:
        lines.append(f"{game.title} was not dealt, because that match is open in its channel.")
    if computers not in (None, stored.computers):
        lines.append(
            f"--computers {computers} was not used, because the stored match carries on, "
            f"with {counted(stored.computers, 'computer')}."
        )
    if lines:
        lines.append("For a new match, choose Start a game in the page.")
    return lines
