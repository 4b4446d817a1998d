"""Working a club's ratings out again after its very first result is changed."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from bot.jobs import rerating
from bot.jobs.endings import new_manager
from bot.storage import database, matches, ratings, revisions, upkeep
from bot.times.clock import Clock
from tests.benchmarks.report import report
from tests.past import MATCHES_A_LEAGUE, USUAL_GAME, store_past

RESULTS, MEMBERS, SERVER = 5000, 150, 1


async def change_first_result(store):
    async with store.transaction() as db:
        numbers = range(MATCHES_A_LEAGUE, MATCHES_A_LEAGUE + RESULTS)
        await store_past(db, SERVER, range(1, MEMBERS + 1), numbers)
        await db.run("UPDATE matches SET body = json_set(body, '$.rated', json('true'))")
        match = await matches.load(db, f"past{numbers[0]}")
        was = match.standing
        now = [replace(each, place=4 - each.place) for each in was]
        await matches.save(db, replace(match, standing=now, ended_at=numbers[0]), match)
        await revisions.add(db, match, revisions.Revision(match.result, was))


async def measure(path):
    upkeep.migrate(path)
    async with database.opened(path) as store:
        await change_first_result(store)
        before = await ratings.of_game(store.reader, SERVER, USUAL_GAME)
        began, cpu, waits = time.monotonic(), time.process_time(), []
        job = asyncio.create_task(rerating.catch_up(new_manager(store, Clock())))
        while not job.done():  # a move is a read and a transaction
            asked = time.monotonic()
            match = await matches.load(store.reader, f"past{RESULTS}")
            async with store.transaction() as db:
                await matches.save(db, replace(match, saved_at=asked), match)
            waits.append(time.monotonic() - asked)
            await asyncio.sleep(0.05)
        await job
        report(f"Ratings from {RESULTS:,} results again", time.monotonic() - began, " s", at_most=5)
        report("  processor time", time.process_time() - cpu, " s")
        report("  slowest save of a match meanwhile", 1000 * max(waits), " ms", at_most=500)
        assert await ratings.of_game(store.reader, SERVER, USUAL_GAME) != before
        assert await revisions.next_due(store.reader) is None


def main():
    with TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder) / "longtable.sqlite3"))


if __name__ == "__main__":
    main()
