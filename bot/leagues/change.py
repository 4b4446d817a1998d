"""A league while it is being changed, and the one way to save it."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import replace

from bot.actions.moderation import record_act
from bot.leagues import news
from bot.leagues.records import League, LogLine, Problem
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.match import Trouble
from bot.model.moderation import About
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.notices import policy
from bot.notices.league_posts import EntrySheet, LeagueAlarm, LeagueNews, LeaguePost
from bot.notices.messages import Invitation, Notice, Offer, Place
from bot.storage import leagues, outbox, profiles
from bot.storage.database import Connection
from rules.text import Text, Wording, tr


class NoSuchLeague(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That league no longer exists."))


@dataclass
class Change:
    db: Connection
    league: League
    now: float
    uptime: float
    posts: list[LeaguePost | Notice] = field(default_factory=list)
    acts: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    followed_by: "Change | None" = None  # the opening of its next season
    revises: bool = False  # a season that had ended

    def __post_init__(self) -> None:
        self.known = news.by_user(self.league)

    def show_sheet(self) -> None:
        self.posts.append(EntrySheet(self.league.id))

    def log(self, text: Wording) -> None:
        self.league.log.append(LogLine(self.now, text))

    def announce(self, text: Wording, by: Member | None = None) -> None:
        """Log and post something. `by` is the moderator whom it names."""
        league = self.league
        if by:
            self.name_in_log(by.person)
            self.record(by, text)
        self.log(text)
        self.posts.append(LeagueNews(league.id, text))

    def name_in_log(self, who: Person) -> None:
        self.league.named = [*(each for each in self.league.named if each.id != who.id), who]

    def record(self, member: Member, text: Wording, routine: bool = False) -> None:
        """Put something in the moderators' record."""
        league, people = self.league, self.league.everyone.values()
        about: About = {"subject": league.title, "channel_id": league.channel_id}
        self.acts.append(
            partial(record_act, self.db, member, self.now, text, people, routine=routine, **about)
        )

    def tell(self, text: Wording, user_ids: Sequence[int], offer: Offer | None = None) -> None:
        notice = Notice(text=text, place=Place.CHANNEL, league_id=self.league.id, offer=offer)
        self.posts.append(replace(notice, others=list(user_ids)))

    def step_soon(self) -> None:
        self.league.step_at = self.uptime

    def review_soon(self) -> None:
        self.league.review_at = self.uptime

    def report(self, cause: Problem, refusal: Trouble | None = None) -> None:
        """The organiser is told once."""
        if refusal:
            self.league.refusals[cause] = refusal
        if self.league.open and cause not in self.league.problems:
            self.league.problems.append(cause)
            self.posts.append(LeagueAlarm(self.league.id))

    def resolve(self, *causes: Problem) -> None:
        self.league.problems = [cause for cause in self.league.problems if cause not in causes]

    async def save(self) -> None:
        self._tell_news()
        await leagues.save(self.db, self.league)
        told = {each for post in self.posts if isinstance(post, Notice) for each in post.others}
        people = await profiles.load_all(self.db, told) if told else {}
        for post in policy.for_outbox(self.posts, people, self.now):
            await outbox.add(self.db, post, self.now)
        for act in self.acts:
            await act()
        if self.followed_by:
            await self.followed_by.save()

    def _tell_news(self) -> None:
        told = defaultdict[Text, list[int]](list)
        for user_id, text in news.by_user(self.league).items():
            if text != self.known.get(user_id):
                told[text].append(user_id)
        for text, user_ids in told.items():
            said = news.revised(text) if self.revises else text
            self.tell(said, user_ids, Offer(Invitation.LEAGUE))


def lock(manager: Manager, league_id: str) -> asyncio.Lock:
    return manager.lock(f"league {league_id}")


async def load(db: Connection, league_id: str) -> League:
    if (league := await leagues.load(db, league_id)) is None:
        raise NoSuchLeague
    return league


@asynccontextmanager
async def changing(manager: Manager, league_id: str) -> AsyncIterator[Change]:
    """A transaction, so nothing slow belongs inside. It is saved unless something is raised."""
    async with manager.database.transaction() as db:
        change = Change(db, await load(db, league_id), manager.clock.now(), manager.uptime.now())
        yield change
        await change.save()
