"""What leagues keep about a person: their name, their titles, a copy of it all, and forgetting."""

from bot.leagues import access, entry, season
from bot.leagues.change import Change, changing, lock
from bot.leagues.records import League, Phase
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.placeholders import person
from bot.model.seats import Forgotten, Person
from bot.storage import leagues
from bot.storage.database import Connection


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
            _withdraw(change, user_id)
            _replace(change.league, user_id, None)
            for deed in change.league.log:
                deed.text = deed.text.replace(person(user_id), Forgotten.name)


def _withdraw(change: Change, user_id: int) -> None:
    league, entrant = change.league, change.league.entrant_of(user_id)
    if entrant is None or not league.open or league.entrants[entrant].withdrawn:
        return
    if not season.is_out(league, entrant):
        entry.withdraw(change, entrant)
        if league.phase is Phase.RUNNING:
            change.announce(f"{Forgotten.name} withdraws.")


def _replace(league: League, user_id: int, new: Person | None) -> None:
    if league.organiser_id == user_id:
        league.organiser = new
    moderators = (new if each.id == user_id else each for each in league.moderators)
    league.moderators = [each for each in moderators if each]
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
        "entered": entrant is not None,
        "withdrawn": entrant in league.withdrawn,
        "champion": league.user_of(league.champion) == user_id,
        "results": [
            {"round": spot.round, "table": spot.table, "place": finish.place, "score": finish.score}
            for spot, table in league.tables()
            for finish in table.finishes
            if finish.entrant == entrant
        ],
        "log": [deed for deed in league.log if person(user_id) in deed.text],
    }
