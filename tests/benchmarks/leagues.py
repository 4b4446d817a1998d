"""How long the largest league takes to pair, and what opening a large round costs others."""

import asyncio
import time
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.leagues.pairing import knockout, swiss
from bot.leagues.pairing.schedule import schedule
from bot.leagues.pairing.sizes import Sizes
from bot.leagues.standings import standings
from tests.benchmarks.report import cpu_seconds, report
from tests.bot.leagues.seasons import season
from tests.loopback.league import ELSEWHERE, HOME, assert_each_table_is_open_once, enter, is_open
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import serving

TABLES = 50
ENTRANTS = 200
SIZES = Sizes(5, (3, 4, 5))


async def opening(folder):
    """Another match is paused and resumed all the while, which makes it post each time."""
    delays, acts = [], cycle(["match pause", "match resume"])
    async with serving() as discord:
        discord.channel(HOME)
        async with Bot(discord, folder) as bot:
            await enter(discord, 2 * TABLES)
            await discord.slash(1, ELSEWHERE, "match create", game="amyitis", player1=1, player2=2)
            await until(bot.owes_nothing)
            began, limited = time.monotonic(), discord.rate_limited
            await discord.slash(1, HOME, "league start")
            while not is_open(discord, bot):
                posts, asked = len(discord.posts[ELSEWHERE]), time.monotonic()
                await discord.slash(1, ELSEWHERE, next(acts))
                await until(lambda posts=posts: len(discord.posts[ELSEWHERE]) > posts)
                delays.append(discord.posts[ELSEWHERE][posts].at - asked)
                await asyncio.sleep(0.7)
            report(f"Opening {TABLES} tables", time.monotonic() - began, " s")
            report("  requests refused as too fast", discord.rate_limited - limited, at_most=0)
            report("  slowest post of another match", max(delays), " s", at_most=3)
            assert_each_table_is_open_once(discord, bot, TABLES)


def main():
    played = season(swiss.next_round, ENTRANTS, SIZES, rounds=19)
    ranked = [row.entrant for row in standings(ENTRANTS, played, "seed")]
    for name, work in {
        "a schedule of 5 rounds": lambda: schedule(range(ENTRANTS), 5, SIZES, "seed"),
        "a schedule of 20 rounds": lambda: schedule(range(ENTRANTS), 20, SIZES, "seed"),
        "a knockout's first round": lambda: knockout.next_round(ranked, [], SIZES, "seed"),
        "standings after 19 rounds": lambda: standings(ENTRANTS, played, "seed"),
    }.items():
        report(f"{ENTRANTS} entrants: {name}", 1000 * cpu_seconds(work, 3), " ms", at_most=5000)
    for size in (2, 3, 4, 5):
        sizes = Sizes(size, (size,))
        played = season(swiss.next_round, ENTRANTS, sizes, rounds=19)
        ranked = [row.entrant for row in standings(ENTRANTS, played, "seed")]
        took = cpu_seconds(partial(swiss.next_round, ranked, played, sizes, "seed"), 3)
        report(f"{ENTRANTS} entrants: Swiss round 20, tables of {size}", took, " s", at_most=2)
    with TemporaryDirectory() as folder:
        asyncio.run(opening(Path(folder)))


if __name__ == "__main__":
    main()
