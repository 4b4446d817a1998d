"""Keeping a member out of a server's tables and leagues for a time. They can still practise."""

from typing import NamedTuple

from bot.actions import access, seats
from bot.actions.moderation import record_act
from bot.leagues import entry, season
from bot.leagues.change import changing, lock
from bot.leagues.records import League
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.match import Match
from bot.model.moderation import Bar
from bot.model.placeholders import SOMEONE, moment, person
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.storage import leagues, matches, moderation, servers
from bot.times.clock import DAY
from rules.text import Text, measured, sentences, tr

LONGEST = 365  # days


class AtStake(NamedTuple):
    """What a bar would take from someone."""

    seats: list[seats.Resignation]
    leagues: list[League]


async def listed(manager: Manager, member: Member) -> list[Bar]:
    await access.moderators_only(manager, member)
    return await moderation.bars(manager.reader, member.server_id or 0, manager.clock.now())


async def at_stake(manager: Manager, member: Member, who: Person, days: int) -> AtStake:
    await _require_allowed(manager, member, who, days)
    return AtStake(
        [
            await seats.if_resigned(manager, member, match.id, who.id)
            for match in await _matches(manager, member, who)
            if who.id in match.people
        ],
        [
            league
            for league in await leagues.open_naming(manager.reader, member.server_id or 0, who.id)
            if season.plays_in(league, who.id)
        ],
    )


async def bar(manager: Manager, member: Member, who: Person, days: int) -> None:
    """In place of any bar that they have. Each of their tables and leagues is told why they go."""
    await _require_allowed(manager, member, who, days)
    server_id, now = member.server_id or 0, manager.clock.now()
    until, player = now + days * DAY, person(who.id)
    news = tr("A moderator bars {player} from playing on this server.", player=player)
    async with manager.database.transaction() as db:
        await servers.enrol(db, server_id)
        await moderation.bar(db, server_id, who, until)
        text = tr(
            "{moderator} bars {player} until {time}.",
            moderator=person(member.id),
            player=player,
            time=moment(until),
        )
        await record_act(db, member, now, text, [who])
    untold: Text | None = tr(
        "A moderator has barred you from this server's tables and leagues for {length}. You can "
        "still practise.",
        length=measured(days, "day"),
    )
    for league in await leagues.open_naming(manager.reader, server_id, who.id):
        async with lock(manager, league.id), changing(manager, league.id) as change:
            if untold and season.plays_in(change.league, who.id):
                change.tell(untold, [who.id])
                untold = None
            if entry.remove(change, who.id, by_moderator=True):
                change.announce(sentences(news, tr("They leave the league.")))
    for match in await _matches(manager, member, who):
        async with manager.at(match.id) as table:
            if table.match.open and who.id in table.match.people:
                await seats.vacate(manager, table, who.id, news)
                if untold:
                    table.tell(who.id, untold)
                    untold = None
            elif table.match.is_invited(who.id):
                table.match.uninvite(who.id)
                table.show_lobby()


async def lift(manager: Manager, member: Member, mark: str) -> None:
    """It gives back no seat."""
    found = next((each for each in await listed(manager, member) if each.mark == mark), None)
    if found is None:
        raise Refusal(tr("That bar has already ended."))
    people = [Person(found.user_id, found.name or "")] if found.user_id else []
    text = tr(
        "{moderator} lets {player} play again.",
        moderator=person(member.id),
        player=person(found.user_id) if found.user_id else SOMEONE,
    )
    async with manager.database.transaction() as db:
        await moderation.lift(db, member.server_id or 0, mark)
        await record_act(db, member, manager.clock.now(), text, people)


async def _require_allowed(manager: Manager, member: Member, who: Person, days: int) -> None:
    await access.moderators_only(manager, member)
    if who.id == member.id:
        raise Refusal(tr("You can't bar yourself. To take a break, use /away."))
    if not 1 <= days <= LONGEST:
        raise Refusal(tr("A bar lasts from 1 to {most} days.", most=LONGEST))


async def _matches(manager: Manager, member: Member, who: Person) -> list[Match]:
    found = await matches.open_on_server(manager.reader, member.server_id or 0)
    return [match for match in found if match.allows.results and who.id in match.everyone]
