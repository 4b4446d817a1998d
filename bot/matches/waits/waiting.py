"""Beginning the wait for a player, and calling them to it."""

from collections.abc import Sequence

from bot.matches.table import Table
from bot.matches.waits import reminders, timer
from bot.model.log import Entry
from bot.model.waits import Reminders, Wait


def begin(table: Table, user_id: int) -> None:
    end(table)
    table.match.wait = Wait(
        stamp=table.match.stamp,
        user_id=user_id,
        turn=table.state.turn,
        since=table.now,
        reminders=Reminders(),
        timer=timer.new(table, table.seat_of(user_id)),
    )
    table.wants_post = True


def end(table: Table) -> None:
    if wait := table.match.wait:
        timer.finish(table, wait)
        table.match.wait = None


def end_with_its_turn(table: Table) -> None:
    """A turn counts as taken whether it came by hand or by an order, but not if it was skipped."""
    if (wait := table.match.wait) and wait.turn != table.state.turn:
        if wait.turn != table.match.skipped_turn:
            table.player(wait.user_id).skips = 0
        end(table)


def cancel(table: Table, undone: Sequence[Entry]) -> None:
    """For a rewind. Neither the present turn nor those that are undone gain any time."""
    timer.rewind(table, undone)
    table.match.wait = None


def call(table: Table) -> None:
    """A post is going out. If it is the first of this wait, the notice and reminders follow it."""
    if (wait := table.match.wait) and wait.called_at is None:
        wait.called_at = table.match.position
        reminders.start(table, wait)


def redate(table: Table) -> None:
    """The match was last saved while the system clock was ahead."""
    match = table.match
    match.saved_at, match.created_at = table.now, min(match.created_at, table.now)
    if wait := match.wait:
        wait.since = min(wait.since, table.now)
        reminders.redate(table, wait)


def call_again(table: Table) -> None:
    """Have the next post call the awaited player, though their turn is not new."""
    if table.match.wait:
        table.match.wait.called_at = None
