"""The timer of a turn. It runs in the bot's running time, and only while the player could move."""

from bot.matches.table import Table
from bot.model.match import Match, Status
from bot.model.waits import Stage, Timer, Wait
from bot.times.clock import DAY, MINUTE, WEEK

STALL = WEEK  # with or without a turn limit, moderators hear of a wait this often


def grace(limit: float) -> float:
    """How long before the limit the warning comes."""
    return min(limit / 4, DAY)


def new(match: Match) -> Timer:
    return Timer(time_left=_length(match, Stage.FRESH))


def adjust(table: Table) -> None:
    """Stop, start or move the timer to suit the match. It is called on every save."""
    match, wait = table.match, table.match.wait
    if wait is None:
        return
    timer, away_until = wait.timer, table.profile(wait.user_id).away_until
    held = match.status is not Status.RUNNING or match.trouble or match.damaged
    runs = not (held or match.practice)
    if timer.alarm_at is not None and (not runs or away_until != timer.away_until):
        timer.time_left = timer.alarm_at - table.uptime - max(0, timer.away_until - table.now)
        timer.alarm_at = None
    if timer.alarm_at is None and runs:
        timer.alarm_at = table.uptime + timer.time_left + max(0, away_until - table.now)
        timer.away_until = away_until


def is_ringing(table: Table, wait: Wait) -> bool:
    return wait.timer.alarm_at is not None and wait.timer.alarm_at <= table.uptime


def put_off(table: Table, wait: Wait, seconds: float) -> None:
    wait.timer.alarm_at = table.uptime + seconds


def advance(table: Table, wait: Wait, stage: Stage) -> None:
    wait.timer.stage = stage
    put_off(table, wait, _length(table.match, stage))


def allow_for(wait: Wait, delay: float) -> None:
    """Time that a call or a warning spent undelivered does not count against the player."""
    if wait.timer.alarm_at is not None and delay > MINUTE:
        wait.timer.alarm_at += delay


def deadline(table: Table) -> float | None:
    """When the turn limit will run out, by the calendar, if nothing stops it."""
    limit, timer = table.match.turn_limit, table.match.wait.timer if table.match.wait else None
    if limit is None or timer is None or timer.alarm_at is None or timer.stage is Stage.OVERDUE:
        return None
    alarm = table.now + timer.alarm_at - table.uptime
    return alarm + grace(limit) if timer.stage is Stage.FRESH else alarm


def _length(match: Match, stage: Stage) -> float:
    if not (limit := match.turn_limit) or stage is Stage.OVERDUE:
        return STALL
    return limit - grace(limit) if stage is Stage.FRESH else grace(limit)
