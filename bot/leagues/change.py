"""A league while it is being changed, and the one way to save it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.leagues.records import Deed, Holdup, League
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.league_posts import EntrySheet, LeagueAlarm, LeagueNews, LeaguePost
from bot.model.match import Trouble
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.storage import leagues, outbox
from bot.storage.database import Connection


class NoSuchLeague(Refusal):
    def __init__(self) -> None:
        super().__init__("That league no longer exists. /league list shows those that do.")


@dataclass
class Change:
    db: Connection
    league: League
    now: float
    uptime: float
    posts: list[LeaguePost] = field(default_factory=list)

    def show_sheet(self) -> None:
        self.posts.append(EntrySheet(self.league.id))

    def log(self, text: str) -> None:
        self.league.log.append(Deed(self.now, text))

    def announce(self, text: str, by: Member | None = None) -> None:
        """Log and post something, which `by` has done if they are given."""
        league = self.league
        if by:
            league.moderators = [*(m for m in league.moderators if m.id != by.id), by.person]
            text = f"{person(by.id)} {text}"
        self.log(text)
        self.posts.append(LeagueNews(league.id, text))

    def step_soon(self) -> None:
        self.league.step_at = self.uptime

    def review_soon(self) -> None:
        self.league.review_at = self.uptime

    def hold_up(self, cause: Holdup, refusal: Trouble | None = None) -> None:
        """The organiser is told once."""
        if refusal:
            self.league.refusals[cause] = refusal
        if self.league.open and cause not in self.league.holdups:
            self.league.holdups.append(cause)
            self.posts.append(LeagueAlarm(self.league.id))

    def mended(self, *causes: Holdup) -> None:
        self.league.holdups = [cause for cause in self.league.holdups if cause not in causes]

    async def save(self) -> None:
        await leagues.save(self.db, self.league)
        for post in self.posts:
            await outbox.add(self.db, post, self.now)


def lock(manager: Manager, league_id: str) -> asyncio.Lock:
    return manager.lock(f"league {league_id}")


async def look(db: Connection, league_id: str) -> League:
    if (league := await leagues.load(db, league_id)) is None:
        raise NoSuchLeague
    return league


@asynccontextmanager
async def changing(manager: Manager, league_id: str) -> AsyncIterator[Change]:
    """A transaction, so nothing slow belongs inside. It is saved unless something is raised."""
    async with manager.database.transaction() as db:
        change = Change(db, await look(db, league_id), manager.clock.now(), manager.uptime.now())
        yield change
        await change.save()
