"""The timer of a turn. It runs in the bot's running time, and only while the player could move."""

from bot.matches.table import Table
from bot.model.match import Match, Status
from bot.model.profiles import absence_left
from bot.model.waits import Stage, Timer
from bot.times.clock import DAY, MINUTE, WEEK

STALL = WEEK  # with or without a turn limit, moderators hear of a wait this often
LOBBY_PATIENCE, LOBBY_GRACE = WEEK, 2 * DAY  # until an idle lobby is warned, and then closed
PRACTICE_PATIENCE = 4 * WEEK  # until its player is reminded, once, of a practice match


def grace(limit: float) -> float:
    """How long before the limit the warning comes."""
    return min(limit / 4, DAY)


def new(match: Match) -> Timer:
    return Timer(time_left=_length(match, Stage.FRESH))


def adjust(table: Table) -> None:
    """Stop, start or move the timer to suit the match. It is called on every save."""
    match = table.match
    match.lobby_timer = (match.lobby_timer or new(match)) if match.status is Status.LOBBY else None
    if (timer := match.timer) is None:
        return
    away_until = table.profile(match.wait.user_id if match.wait else None).away_until
    runs = not (match.resting or match.trouble or match.damaged)
    if timer.alarm_at is not None and (not runs or away_until != timer.away_until):
        timer.time_left = timer.alarm_at - table.uptime - absence_left(timer.away_until, table.now)
        timer.alarm_at = None
    if timer.alarm_at is None and runs:
        timer.alarm_at = table.uptime + timer.time_left + absence_left(away_until, table.now)
        timer.away_until = away_until


def restart_lobby(match: Match) -> None:
    match.lobby_timer = new(match)


def is_ringing(table: Table, timer: Timer) -> bool:
    return timer.alarm_at is not None and timer.alarm_at <= table.uptime


def put_off(table: Table, timer: Timer, seconds: float) -> None:
    timer.alarm_at = table.uptime + seconds


def advance(table: Table, timer: Timer, stage: Stage) -> None:
    timer.stage = stage
    put_off(table, timer, _length(table.match, stage))


def allow_for(table: Table, timer: Timer, delay: float) -> None:
    """Time that a call or a warning spent undelivered does not count against the player."""
    if timer.alarm_at is not None and delay > MINUTE:
        afresh = _length(table.match, timer.stage) + absence_left(timer.away_until, table.now)
        timer.alarm_at = max(timer.alarm_at, min(timer.alarm_at + delay, table.uptime + afresh))


def deadline(table: Table) -> float | None:
    """When the turn limit will run out, by the calendar, if nothing stops it."""
    match = table.match
    limit, timer = match.turn_limit, match.wait.timer if match.wait and not match.practice else None
    if limit is None or timer is None or timer.alarm_at is None or timer.stage is Stage.OVERDUE:
        return None
    alarm = table.now + timer.alarm_at - table.uptime
    return alarm + grace(limit) if timer.stage is Stage.FRESH else alarm


def _length(match: Match, stage: Stage) -> float:
    if match.status is Status.LOBBY:
        return LOBBY_PATIENCE if stage is Stage.FRESH else LOBBY_GRACE
    if match.practice:
        return PRACTICE_PATIENCE
    if not (limit := match.turn_limit) or stage is Stage.OVERDUE:
        return STALL
    return limit - grace(limit) if stage is Stage.FRESH else grace(limit)
