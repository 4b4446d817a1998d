"""What each list and sweep costs the real process when a club's past is ten times as long.

It is the hard case: one server, and the same sixty people. No picture is drawn, since that would
only add the same to both sides.
"""

import asyncio
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.demo.standin.chat.channels import dm_with
from bot.jobs import sweep
from bot.storage import database, upkeep
from tests.benchmarks.report import report
from tests.loopback.year.server import FOUNDERS, HALL, LAST_SAVED, ORGANISER, SERVER, running
from tests.past import OLD_GAME, USUAL_GAME, store_past

MATCHES = 500, 5000  # a year's, and ten years'
MEMBERS = [ORGANISER, *FOUNDERS, *range(1, 55)]
REPEATS = 41


def command(name, /, user_id=ORGANISER, **options):
    return lambda server, bot: server.slash(user_id, HALL, name, SERVER, **options)


def in_dm(name):
    return lambda server, bot: server.interactions.run(
        ORGANISER, dm_with(server.world, ORGANISER), name, {}
    )


WORK = {
    "a tick": lambda server, bot: bot.wind(1),
    "a tick with its sweep": lambda server, bot: bot.wind(sweep.PERIOD),
    "/games": command("games", FOUNDERS[0]),
    "/tables": command("tables"),
    "/match list": command("match list"),
    "/history": command("history"),
    "/history of a player": command("history", player=ORGANISER),
    "/history of a game long unplayed": command("history", game=OLD_GAME),
    "/history in a DM": in_dm("history"),
    "/stats": command("stats"),
    "/stats of a game": command("stats", game=USUAL_GAME),
    "/league list": command("league list"),
    "/league standings of the oldest": command("league standings", name="Cup 0"),
}


async def cost(work, server, bot):
    clock = ~bot.process.pid << 3 | 2  # Linux's clock of that process's processor time
    start = time.clock_gettime(clock)
    await work(server, bot)
    await asyncio.sleep(0.005)  # for what it does once it has answered
    return time.clock_gettime(clock) - start


async def club(stack, matches):
    folder = Path(stack.enter_context(TemporaryDirectory()))
    server, bot = await stack.enter_async_context(running(LAST_SAVED, folder))
    upkeep.migrate(bot.database)
    async with database.opened(bot.database) as opened, opened.transaction() as db:
        await store_past(db, SERVER, MEMBERS, range(matches), HALL)
    return server, bot


async def compare():
    async with AsyncExitStack() as stack:
        clubs = [await club(stack, matches) for matches in MATCHES]
        for name, work in WORK.items():
            costs = [[await cost(work, *each) for each in clubs] for _ in range(REPEATS)]
            short, long = (1000 * median(each) for each in zip(*costs, strict=True))
            note = f"{short:.1f} ms, then {long:.1f} ms"
            report(f"Ten times the past: {name}", long / short, "×", at_most=1.5, note=note)
        for _, bot in clubs:
            assert not any("ERROR" in line for line in bot.log), bot.log


def main():
    asyncio.run(compare())


if __name__ == "__main__":
    main()
