"""What leagues keep about a person: their name, their titles, a copy of it all, and forgetting."""

import msgspec

from bot.leagues import access, entry, news
from bot.leagues.change import changing, lock
from bot.leagues.records import Invitee, League, LogLine
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.placeholders import SOMEONE, person
from bot.model.seats import Person
from bot.storage import leagues
from bot.storage.database import Connection, as_json
from rules.text import english, tr


async def titles(manager: Manager, member: Member, user_id: int) -> list[League]:
    """On the member's server, the latest first."""
    won = await leagues.won_by(manager.reader, member.server_id or 0, user_id)
    return await access.visible(manager, member, won)


async def note_name(manager: Manager, member: Member) -> None:
    for league in await leagues.open_naming(manager.reader, member.server_id or 0, member.id):
        if league.everyone[member.id] != member.person:
            async with changing(manager, league.id) as change:
                _replace(change.league, member.id, member.person)


async def copy_for(db: Connection, user_id: int) -> list[dict[str, object]]:
    return [_part_in(league, user_id) for league in await leagues.naming(db, user_id)]


async def forget(manager: Manager, user_id: int) -> None:
    """They withdraw. Their results stay, without a name, for the sake of those whom they met."""
    for league in await leagues.naming(manager.reader, user_id):
        async with lock(manager, league.id), changing(manager, league.id) as change:
            if entry.remove(change, user_id):
                change.announce(tr("{player} leaves the league.", player=SOMEONE))
            _replace(change.league, user_id, None)
            log = as_json(change.league.log).replace(person(user_id), SOMEONE)
            change.league.log = msgspec.json.decode(log, type=list[LogLine])
            change.known = news.by_user(change.league)  # that a name has gone is no news


def _replace(league: League, user_id: int, new: Person | None) -> None:
    if league.organiser_id == user_id:
        league.organiser = new
    named = (new if each.id == user_id else each for each in league.named)
    league.named = [each for each in named if each]
    if new and (invitee := league.invitee(user_id)):
        league.invited[league.invited.index(invitee)] = Invitee(new, invitee.by_moderator)
    if (entrant := league.entrant_of(user_id)) is not None:
        league.entrants[entrant].person = new


def _part_in(league: League, user_id: int) -> dict[str, object]:
    entrant = league.entrant_of(user_id)
    return {
        "id": league.id,
        "name": league.name,
        "server_id": league.server_id,
        "your_name": league.everyone[user_id].name,
        "organised_by_you": league.organiser_id == user_id,
        "season": league.season,
        "invited": league.invitee(user_id) is not None,
        "entered": entrant is not None,
        "division": None if entrant is None else league.entrants[entrant].division + 1,
        "withdrawn": entrant in league.withdrawn,
        "champion": league.user_of(league.champion) == user_id,
        "results": [
            {"round": spot.round, "table": spot.table, "place": finish.place, "score": finish.score}
            for spot, table in league.tables()
            for finish in table.finishes
            if finish.entrant == entrant
        ],
        "log": [
            {"at": line.at, "text": text}
            for line in league.log
            if person(user_id) in (text := english(line.text))
        ],
    }
