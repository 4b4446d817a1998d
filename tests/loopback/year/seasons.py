"""`python -m tests.loopback.year.seasons [MEMBERS] [SEED]`

A league of five divisions plays three seasons, amid kills, outages, holidays and silences.
Its organiser opens the first season, and never acts again. Members leave, and others arrive.
"""

import asyncio
import random
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import pairwise, permutations
from pathlib import Path
from statistics import mean

from rules.chance import Chance
from tests.loopback.year.__main__ import Year
from tests.loopback.year.ledger import places_at, points_for
from tests.loopback.year.members import Club
from tests.loopback.year.server import LAST_SAVED, running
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

    async def step_in(self, *_):
        """No moderator ever does."""

    async def look_back(self, member, seen):
        """They play only in the league."""


class Seasons(Year):
    def _plan(self):
        club, hundreds = self.club, self.club.size / 100
        weekly = {club.go_on_holiday: 1, club.fall_silent: 0.7, club.leave: 1}
        for action, times in weekly.items():
            for _ in range(int(times * hundreds + self.dice.random())):
                club.somebody(WEEK, action)
        for league in club.ledger.leagues("starts_at"):
            asked = {each["person"]["id"] for each in (*league["entrants"], *league["invited"])}
            for member in club.members.values():
                if not (member.id in asked or member.departed or member is club.organiser):
                    club.later(member, self.dice.uniform(0, DAY), club.enter_league, league["id"])


def users(league):
    return [(entrant["person"] or {}).get("id") for entrant in league["entrants"]]


def tiers(league):
    """Each division's entrants, best first, by the points and tiebreaks in the manual."""
    points, wins, shares, rivals = Counter(), Counter(), defaultdict(list), defaultdict(list)
    tables = [table for round_ in league["rounds"] for table in round_["tables"]]
    for round_ in league["rounds"]:
        points.update(dict.fromkeys(round_.get("byes", ()), 6))
    for table in tables:
        places = places_at(table)
        points.update(points_for(places))
        winners = [entrant for entrant, place in places.items() if place == 1]
        wins.update(dict.fromkeys(winners, Fraction(1, len(winners) or 1)))
        scores = {entrant: max(score or 0, 0) for entrant, _, score, _ in table.get("finishes", ())}
        for entrant, score in scores.items():
            rivals[entrant] += scores.keys() - {entrant}
            shares[entrant] += (
                [Fraction(score, max(scores.values()))] if any(scores.values()) else []
            )
    duels = Counter()
    for table in tables:
        for (one, place, *_), (other, theirs, *_) in permutations(table.get("finishes", ()), 2):
            if (points[one], wins[one]) == (points[other], wins[other]):
                duels[one] += (place < theirs) - (place > theirs)
    entrants = league["entrants"]
    lots = Chance(f"{league['seed']}:lots").shuffled(range(len(entrants)))

    def merit(e):
        opposition = mean([Fraction(points[rival]) for rival in rivals[e]] or [0])
        ties = wins[e], duels[e], opposition, mean(shares[e] or [0]), -lots[e]
        return "withdrawn" not in entrants[e], points[e], *ties

    ranked = sorted(range(len(entrants)), key=merit, reverse=True)
    return [[e for e in ranked if entrants[e].get("division", 0) == d] for d in range(DIVISIONS)]


def moves(league):
    """By entrant: -1 for those who go up, and 1 for those who go down."""
    due = {}
    for upper, lower in pairwise(tiers(league)):
        assert len(upper) >= 3 <= len(lower), "a division is missing"
        places = min(PROMOTED, len(upper) // 2, len(lower) // 2)
        due |= dict.fromkeys(upper[-places:], 1) | dict.fromkeys(lower[:places], -1)
    return due


def check_promotions(last, following, counts):
    due = moves(last)
    assert due == {e: each["moves"] for e, each in enumerate(last["entrants"]) if "moves" in each}
    counts["promotions"] += len(due) // 2
    if following is None:
        return
    now = {
        u: e.get("division", 0)
        for u, e in zip(users(following), following["entrants"], strict=True)
    }
    now.pop(None, None)
    for division, tier in enumerate(tiers(last)):
        back = [e for e in tier if users(last)[e] in now and "withdrawn" not in last["entrants"][e]]
        plays_in = {e: now.pop(users(last)[e]) for e in back}
        assert all(plays_in[e] <= division + due.get(e, 0) for e in back), "someone is too low"
        stayers = [plays_in[e] for e in back if e not in due]
        assert stayers == sorted(stayers), "a gap was not filled by the best"
        counts["gaps filled"] += sum(plays_in[e] < division + due.get(e, 0) for e in back)
    assert set(now.values()) <= {DIVISIONS - 1}, "a newcomer is not in the last division"
    counts["newcomers"] += len(now)


async def live(members, seed, folder):
    async with running(LAST_SAVED + HOUR, folder) as (server, bot):
        year = Seasons(club := LeagueClub(server, bot, random.Random(seed), members + 1))
        ledger = club.ledger
        bot.log.clear()  # of the sweep giving the old lobbies their timers
        await club.open()
        await club.hold_league(
            club.organiser, "pearls", 0, TERMS | {"options": "clock=steady", "season_break": "10d"}
        )
        [(acts,)] = bot.query("SELECT count(*) FROM acts")
        while len(played := ledger.leagues("NOT open")) < SEASONS:
            assert year.week < MOST_WEEKS, "the seasons took over a year"
            await year.live_a_week(kill=True)

        for last, following in pairwise([*played, None]):
            check_promotions(last, following, club.counts)
            print(f"Season {last['season']} had divisions of {list(map(len, tiers(last)))}.")
        for name, number in sorted(club.counts.items()):
            print(f"{number:>7,} {name}")
        assert bot.query("SELECT count(*) FROM acts") == [(acts,)], "a moderator acted"
        assert not ledger.faults, f"{len(ledger.faults)} faults"


def main(members=150, seed=1):
    folder = Path(tempfile.mkdtemp(prefix="seasons-"))
    print(f"In {folder}")
    asyncio.run(live(members, seed, folder))
    shutil.rmtree(folder)
    print("Three seasons were played with no moderator, and the promotions agree with the ledger.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
