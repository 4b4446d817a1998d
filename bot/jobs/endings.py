"""Who listens for the end of a match, however it ends."""

from bot.actions import ratings
from bot.actions.club import records
from bot.leagues import results
from bot.matches import history, standing
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.events import MatchEnded
from bot.model.match import Match
from bot.model.messages import Invitation, Offer
from bot.model.placeholders import mention
from bot.model.results import Placing
from bot.storage.database import Connection, Database
from bot.times.clock import Clock
from rules.contract import Result, Seat, named
from rules.wording import counted, listed, ordinal


async def settle_standing(db: Connection, table: Table, ended: MatchEnded) -> None:
    """It listens first, since the rest read what it writes."""
    match, turns = table.match, standing.turns_of(await history.whole_log(db, table))
    match.standing = standing.of(match, ended.result, turns) if match.dealt else []


async def post_result(db: Connection, table: Table, ended: MatchEnded) -> None:
    """The last post pings those whom a ping suits. The rest are each told in their own way."""
    match = table.match
    if not match.dealt:
        table.show_lobby()
        return
    table.wants_post = True
    if not match.allows.notifications:
        return
    if ended.result:
        table.say_in_hall(_for_the_hall(match, ended.result), Offer(Invitation.LOOK_BACK))
    for user_id in match.people:
        if table.hears_a_ping(user_id):
            table.told_by_post.append(user_id)
        else:
            table.tell(user_id, _news(match, ended.result, table.seat_of(user_id)))


def _for_the_hall(match: Match, result: Result) -> str:
    placings, parts = standing.of_ended(match, result), []
    for placing in placings:
        name = _name(match, placing)
        if placing.left:
            parts.append(f"{name} left")
        else:
            place = ordinal(placing.place) if placing.place else ""
            parts.append(f"{place} {name} {placing.score}".strip())
    names = [mention(holder) for holder in standing.as_played(match, placings).holders()]
    remark = named(standing.remark(result, placings), names)
    cup = "🏆" if any(placing.won for placing in placings) else "🏁"
    return f"{cup} {' · '.join(parts)}. {remark}".strip()


def _news(match: Match, result: Result | None, seat: Seat) -> str:
    if result is None:
        return "The match was ended early, with no winner."
    placings = standing.of_ended(match, result)
    own = next(each for each in placings if each.seat == seat and each.former is None)
    points = counted(result.scores[seat], "point")
    if own.left:
        return (
            "The match is over. It counts as one that you left, because you gave up or lost your "
            "seat, or a computer played over a quarter of your turns."
        )
    if own.place is None:
        return f"The match is over. {result.remark}"
    if own.won:
        return f"The match is over, and you win with {points}!"
    winners = listed(_name(match, placing) for placing in placings if placing.won)
    return f"The match is over, and {winners} won. You have {points}."


def _name(match: Match, placing: Placing) -> str:
    return mention(standing.holder_of(match, placing))


def new_manager(database: Database, clock: Clock) -> Manager:
    listeners = [settle_standing, ratings.settle, records.record, post_result, results.record]
    return Manager(database, clock, listeners)
