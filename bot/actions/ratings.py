"""Records and openskill ratings, settled in the transaction that finishes a match."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from bot.actions import access
from bot.matches import standing
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.match import Match
from bot.model.results import Placing, Skill
from bot.model.seats import Person
from bot.model.servers import Record
from bot.storage import ratings, results, revisions
from bot.storage.database import Connection
from rules.contract import Result, Seat

# It compares every pair of sides, so among equals a better place always gains more, ties or not.
_MODEL = BradleyTerryFull()


class Finisher(NamedTuple):
    """Someone's part in a result, as far as records and ratings go."""

    user_id: int  # 0 if they are forgotten
    name: str
    seat: Seat
    side: tuple[Seat, ...]
    place: int
    rated: bool
    skill: Skill | None


async def ranking(
    manager: Manager, member: Member, game: str, most: int | None = None
) -> list[Record]:
    records = await ratings.of_game(manager.reader, member.server_id or 0, game)
    rated = [each for each in await as_seen(manager, member, game, records) if each.rated]
    return sorted(rated, key=lambda record: -record.rating)[:most]


async def as_seen(
    manager: Manager, member: Member, game: str, records: Iterable[Record]
) -> list[Record]:
    """Without the matches that are closed to a member."""
    db, server_id = manager.reader, member.server_id or 0
    hidden = await access.uncounted_for(manager, member)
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


async def settle(db: Connection, table: Table) -> None:
    match, result = table.match, table.match.result
    if result is None or not match.allows.results or (server_id := match.server_id) is None:
        return
    found = finishers(match, result, match.standing, {})
    records = {
        each.user_id: await ratings.load(db, server_id, match.game, each.user_id)
        for each in found
        if each.user_id
    }
    rated = {each.seat: records[each.user_id] for each in found if each.user_id and each.rated}
    if rated:
        skills = {seat: Skill(record.mu, record.sigma) for seat, record in rated.items()}
        await revisions.note_skills(db, match.id, skills)
    count(server_id, match.game, records, found)
    await ratings.save(db, *records.values())


def finishers(
    match: Match, result: Result | None, placings: Iterable[Placing], skills: Mapping[Seat, Skill]
) -> list[Finisher]:
    """`skills` are those that each seat had at the time, for anyone forgotten since."""
    if result is None:
        return []
    found = []
    for each in placings:
        held = standing.holding(match, each)
        own = held.holder if isinstance(held.holder, Person) and not held.substitute else None
        if own or each.rated:
            found.append(
                Finisher(
                    user_id=own.id if own else 0,
                    name=own.name if own else "",
                    seat=each.seat,
                    side=(each.seat,) if each.left else result.side_of(each.seat),
                    place=each.place or len(result.scores) + 1,
                    rated=each.rated,
                    skill=None if own else skills.get(each.seat),
                )
            )
    return found


def count(server_id: int, game: str, records: dict[int, Record], found: Iterable[Finisher]) -> None:
    """Add one result to `records`, which are by user."""
    sides = defaultdict[tuple[object, int], list[Record]](list)
    for each in found:
        # Someone who was forgotten before the end counts as a newcomer, so that rivals are rated.
        record = records.get(each.user_id) or Record(server_id, game, each.user_id)
        if each.skill:
            record.mu, record.sigma = each.skill
        if each.user_id:
            records[each.user_id], record.name = record, each.name or record.name
            record.played += 1
            record.won += each.place == 1
        if each.rated:
            sides[each.side, each.place].append(record)
    if len(sides) > 1:
        rate(list(sides.values()), [place for _, place in sides])


def rate(sides: list[list[Record]], places: list[int]) -> None:
    before = [[_MODEL.rating(record.mu, record.sigma) for record in side] for side in sides]
    after = _MODEL.rate(before, ranks=[float(place) for place in places])
    for side, new in zip(sides, after, strict=True):
        for record, skill in zip(side, new, strict=True):
            record.mu, record.sigma = skill.mu, skill.sigma
            record.rated += 1
