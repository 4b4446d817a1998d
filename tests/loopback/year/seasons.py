"""`python -m tests.loopback.year.seasons [MEMBERS] [SEED]`

A league of five divisions plays three seasons, amid kills, outages, a restore and silences.
Its organiser opens the first season, and never acts again. Members leave, and others arrive.
"""

import asyncio
import random
import shutil
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from rules import GAMES
from tests.loopback.year.__main__ import Year
from tests.loopback.year.club import Club
from tests.loopback.year.divisions import check_next_season, tiers
from tests.loopback.year.server import LAST_SAVED, OLD_LEAGUE_ID, running
from tests.model.clock import DAY, HOUR, WEEK

SEASONS, DIVISIONS, PROMOTED = 3, 5, 3
MOST_WEEKS = 52
TERMS = {"table": "3", "rounds": "3", "divisions": str(DIVISIONS), "promote": str(PROMOTED)}


class LeagueClub(Club):
    async def read(self, member, seen):
        if member is self.organiser:
            return
        if any(to.startswith("lt:decline-league") for to in seen.buttons.values()):
            await self.press(member, seen, "join-league" if self.chance(0.93) else "decline-league")
        await super().read(member, seen)

    async def take_turn(self, member, match_id):
        """They give up what the old release began."""
        for match in self.ledger.matches("id = ? AND open", match_id):
            if match["game"] in GAMES:
                await self.resign(member, match["channel_id"])
            else:
                await super().take_turn(member, match_id)

    async def step_in(self, *_):
        """No moderator ever does."""

    async def look_back(self, member, seen):
        """They play only in the league."""


class Seasons(Year):
    def _plan(self):
        club, hundreds = self.club, self.club.size / 100
        weekly = {club.doings.go_on_holiday: 1, club.doings.fall_silent: 0.7, club.doings.leave: 1}
        for action, times in weekly.items():
            for _ in range(int(times * hundreds + self.dice.random())):
                club.somebody(WEEK, action)
        for league in club.ledger.leagues("starts_at"):
            asked = {each["person"]["id"] for each in (*league["entrants"], *league["invited"])}
            for member in club.members.values():
                if not (member.id in asked or member.departed or member is club.organiser):
                    club.later(
                        member, self.dice.uniform(0, DAY), club.doings.enter_league, league["id"]
                    )


async def live(members, seed, folder):
    async with running(LAST_SAVED + HOUR, folder) as (server, bot):
        year = Seasons(club := LeagueClub(server, bot, random.Random(seed), members + 1))
        ledger = club.ledger
        await club.doings.open()
        await club.doings.hold_league(
            club.organiser, "pearls", 0, TERMS | {"options": "clock=steady", "season_break": "10d"}
        )
        [(acts,)] = bot.query("SELECT count(*) FROM acts")
        while len(played := ledger.leagues("NOT open AND id != ?", OLD_LEAGUE_ID)) < SEASONS:
            assert year.week < MOST_WEEKS, "the seasons took over a year"
            await year.live_a_week(kill=True, restore=year.week == 1)

        for last, following in pairwise(played):
            ledger.check(check_next_season, last, following, club.counts)
        for season in played:
            print(f"Season {season['season']} had divisions of {list(map(len, tiers(season)))}.")
        for name, number in sorted(club.counts.items()):
            print(f"{number:>7,} {name}")
        assert bot.query("SELECT count(*) FROM acts") == [(acts,)], "a moderator acted"
        assert all(len(tiers(season)) == DIVISIONS for season in played), "a division is missing"
        assert not ledger.faults, f"{len(ledger.faults)} faults"


def main(members=150, seed=1):
    folder = Path(tempfile.mkdtemp(prefix="seasons-"))
    print(f"In {folder}")
    asyncio.run(live(members, seed, folder))
    shutil.rmtree(folder)
    print("Three seasons were played with no moderator, and the promotions agree with the ledger.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
