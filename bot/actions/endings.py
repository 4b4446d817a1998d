"""Who listens for the end of a match, however it ends."""

from bot.actions import ratings
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.events import MatchEnded
from bot.storage.database import Connection, Database
from bot.times.clock import Clock


async def post_result(db: Connection, table: Table, ended: MatchEnded) -> None:
    if table.match.dealt:
        table.wants_post = True
    else:
        table.show_lobby()


def new_manager(database: Database, clock: Clock) -> Manager:
    return Manager(database, clock, listeners=[ratings.settle, post_result])
