"""`python -m tests.loopback.year [WEEKS] [SEED] [WEEKS_IN_ONE_PROCESS]`

Each week has a kill and an outage, and in the middle of the year the database is lost and restored.
A fifth as many weeks follow in one process, with pictures, to show whether its memory grows, and
then nothing new is begun until all has ended. The seed settles the members' habits but not the
deals, so a run that fails leaves its folder behind.
"""

import asyncio
import random
import shutil
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from rules import GAMES
from tests.loopback.year.club import Club
from tests.loopback.year.doings import LOCALES, ODD_TERMS, TERMS
from tests.loopback.year.server import LAST_SAVED, LEAGUES, cut_off, running
from tests.model.clock import DAY, HOUR, WEEK

MOST_WEEKS_TO_CLOSE = 40
MOST_MEGABYTES = 250  # the aim of 200, with 20 more for four languages and 30 for the web table
MOST_GROWTH = 1.05  # from the first half of the weeks in one process, which fills its stores

LEAGUE_CHOICES = [
    (14, {"table": "3", "rounds": "3"}),
    (18, {"table": "3", "rounds": "2", "divisions": "3"}),
    (20, {"table": "3", "format": "knockout"}),
    (11, {"table": "3", "format": "swiss", "rounds": "3", "final": True}),
    (7, {"table": "2", "rounds": "3", "all_at_once": True}),
]


class Memory(NamedTuple):
    megabytes: float  # resident, in the bot and the process that draws
    blocks: int  # Python's, at their fewest in the week. They show a leak long before megabytes do


class Year:
    def __init__(self, club):
        self.club, self.server, self.bot, self.dice = club, club.server, club.bot, club.dice
        self.week, self._crowned, self._began = 0, set(), time.monotonic()
        self._languages = cycle(LOCALES)
        self._real_games, self._leagues = cycle(GAMES), cycle(LEAGUE_CHOICES)

    async def live_a_week(self, kill, restore=False):
        """Returns the memory in use at its end."""
        end, self.bot.blocks = self.server.now + WEEK, []
        self.server.limit_each_second(self.week % 13 == 6)
        if not self.club.closing:
            self._plan()
        if kill:
            self._arm_a_crash()
        await self._live(self.dice.uniform(1, 4) * DAY)
        if restore:
            await self._lose_the_database()
        else:
            await (self._lose_power() if kill and self.week % 4 == 3 else self._lose_discord())
        await self._live(end - self.server.now)
        self.club.ledger.check_the_week()
        await self._check_new_champions()
        self.week += 1
        playing = len(self.club.ledger.matches("open"))
        await self.bot.stand_idle()
        memory = Memory(self.bot.megabytes("VmRSS"), min(self.bot.blocks))
        print(
            f"Week {self.week}: {self.club.counts['moves']:,} moves, {playing} matches open, "
            f"{self.size():.1f} MB stored, {memory.megabytes:.0f} MB in memory "
            f"({memory.blocks:,} blocks), {time.monotonic() - self._began:.0f} s",
            flush=True,
        )
        return memory

    async def _check_new_champions(self):
        club, ledger = self.club, self.club.ledger
        for league in ledger.leagues("json_extract(body, '$.phase') = 'finished'"):
            if league["id"] not in self._crowned:
                self._crowned.add(league["id"])
                await club.use(club.organiser, "league export", LEAGUES, name=league["id"])
                ledger.check(ledger.check_league, league, self.server.last_csv)

    def size(self):
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return self.bot.query(sql)[0][0] / 2**20

    def _plan(self):
        club = self.club
        weekly = {
            club.doings.browse: 5,
            club.doings.go_on_holiday: 1.5,
            club.doings.learn: 0.4,
            club.doings.fall_silent: 0.5,
            club.doings.fall_silent_with_a_rival: 0.5,
            club.doings.walk_out_with_everyone: 0.5,
            club.doings.leave: 0.3,
            club.doings.practise: 0.2,
            club.doings.settle_in: 0.3,
        }
        for action, times in weekly.items():
            for _ in range(int(times + self.dice.random())):
                club.somebody(WEEK, action)
        for _ in range(9):
            odd = self.dice.choice(ODD_TERMS) if club.chance(0.25) else ""
            club.somebody(WEEK, club.doings.seek, "pearls", f"{self.dice.choice(TERMS)} {odd}")
        if self.week % 4 == 1:
            self.seek_a_real_game()
        if self.week % 5 == 0:
            club.later(club.organiser, 0, club.doings.change_language, next(self._languages))
        if self.week % 4 == 0:
            club.later(club.organiser, DAY, club.doings.hold_league, "pearls", *next(self._leagues))
        if self.week in (2, 28):
            choices = {"table": "3", "rounds": "2"}
            club.later(
                club.organiser, DAY, club.doings.hold_league, next(self._real_games), 6, choices
            )

    def seek_a_real_game(self):
        game, terms = next(self._real_games), self.dice.choice(TERMS)
        for _ in range(3):
            self.club.somebody(2 * DAY, self.club.doings.seek, game, terms)

    async def _live(self, seconds):
        end = self.server.now + seconds
        while self.server.now < end:
            await self.bot.wind(min(self.dice.uniform(0.5, 3.5) * HOUR, end - self.server.now))
            if await self.club.do_what_is_due():
                await self.bot.settle()

    def _arm_a_crash(self):
        """Just as a match ends, when there is most to lose, or failing that at any move."""
        impatient_at = self.server.now + 4 * DAY

        async def crash(typing, ends_a_match):
            if not ends_a_match and self.server.now < impatient_at:
                return False
            self.club.turns.crash = None
            await asyncio.sleep(self.dice.uniform(0, 2) * self.club.turns.last_move_took)
            await self.bot.kill()
            answered = typing.done()
            typing.cancel()
            self.club.counts["kills"] += 1
            self.server.now += 120
            await self.bot.start()
            return not answered

        self.club.turns.crash = crash

    async def _lose_power(self):
        await self.bot.kill()
        self.server.now += self.dice.uniform(3, 48) * HOUR
        self.club.ledger.referee.outage_ended(self.server.now)
        await self.bot.start()

    async def _lose_the_database(self):
        """Half a day of play goes with it. The members change no habit in that time."""
        club, bot = self.club, self.bot
        await bot.command("backup", "spare")
        go_back, club.only_visits = club.ledger.mark(), True
        await self._live(DAY / 2)
        club.only_visits = False
        await bot.kill()
        bot.database.unlink()
        await bot.command("restore", "spare")
        go_back()
        self.server.now += 2 * HOUR
        club.referee.outage_ended(self.server.now)
        await bot.start()

    async def _lose_discord(self):
        fault = cut_off(self.server)
        await self._live(self.dice.uniform(1, 12) * HOUR)
        self.server.faults.remove(fault)
        self.club.counts["outages of Discord"] += 1


async def live(weeks, seed, folder, in_one_process):
    async with running(LAST_SAVED + HOUR, folder) as (server, bot):
        year = Year(club := Club(server, bot, random.Random(seed)))
        ledger, at_first = club.ledger, year.size()
        await club.doings.open()
        await club.doings.upload_sets()
        for week in range(weeks):
            await year.live_a_week(kill=True, restore=week == weeks // 2)
        growth = year.size() - at_first
        club.turns.crash, bot.environment["PICTURES"] = None, "yes"
        await bot.kill()
        await bot.start()
        for _ in GAMES:
            year.seek_a_real_game()
        memory = [await year.live_a_week(kill=False) for _ in range(in_one_process)]
        club.closing = True
        for _ in range(MOST_WEEKS_TO_CLOSE):
            memory.append(await year.live_a_week(kill=False))
            if not ledger.unfinished():
                break

        ledger.check(ledger.check_the_year)
        report(club, weeks, growth)
        await bot.kill()
        for user_id in club.doings.forgotten:
            ledger.check(ledger.check_forgotten, user_id)
        for measure in zip(*memory, strict=True):
            ledger.check(check_level, measure)
        if (most := max(week.megabytes for week in memory)) > MOST_MEGABYTES:
            ledger.fault(f"memory reached {most:.0f} MB, and the aim is {MOST_MEGABYTES}")
        assert not ledger.faults, f"{len(ledger.faults)} faults"


def check_level(measure):
    half = (len(measure) + 1) // 2
    assert max(measure) <= MOST_GROWTH * max(measure[:half]), f"memory still grows: {measure}"


def report(club, weeks, growth):
    counted = {
        "matches": "SELECT json_extract(body, '$.game') || ' ' || json_extract(body, '$.status') "
        "FROM matches",
        "leagues": "SELECT json_extract(body, '$.phase') FROM leagues",
        "reviews": "SELECT iif(due, 'due', 'made') FROM reviews",
        "proposals": "SELECT 'made' FROM log WHERE instr(body, ' proposes ')",
    }
    club.counts["requests over a rate limit"] = club.server.rate_limited
    for name, sql in counted.items():
        club.counts.update(f"{name}: {kind}" for (kind,) in club.bot.query(sql))
    for name, number in sorted(club.counts.items()):
        print(f"{number:>7,} {name}")
    print(f"The database grew by {growth:.1f} MB in {weeks} weeks. At the end it held:")
    sql = (
        "SELECT tbl_name, sum(pgsize) / 1024 FROM dbstat JOIN sqlite_schema USING (name) "
        "GROUP BY 1 ORDER BY 2 DESC"
    )
    for table, size in club.bot.query(sql):
        ((rows,),) = club.bot.query(f"SELECT count(*) FROM {table}")
        print(f"{size:>7,} KB in {rows:,} rows of {table}")


def main(weeks=52, seed=1, in_one_process=None):
    folder = Path(tempfile.mkdtemp(prefix="year-"))
    print(f"In {folder}")
    asyncio.run(live(weeks, seed, folder, in_one_process or weeks // 5))
    shutil.rmtree(folder)
    print("Everything ended, nothing was lost, doubled or leaked, and nobody was woken.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
