"""Records and openskill ratings, settled in the transaction that finishes a match."""

from openskill.models import BradleyTerryFull

from bot.matches import results
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.events import MatchEnded
from bot.model.match import Match
from bot.model.servers import Record
from bot.storage import ratings
from bot.storage.database import Connection
from rules.contract import Result

# It compares every pair of sides, so among equals a better place always gains more, ties or not.
_MODEL = BradleyTerryFull()


async def ranking(manager: Manager, member: Member, game: str, most: int = -1) -> list[Record]:
    return await ratings.leaders(manager.reader, member.server_id or 0, game, most)


async def settle(db: Connection, table: Table, ended: MatchEnded) -> None:
    match, result = table.match, ended.result
    if result is None or match.practice or match.server_id is None:
        return
    places = _places(match, result)
    sides = [
        [await ratings.load(db, match.server_id, match.game, user_id) for user_id in users]
        for users in places
    ]
    if rated_in(match, result):
        rate(sides, list(places.values()))
    winners = {match.players[seat].user_id for seat in result.winners if len(result.sides) > 1}
    for record in (record for side in sides for record in side):
        record.name = match.everyone[record.user_id].name or record.name
        record.played += 1
        record.won += record.user_id in winners
        await ratings.save(db, record)


def rated_in(match: Match, result: Result) -> list[int]:
    """Those whose ratings a result changes."""
    sides = _places(match, result)
    if not match.rated or len(result.sides) == 1 or len(sides) == 1:
        return []
    return [user_id for side in sides for user_id in side]


def rate(sides: list[list[Record]], places: list[int]) -> None:
    before = [[_MODEL.rating(record.mu, record.sigma) for record in side] for side in sides]
    after = _MODEL.rate(before, ranks=[float(place) for place in places])
    for side, new in zip(sides, after, strict=True):
        for record, skill in zip(side, new, strict=True):
            record.mu, record.sigma = skill.mu, skill.sigma
            record.rated += 1


def _places(match: Match, result: Result) -> dict[tuple[int, ...], int]:
    """Each side's people and its place. Substitutes are left out, and leaving is last."""
    places = {}
    for side in result.sides:
        players = [match.players[seat] for seat in side]
        if users := tuple(p.user_id for p in players if p.user_id and not p.substitute):
            places[users] = results.place_of(result, side[0])
    for user_id, left in results.leavers(match).items():
        if not left.substitute:
            places[user_id,] = len(result.sides) + 1
    return places
