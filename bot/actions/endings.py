"""Who listens for the end of a match, however it ends."""

from bot.actions import ratings
from bot.actions.club import records
from bot.actions.leagues import results
from bot.matches.manager import Manager
from bot.matches.results import place_of
from bot.matches.table import Table
from bot.model.events import MatchEnded
from bot.model.messages import Invitation, Offer
from bot.storage.database import Connection, Database
from bot.times.clock import Clock
from rules.contract import Result, Seat, who
from rules.wording import counted, listed, ordinal


async def post_result(db: Connection, table: Table, ended: MatchEnded) -> None:
    """The last post pings those whom a ping suits. The rest are each told in their own way."""
    match = table.match
    if not match.dealt:
        table.show_lobby()
        return
    table.wants_post = True
    if match.practice:
        return
    if ended.result:
        table.say_in_hall(_for_the_hall(ended.result), Offer(Invitation.LOOK_BACK))
    for user_id in match.people:
        if table.hears_a_ping(user_id):
            table.told_by_post.append(user_id)
        else:
            table.tell(user_id, _news(ended.result, table.seat_of(user_id)))


def _for_the_hall(result: Result) -> str:
    if len(result.sides) == 1:
        return f"{listed(map(who, result.sides[0]))} have finished. {result.remark}"
    ranked = sorted((place_of(result, seat), seat) for seat in range(len(result.scores)))
    places = (f"{ordinal(place)} {who(seat)} {result.scores[seat]}" for place, seat in ranked)
    return f"🏆 {' · '.join(places)}. {result.remark}".strip()


def _news(result: Result | None, seat: Seat) -> str:
    if result is None:
        return "The match was ended early, with no winner."
    points = counted(result.scores[seat], "point")
    if len(result.sides) == 1:
        return f"The match is over. {result.remark}"
    if seat in result.winners:
        return f"The match is over, and you win with {points}!"
    return f"The match is over, and {listed(map(who, result.winners))} won. You have {points}."


def new_manager(database: Database, clock: Clock) -> Manager:
    return Manager(
        database, clock, listeners=[ratings.settle, records.record, post_result, results.record]
    )
