"""Keeping a member's name up to date."""

from bot.leagues import people as in_leagues
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.match import Match
from bot.model.seats import Former, Person, Player
from bot.storage import matches, ratings


async def note_name(manager: Manager, member: Member) -> None:
    """A nickname belongs to one server, so only that server's matches take it."""
    person, server_id = member.person, member.server_id
    if manager.known.get((server_id, member.id)) == person:
        return
    for match in await matches.played_by(manager.reader, member.id):
        if match.server_id == server_id and match.everyone[member.id] != person:
            async with manager.at(match.id) as table:
                _rename(table.match, person)
    records = await ratings.of_user(manager.reader, member.id)
    if server_id and any(r.server_id == server_id and r.name != person.name for r in records):
        async with manager.database.transaction() as db:
            await ratings.rename(db, server_id, member.id, person.name)
    await in_leagues.note_name(manager, member)
    manager.known[server_id, member.id] = person


def _rename(match: Match, person: Person) -> None:
    if match.host_id == person.id:
        match.host = person
    match.moderators = [person if each.id == person.id else each for each in match.moderators]
    match.invited = [person if each.id == person.id else each for each in match.invited]
    places: list[Player | Former] = [*match.players, *match.formers]
    for place in places:
        if isinstance(place.holder, Person) and place.holder.id == person.id:
            place.holder = person
