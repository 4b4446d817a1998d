"""Records and openskill ratings, settled in the transaction that finishes a match."""

from collections import defaultdict

from openskill.models import BradleyTerryFull

from bot.matches import standing
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.events import MatchEnded
from bot.model.seats import Person
from bot.model.servers import Record
from bot.storage import ratings
from bot.storage.database import Connection

# It compares every pair of sides, so among equals a better place always gains more, ties or not.
_MODEL = BradleyTerryFull()


async def ranking(manager: Manager, member: Member, game: str, most: int = -1) -> list[Record]:
    return await ratings.leaders(manager.reader, member.server_id or 0, game, most)


async def settle(db: Connection, table: Table, ended: MatchEnded) -> None:
    match, result = table.match, ended.result
    if result is None or match.practice or (server_id := match.server_id) is None:
        return
    records, sides = [], defaultdict[tuple[object, int], list[Record]](list)
    for placing in standing.of_ended(match, result):
        held = standing.holding(match, placing)
        # Someone forgotten counts as a newcomer, so that their rivals are still rated.
        record = Record(server_id, match.game, 0)
        if isinstance(held.holder, Person) and not held.substitute:
            record = await ratings.load(db, server_id, match.game, held.holder.id)
            record.name = held.holder.name or record.name
            record.played += 1
            record.won += placing.won
            records.append(record)
        if placing.rated:
            side = placing if placing.left else result.side_of(placing.seat)
            sides[side, placing.place or len(result.sides) + 1].append(record)
    if sides:
        rate(list(sides.values()), [place for _, place in sides])
    for record in records:
        await ratings.save(db, record)


def rate(sides: list[list[Record]], places: list[int]) -> None:
    before = [[_MODEL.rating(record.mu, record.sigma) for record in side] for side in sides]
    after = _MODEL.rate(before, ranks=[float(place) for place in places])
    for side, new in zip(sides, after, strict=True):
        for record, skill in zip(side, new, strict=True):
            record.mu, record.sigma = skill.mu, skill.sigma
            record.rated += 1
