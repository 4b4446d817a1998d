"""Who listens for the end of a match, however it ends."""

from bot.actions import ratings
from bot.actions.leagues import results
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.events import MatchEnded
from bot.storage.database import Connection, Database
from bot.times.clock import Clock
from rules.contract import Result, Seat, who
from rules.wording import counted, listed


async def post_result(db: Connection, table: Table, ended: MatchEnded) -> None:
    """The last post pings those whom a ping suits. The rest are each told in their own way."""
    match = table.match
    if not match.dealt:
        table.show_lobby()
        return
    table.wants_post = True
    if match.practice:
        return
    for user_id in match.people:
        if table.hears_a_ping(user_id):
            table.told_by_post.append(user_id)
        else:
            table.tell(user_id, _news(ended.result, table.seat_of(user_id)))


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
    return Manager(database, clock, listeners=[ratings.settle, post_result, results.record])
