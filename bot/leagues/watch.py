"""Looking at leagues, as those who can view their channels may."""

import asyncio
from typing import NamedTuple

from bot.leagues import access, season
from bot.leagues.records import League
from bot.leagues.standings import Standing
from bot.matches.manager import Manager
from bot.model.actors import Member

ENDED_A_PAGE = 10


class Ranking(NamedTuple):
    league: League
    rounds: int  # how many it takes in
    rows: list[Standing]
    before: list[Standing]  # a round earlier, or none

    @property
    def is_last(self) -> bool:
        """Whether these are the standings by which the league was won."""
        return self.league.champion is not None and self.rounds == self.league.begun


class Listing(NamedTuple):
    open: list[League]
    ended: list[League]
    more: bool


async def ranking(league: League, rounds: int | None = None) -> Ranking:
    """After so many rounds, or else as things are."""
    counted = league.begun if rounds is None else min(rounds, league.begun)

    def rank() -> Ranking:
        moved = counted > 1 and league.rounds[counted - 1].decided
        before = season.ranked(league, counted - 1) if moved else []
        return Ranking(league, counted, season.ranked(league, counted), before)

    return await asyncio.to_thread(rank)


async def standings(manager: Manager, member: Member, name: str | None) -> Ranking:
    return await ranking(await access.find(manager, member, name))


async def listing(manager: Manager, member: Member, page: int) -> Listing:
    skip = max(0, page) * ENDED_A_PAGE
    ended = (await access.ended_ones(manager, member, skip + ENDED_A_PAGE + 1))[skip:]
    current = [] if page else await access.open_ones(manager, member)
    return Listing(current, ended[:ENDED_A_PAGE], more=len(ended) > ENDED_A_PAGE)
