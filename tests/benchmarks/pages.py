"""Web tables that are open during the load benchmark. Each asks again when its match changes."""

import asyncio
import socket
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from bot.storage import database, sessions
from bot.times.clock import DAY
from tests.bot.web.site import Site


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"http://127.0.0.1:{probe.getsockname()[1]}"


def watcher_of(match):
    """The player whose turn is likeliest to come next."""
    return match.players[(match.active + 1) % len(match.players)].user_id


async def store_links(path, matches):
    async with database.opened(path) as opened, opened.transaction() as db:
        for match in matches:
            await sessions.add(
                db, sessions.Kind.LINK, match.id, watcher_of(match), time.time() + DAY
            )


@asynccontextmanager
async def open_pages(discord, address, matches):
    """Gives a list that fills with each update's seconds, and whether it had its pictures."""
    updates = []

    async def follow(browser, stream):
        shown = dict(zip(*map(browser.page.values, ("data-name", "data-sums")), strict=True))
        version = stream.first
        async for line in stream.answer.content:
            if line.strip() and version != (version := line.decode().split()[1]):
                began, page = time.monotonic(), await browser.look(shown=shown)
                updates.append((time.monotonic() - began, "canvas" in page.tags))

    async with AsyncExitStack() as stack:
        site, tasks = Site(address, stack), []
        for match in matches:
            discord.member(watcher_of(match), match.server_id)
            browser = await site.browser()
            assert (await browser.open(f"{address}/table/{match.id}#{match.id}")).status == 200
            tasks.append(asyncio.create_task(follow(browser, await browser.listen())))
        try:
            yield updates
        finally:
            for task in tasks:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
