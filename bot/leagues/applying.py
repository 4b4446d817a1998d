"""Carrying a league's decisions over to one of its matches."""

from bot.actions import rulings, seats
from bot.leagues.change import load
from bot.leagues.records import League, Spot
from bot.matches.manager import Manager
from bot.model.match import Ruling
from bot.model.placeholders import person
from bot.model.rulings import LEFT
from bot.storage import leagues
from bot.storage.database import Connection
from rules.text import tr


async def apply_to_match(manager: Manager, league: League, spot: Spot, match_id: str) -> None:
    """The caller holds the league's lock."""
    fixture = league.table(spot)
    gone = [league.entrants[each] for each in fixture.entrants if each in league.withdrawn]
    if not (fixture.decided or gone):
        return

    async def applied(db: Connection) -> None:
        stored = await load(db, league.id)
        stored.table(spot).unapplied = False
        await leagues.save(db, stored)

    async with manager.at(match_id) as table:
        if fixture.unapplied or (fixture.decided and table.match.open):
            places = {
                fixture.seats.index(f.entrant): LEFT if f.left else f.place
                for f in fixture.finishes
            }
            await rulings.apply(manager.reader, table, Ruling(fixture.outcome), places)
            table.writes.append(applied)
        for entrant in gone:
            if table.match.open and entrant.person and entrant.person.id in table.match.people:
                name = person(entrant.person.id)
                why = tr("A moderator has removed {player} from the league.", player=name)
                await seats.vacate(
                    manager, table, entrant.person.id, why if entrant.removed else None
                )
