"""The wait for a player: when they are called, and the timer that runs meanwhile."""

from bot.matches.clock import DAY, MINUTE, WEEK
from bot.matches.table import Table
from bot.storage.outbox import Call
from bot.storage.records import Match, Stage, Status, Wait

STALL = WEEK  # with or without a turn limit, moderators hear of a wait this often
_POST_PATIENCE = 2 * MINUTE  # a notice follows its post, but does not wait for ever for it


def grace(limit: float) -> float:
    """How long before the limit the warning comes."""
    return min(limit / 4, DAY)


def begin(table: Table, user_id: int) -> None:
    limit = table.match.turn_limit
    table.match.wait = Wait(
        user_id=user_id,
        turn=table.state.turn,
        since=table.now,
        time_left=limit - grace(limit) if limit else STALL,
    )
    table.wants_post = True


def call(table: Table) -> None:
    """A post is going out. If it is the first of this wait, the notice and reminders follow it."""
    if (wait := table.match.wait) and wait.called_at is None:
        wait.called_at, wait.told, wait.hushed = table.match.position, 0, False
        wait.tell_at = None if table.match.practice else table.now + _POST_PATIENCE


def call_again(table: Table) -> None:
    """Have the next post call the awaited player, though their turn is not new."""
    if table.match.wait:
        table.match.wait.called_at = None


def current(match: Match, call: Call) -> Wait | None:
    """The wait that a letter is about, unless the letter has been overtaken."""
    wait = match.wait if match.status is Status.RUNNING else None
    still = wait and wait.called_at == call.entry and call.told in (None, wait.told)
    return wait if still else None


def allow_for(table: Table, call: Call, delay: float) -> None:
    """Time that a call or a warning spent undelivered does not count against the player."""
    if (wait := current(table.match, call)) and wait.alarm_at is not None and delay > MINUTE:
        wait.alarm_at += delay


def set_timer(table: Table) -> None:
    """Stop, start or move the timer to suit the match. It is called on every save."""
    match, wait = table.match, table.match.wait
    if wait is None:
        return
    away_until = table.profile(wait.user_id).away_until
    held = match.status is not Status.RUNNING or match.trouble or match.damaged
    runs = not (held or match.practice)
    if wait.alarm_at is not None and (not runs or away_until != wait.away_until):
        wait.time_left = wait.alarm_at - table.uptime - max(0, wait.away_until - table.now)
        wait.alarm_at = None
    if wait.alarm_at is None and runs:
        wait.alarm_at = table.uptime + wait.time_left + max(0, away_until - table.now)
        wait.away_until = away_until


def deadline(table: Table) -> float | None:
    """When the turn limit will run out, by the calendar, if nothing stops it."""
    wait, limit = table.match.wait, table.match.turn_limit
    if wait is None or wait.alarm_at is None or limit is None or wait.stage is Stage.OVERDUE:
        return None
    alarm = table.now + wait.alarm_at - table.uptime
    return alarm + grace(limit) if wait.stage is Stage.FRESH else alarm
