"""Opening a league for entries: a new one, or the next season of an old one."""

import secrets
from typing import Protocol, TypedDict, Unpack

from msgspec.structs import replace

from bot.actions.access import moderates, moderators_only
from bot.leagues import access
from bot.leagues.change import Change, changing, lock
from bot.leagues.records import (
    LONGEST_NAME,
    Invitee,
    League,
    Phase,
)
from bot.leagues.terms import (
    NewLeague,
    checked,
    read_options,
    read_terms,
    with_set,
    with_usual_time,
)
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.storage import leagues, moderation, profiles, servers
from bot.storage.database import Connection
from bot.times import dates
from bot.times.unreadable import Doubt
from rules import GAMES
from rules.text import tr

MOST_OPEN_LEAGUES = 10  # on one server


class Home(Protocol):
    """Where a league is to be run from."""

    @property
    def private(self) -> bool:
        """Whether it is a private thread."""

    async def channels(self, hall_id: int | None) -> tuple[int, int]:
        """The channel for its posts and the one for its threads. Refuses if either would fail."""


class StartInDoubt(Refusal):
    """All else is in order, but the start could be one of several times."""

    def __init__(self, doubt: Doubt[float]) -> None:
        super().__init__(doubt.words, doubt.typed)
        self.doubt = doubt


class NewTerms(TypedDict, total=False):
    """Those that a moderator can change later."""

    divisions: int
    promote: int
    season_break: float | None
    role_id: int | None


async def create(manager: Manager, member: Member, home: Home, asked: NewLeague) -> League:
    await moderators_only(manager, member)
    if not 0 < len(asked.name) <= LONGEST_NAME:
        why = tr("Give the league a name of 1 to {most} characters.", most=LONGEST_NAME)
        raise Refusal(why, asked.name)
    assert member.server_id is not None, "only a server has moderators"
    terms, config = read_terms(asked), await servers.config(manager.reader, member.server_id)
    terms = await with_set(manager, member.server_id, terms, config)
    channel_id, parent_id = await home.channels(config.hall_id)
    league = League(
        id=_new_id(),
        server_id=member.server_id,
        channel_id=channel_id,
        parent_id=parent_id,
        private=home.private,
        name=asked.name,
        terms=terms,
        organiser=member.person,
        created_at=manager.clock.now(),
        seed=new_seed(),
    )
    if asked.starts:
        zone = (await profiles.load(manager.reader, member.id)).zone
        try:
            league.starts_at = dates.future_time(asked.starts, league.created_at, zone)
        except Doubt as doubt:
            raise StartInDoubt(doubt) from None
    async with manager.database.transaction() as db:
        await _require_room(db, league)
        await servers.enrol(db, league.server_id)
        change = Change(db, league, league.created_at, manager.uptime.now())
        change.record(
            member, tr("{moderator} opens the league.", moderator=person(member.id)), routine=True
        )
        change.show_sheet()
        await change.save()
    return league


async def next_season(manager: Manager, member: Member, league_id: str) -> League:
    """However often it is asked for, there is one."""
    last = await access.find(manager, member, league_id)
    access.require(last, Phase.FINISHED)
    may_open = await moderates(manager, member)
    async with lock(manager, last.id), changing(manager, last.id) as change:
        following = await leagues.load(change.db, change.league.next_season or "")
        if following and following.phase is not Phase.CALLED_OFF:
            return following
        if not may_open:
            raise Refusal(tr("The next season is not open yet. A moderator can open it."))
        await _require_room(change.db, last)
        text = tr("{moderator} opens the next season.", moderator=person(member.id))
        change.record(member, text, routine=True)
        return await open_next_season(change, member.person)


async def open_next_season(last: Change, organiser: Person | None) -> League:
    """With the same name and terms. Those who played to the end are invited."""
    old, game = last.league, GAMES[last.league.terms.game]
    league = League(
        id=_new_id(),
        server_id=old.server_id,
        channel_id=old.channel_id,
        parent_id=old.parent_id,
        private=old.private,
        name=old.name,
        terms=replace(
            old.terms, options=with_usual_time(game, read_options(game, old.terms.options))
        ),
        organiser=organiser,
        created_at=last.now,
        starts_at=old.terms.season_break and last.now + old.terms.season_break,
        seed=new_seed(),
        season=old.season + 1,
        last_season=old.id,
    )
    old.next_season = league.id
    change = Change(last.db, league, last.now, last.uptime)
    league.invited = [
        Invitee(each.person)
        for each in old.entrants
        if each.person and not each.withdrawn
        if not await moderation.barred_until(last.db, old.server_id, each.person.id, last.now)
    ]
    change.show_sheet()
    last.followed_by = change
    return league


async def change_terms(
    manager: Manager, member: Member, league_id: str, **changes: Unpack[NewTerms]
) -> League:
    found = await access.in_charge(manager, member, league_id)
    async with lock(manager, found.id), changing(manager, found.id) as change:
        league = change.league
        access.require(league, Phase.ENTRY, Phase.RUNNING)
        if changes.keys() & {"divisions", "promote"}:  # players must know what is at stake
            access.require(league, Phase.ENTRY)
        league.terms = checked(replace(league.terms, **changes))
        text = tr("{moderator} changes the league's settings.", moderator=person(member.id))
        change.record(member, text, routine=True)
        if league.phase is Phase.ENTRY:
            if league.last_season and "season_break" in changes:
                pause = league.terms.season_break
                league.starts_at = pause and change.now + pause
            change.show_sheet()
    return league


def new_seed() -> str:
    return secrets.token_hex(8)


def _new_id() -> str:
    return secrets.token_hex(6)


async def _require_room(db: Connection, league: League) -> None:
    others = await leagues.open_on_server(db, league.server_id)
    if len(others) >= MOST_OPEN_LEAGUES:
        raise Refusal(
            tr(
                "This server has {limit} open leagues, which is the limit. End one first.",
                limit=MOST_OPEN_LEAGUES,
            )
        )
    if any(other.name.casefold() == league.name.casefold() for other in others):
        raise Refusal(tr("An open league already has that name."), league.name)
