"""Serving the web table, in the bot's own process."""

import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.jobs.sender import Sender
from bot.matches.manager import Manager
from bot.throttle import Throttle
from bot.web import files, guards
from bot.web.door import Door
from bot.web.routes import TableRoutes

_IDLE = 30  # seconds before a connection with no request is closed

# aiohttp would log a request that it cannot parse, with any cookie in it.
_SILENT = logging.Logger("aiohttp.server", logging.CRITICAL)


@asynccontextmanager
async def serving(
    manager: Manager, sender: Sender, presses: Throttle, listener: socket.socket, url: str
) -> AsyncIterator[None]:
    """`url` is the origin at which browsers reach it. `presses` is shared with Discord."""
    manager.web_url = url
    door = Door(manager, sender)
    app = web.Application(middlewares=[guards.guard(url)], client_max_size=guards.LARGEST_BODY)
    app.on_response_prepare.append(guards.add_headers)
    app.add_routes(
        [
            *TableRoutes(manager, door, presses).routes(),
            web.get("/static/{name}", files.static),
            web.get("/icons/{name}", files.icon),
        ]
    )
    runner = web.AppRunner(
        app,
        handler_cancellation=True,
        shutdown_timeout=0.2,
        keepalive_timeout=_IDLE,
        auto_decompress=False,
        access_log=None,
        logger=_SILENT,
    )
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        manager.web_url = ""
        await runner.cleanup()
