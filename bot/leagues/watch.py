"""Looking at leagues, as those who can view their channels may."""

import asyncio
from typing import NamedTuple

from bot.actions.access import moderates
from bot.leagues import access, season
from bot.leagues.records import League, Phase
from bot.leagues.standings import Standing
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.match import Match
from bot.model.secrecy import redacted
from bot.storage import leagues, matches

ENDED_A_PAGE = 10


class Ranking(NamedTuple):
    league: League
    rounds: int  # how many it takes in
    tiers: list[list[Standing]]  # by division
    before: list[list[Standing]]  # a round earlier, or none

    @property
    def is_last(self) -> bool:
        """Whether these are the standings by which the league was won."""
        return self.league.champion is not None and self.rounds == self.league.begun


class Listing(NamedTuple):
    open: list[League]
    ended: list[League]
    more: bool
    stuck: list[Match]  # the open leagues' matches that cannot go on
    may_create: bool


async def ranking(league: League, rounds: int | None = None) -> Ranking:
    """After so many rounds, or else as things are."""
    counted = league.begun if rounds is None else min(rounds, league.begun)

    def rank() -> Ranking:
        moved = counted > 1 and league.rounds[counted - 1].decided
        before = season.ranked(league, counted - 1) if moved else []
        return Ranking(league, counted, season.ranked(league, counted), before)

    return await asyncio.to_thread(rank)


async def standings(manager: Manager, member: Member, name: str | None) -> Ranking:
    """Until a new season starts, the standings that someone means are the last one's."""
    league = await access.find(manager, member, name)
    if league.phase is Phase.ENTRY and league.last_season and name != league.id:
        last = await leagues.load(manager.reader, league.last_season)
        league = next(iter(await access.visible(manager, member, [last])), league)
    return await ranking(league)


async def for_export(manager: Manager, member: Member, name: str | None) -> Ranking:
    league = await access.find(manager, member, name, Phase.RUNNING, Phase.FINISHED)
    if not league.begun:
        access.require(league, Phase.RUNNING)
    return await ranking(league)


async def listing(manager: Manager, member: Member, page: int) -> Listing:
    skip = max(0, page) * ENDED_A_PAGE
    ended = (await access.ended_ones(manager, member, skip + ENDED_A_PAGE + 1))[skip:]
    current = [] if page else await access.open_ones(manager, member)
    stuck = await stuck_matches(manager, member, current)
    may_create = await moderates(manager, member)
    return Listing(current, ended[:ENDED_A_PAGE], len(ended) > ENDED_A_PAGE, stuck, may_create)


async def stuck_matches(manager: Manager, member: Member, among: list[League]) -> list[Match]:
    ids = {league.id for league in among if league.open}
    found = await matches.stuck(manager.reader, member.server_id or 0)
    return [redacted(match, member) for match in found if match.league in ids]


async def seasons(manager: Manager, member: Member, league_id: str) -> list[League]:
    """A page of them, from this one back."""
    found = [await access.find(manager, member, league_id)]
    while len(found) < ENDED_A_PAGE and (
        earlier := await leagues.load(manager.reader, found[-1].last_season or "")
    ):
        found.append(earlier)
    return await access.visible(manager, member, found)
