"""Records and openskill ratings, settled in the transaction that finishes a match."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from bot.matches import seats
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


class Stats(NamedTuple):
    """By game."""

    own: dict[str, Record]
    leaders: dict[str, list[Record]]


async def stats(
    manager: Manager, member: Member, user_id: int, games: Sequence[str], leaders: int
) -> Stats:
    db, server_id = manager.reader, member.server_id or 0
    own = {r.game: r for r in await ratings.of_user(db, user_id) if r.server_id == server_id}
    return Stats(
        {game: own[game] for game in games if game in own},
        {game: await ratings.leaders(db, server_id, game, leaders) for game in games},
    )


async def ranking(manager: Manager, member: Member, game: str) -> list[Record]:
    return await ratings.leaders(manager.reader, member.server_id or 0, game, -1)


async def settle(db: Connection, table: Table, ended: MatchEnded) -> None:
    match, result = table.match, ended.result
    if result is None or match.practice or match.server_id is None:
        return
    places = _places(match, result)
    sides = [
        [await ratings.load(db, match.server_id, match.game, user_id) for user_id in users]
        for users in places
    ]
    if match.rated and len(result.sides) > 1 and len(sides) > 1:
        rate(sides, list(places.values()))
    winners = {match.players[seat].user_id for seat in result.winners if len(result.sides) > 1}
    for record in (record for side in sides for record in side):
        record.name = match.everyone[record.user_id].name or record.name
        record.played += 1
        record.won += record.user_id in winners
        await ratings.save(db, record)


def _places(match: Match, result: Result) -> dict[tuple[int, ...], int]:
    """Each side's people and its place from 0. Substitutes are left out; resigning is last."""

    def merit(side: tuple[int, ...]) -> tuple[bool, int]:
        return side[0] in result.winners, sum(result.scores[seat] for seat in side)

    places = {}
    for side in result.sides:
        players = [match.players[seat] for seat in side]
        if users := tuple(p.user_id for p in players if p.user_id and not p.substitute):
            places[users] = sum(merit(other) > merit(side) for other in result.sides)
    for user_id in match.everyone:
        left = seats.last_seat_left(match, user_id)
        if left and left.resigned and not left.substitute and user_id not in match.people:
            places[user_id,] = len(result.sides)
    return places


def rate(sides: list[list[Record]], places: list[int]) -> None:
    before = [[_MODEL.rating(record.mu, record.sigma) for record in side] for side in sides]
    after = _MODEL.rate(before, ranks=[float(place) for place in places])
    for side, new in zip(sides, after, strict=True):
        for record, skill in zip(side, new, strict=True):
            record.mu, record.sigma = skill.mu, skill.sigma
            record.rated += 1
