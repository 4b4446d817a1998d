"""Records and openskill ratings, settled in the transaction that finishes a match."""

from openskill.models import PlackettLuce

from bot.storage import ratings
from bot.storage.database import Connection
from bot.storage.ratings import Standing
from bot.storage.records import Match
from rules.contract import Result

_MODEL = PlackettLuce()


def rating(standing: Standing) -> int:
    """A skill that the player very likely has, on a scale where newcomers start at 1000."""
    return round(1000 + 20 * (standing.mu - 3 * standing.sigma))


async def settle(db: Connection, match: Match, result: Result) -> None:
    if match.practice or match.server_id is None:
        return
    places = _places(match, result)
    sides = [
        [await ratings.load(db, match.server_id, match.game, user_id) for user_id in users]
        for users in places
    ]
    if match.rated and len(result.sides) > 1 and len(sides) > 1:
        _rate(sides, list(places.values()))
    winners = {match.players[seat].user_id for seat in result.winners if len(result.sides) > 1}
    for standing in (standing for side in sides for standing in side):
        standing.played += 1
        standing.won += standing.user_id in winners
        await ratings.save(db, standing)


def _places(match: Match, result: Result) -> dict[tuple[int, ...], int]:
    """Each side's people and its place from 0. Substitutes are left out; resigning is last."""

    def merit(side: tuple[int, ...]) -> tuple[bool, int]:
        return side[0] in result.winners, sum(result.scores[seat] for seat in side)

    places = {}
    for side in result.sides:
        players = [match.players[seat] for seat in side]
        if users := tuple(p.user_id for p in players if p.user_id and not p.substitute):
            places[users] = sum(merit(other) > merit(side) for other in result.sides)
    resigned = [f.user_id for f in match.formers if f.resigned and not f.substitute]
    return places | {(user_id,): len(result.sides) for user_id in resigned}


def _rate(sides: list[list[Standing]], places: list[int]) -> None:
    before = [[_MODEL.rating(s.mu, s.sigma) for s in side] for side in sides]
    after = _MODEL.rate(before, ranks=[float(place) for place in places])
    for side, new in zip(sides, after, strict=True):
        for standing, skill in zip(side, new, strict=True):
            standing.mu, standing.sigma = skill.mu, skill.sigma
            standing.rated += 1
