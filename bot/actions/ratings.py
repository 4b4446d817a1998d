"""Records and openskill ratings, settled in the transaction that finishes a match."""

from collections import defaultdict
from collections.abc import Iterable

from openskill.models import BradleyTerryFull

from bot.actions import access
from bot.matches import standing
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.events import MatchEnded
from bot.model.seats import Person
from bot.model.servers import Record
from bot.storage import ratings, results
from bot.storage.database import Connection

# It compares every pair of sides, so among equals a better place always gains more, ties or not.
_MODEL = BradleyTerryFull()


async def ranking(
    manager: Manager, member: Member, game: str, most: int | None = None
) -> list[Record]:
    records = await ratings.of_game(manager.reader, member.server_id or 0, game)
    rated = [each for each in await as_seen(manager, member, game, records) if each.rated]
    return sorted(rated, key=lambda record: -record.rating)[:most]


async def as_seen(
    manager: Manager, member: Member, game: str, records: Iterable[Record]
) -> list[Record]:
    """Without the matches that are closed to a member. Deleting a channel takes away no rating."""
    db, server_id = manager.reader, member.server_id or 0
    hidden = await access.hidden_from(manager, member, or_unknown=False)
    shares, seen = await results.hidden_shares(db, server_id, game, hidden), []
    for record in records:
        if share := shares.get(record.user_id):
            record = record.without(share)
        if share and share.rated:
            rating = await results.last_rating(db, record.user_id, server_id, game, hidden)
            record = record if rating is None else record.with_rating(rating)
        if record.played > 0:
            seen.append(record)
    return seen


async def settle(db: Connection, table: Table, ended: MatchEnded) -> None:
    match, result = table.match, ended.result
    if result is None or not match.allows.results or (server_id := match.server_id) is None:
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
