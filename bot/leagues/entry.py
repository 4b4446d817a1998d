"""Entering a league, and leaving it before or after it has started."""

from bot.actions import seats
from bot.leagues import access, season
from bot.leagues.change import Change, changing, lock
from bot.leagues.records import MOST_ENTRANTS, Entrant, League, Phase
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.storage import matches


async def join(manager: Manager, member: Member, name: str | None) -> League:
    found = await access.find(manager, member, name, Phase.ENTRY)
    async with lock(manager, found.id), changing(manager, found.id) as change:
        league = change.league
        access.require(league, Phase.ENTRY)
        if league.entrant_of(member.id) is not None:
            raise Refusal("You have already entered. /league leave takes you off the sheet.")
        if len(league.entrants) >= (most := league.terms.full_at or MOST_ENTRANTS):
            raise Refusal(f"That league is full, with {most} entrants. Try again if one leaves.")
        league.entrants.append(Entrant(member.person))
        change.show_sheet()
        if len(league.entrants) == league.terms.full_at:
            change.step_soon()
    return league


async def to_leave(
    manager: Manager, member: Member, name: str | None, who: str | None
) -> tuple[League, int]:
    """The league and entrant that `leave` would part, so that the member can be asked first."""
    league = await access.find(manager, member, name, Phase.ENTRY, Phase.RUNNING)
    if who is None:
        entrant = league.entrant_of(member.id)
    else:
        entrant = access.entrant_named(league, who, range(len(league.entrants)))
    if entrant is None or league.user_of(entrant) == member.id:
        return league, _still_in(league, member.id)
    await access.require_moderator(manager, member)
    return league, _still_in(league, league.user_of(entrant), "They")


async def if_withdrawn(
    manager: Manager, member: Member, league: League, entrant: int
) -> list[seats.Resignation]:
    """What it would do to each match in which they still have a seat."""
    user_id = league.user_of(entrant) or 0
    return [
        await seats.if_resigned(manager, member, match.id, user_id)
        for match in await matches.played_by(manager.reader, user_id)
        if match.league == league.id
    ]


async def leave(
    manager: Manager, member: Member, league: League, entrant: int, phase: Phase
) -> League:
    """`phase` is the one in which they asked, since leaving costs more once it has started."""
    user_id = league.user_of(entrant) if entrant in range(len(league.entrants)) else None
    if user_id != member.id:
        await access.require_moderator(manager, member)
    async with lock(manager, league.id), changing(manager, league.id) as change:
        access.require(change.league, phase)
        withdraw(
            change, _still_in(change.league, user_id, "You" if user_id == member.id else "They")
        )
        if phase is Phase.RUNNING and user_id == member.id:
            change.announce(f"{person(member.id)} withdraws.")
        elif phase is Phase.RUNNING:
            change.announce(f"withdraws {person(user_id or 0)} from the league.", by=member)
    return change.league


def withdraw(change: Change, entrant: int) -> None:
    """The next review takes them out of any match that they are playing."""
    league = change.league
    if league.phase is Phase.ENTRY:
        del league.entrants[entrant]
        change.show_sheet()
    else:
        league.entrants[entrant].withdrawn = True
        change.review_soon()


def _still_in(league: League, user_id: int | None, they: str = "You") -> int:
    access.require(league, Phase.ENTRY, Phase.RUNNING)
    entrant = league.entrant_of(user_id) if user_id else None
    if entrant is None or league.entrants[entrant].withdrawn:
        raise Refusal(f"{they} are not in that league. /league standings shows who is.")
    if season.is_out(league, entrant):
        raise Refusal(f"{they} have no more tables in that league, so there is nothing to leave.")
    return entrant
