"""The timer of a turn or of a lobby. It runs in running time, and only while someone could act."""

from collections.abc import Sequence

from bot.matches.table import Table
from bot.model.log import Entry
from bot.model.match import Match, Status
from bot.model.profiles import absence_left
from bot.model.seats import Player
from bot.model.waits import Stage, Timer, Wait
from bot.times import quiet
from bot.times.clock import DAY, MINUTE, WEEK

STALL = WEEK  # with or without a turn limit, moderators hear of a wait this often
LOBBY_PATIENCE, LOBBY_GRACE = WEEK, 2 * DAY  # until an idle lobby is warned, and then closed
PRACTICE_PATIENCE = 4 * WEEK  # until its player is reminded, once, of a practice match
_MOST_QUIET = 10 * 60  # minutes of each day in which a time bank stands still


def new(match: Match, player: Player | None = None) -> Timer:
    timer = Timer(time_left=0)
    if match.bank and player:
        timer.allowance = player.time_in_hand or match.bank.start
    timer.time_left = _length(match, timer)
    return timer


def grace(match: Match, timer: Timer) -> float:
    """How long before the limit the warning comes."""
    return min(_allowance(match, timer) / 4, DAY)


def adjust(table: Table) -> None:
    """Stop, start or move the timer to suit the match. It is called on every save."""
    match = table.match
    match.lobby_timer = (match.lobby_timer or new(match)) if match.status is Status.LOBBY else None
    if (timer := match.timer) is None:
        return
    profile = table.profile(match.wait.user_id if match.wait else None)
    runs = not (match.resting or match.trouble or match.damaged)
    asked = timer.away_until if timer.asked_until is None else timer.asked_until
    gains_quiet = match.bank and profile.quiet and not timer.quiet
    if not runs or profile.away_until != asked or gains_quiet:
        _stop(table, timer)
    if gains_quiet and profile.quiet:
        timer.quiet, timer.zone = quiet.shortened(profile.quiet, _MOST_QUIET), profile.zone
    if runs and timer.alarm_at is None:
        _start(table, timer, profile.away_until)


def finish(table: Table, wait: Wait) -> None:
    """The turn is over. What is left of a time bank goes back, with the turn's gain."""
    seat, left = table.seat_of(wait.user_id), _take_what_is_left(table, wait.timer)
    if bank := table.match.bank:
        table.match.players[seat].time_in_hand = min(left + bank.gain, bank.cap)
        if table.entries:
            ending, _ = table.entries[0]
            ending.time_left = seat, left


def wind_back(table: Table, undone: Sequence[Entry]) -> None:
    """A bank goes back to what its first undone turn left of it, but to no less than a gain."""
    match, left = table.match, {}
    if wait := match.wait:
        left[table.seat_of(wait.user_id)] = _take_what_is_left(table, wait.timer)
    left.update(entry.time_left for entry in reversed(undone) if entry.time_left)
    for seat, player in enumerate(match.players):
        if match.bank and seat in left:
            player.time_in_hand = min(max(left[seat], match.bank.gain), match.bank.cap)


def extend(table: Table, timer: Timer, seconds: float) -> None:
    timer.allowance, timer.stage = _take_what_is_left(table, timer) + seconds, Stage.FRESH
    timer.time_left = _length(table.match, timer)


def restart_lobby(match: Match) -> None:
    match.lobby_timer = new(match)


def is_ringing(table: Table, timer: Timer) -> bool:
    return timer.alarm_at is not None and timer.alarm_at <= table.uptime


def put_off(table: Table, timer: Timer, seconds: float) -> None:
    timer.alarm_at = table.uptime + seconds


def advance(table: Table, timer: Timer, stage: Stage) -> None:
    timer.stage = stage
    timer.alarm_at = _alarm_after(table, timer, _length(table.match, timer))


def allow_for(table: Table, timer: Timer, delay: float) -> None:
    """Time that a call or a warning spent undelivered does not count against the player."""
    if timer.alarm_at is not None and delay > MINUTE:
        afresh = _alarm_after(table, timer, _length(table.match, timer))
        timer.alarm_at = max(timer.alarm_at, min(timer.alarm_at + delay, afresh))


def warnable_at(table: Table, user_id: int, time: float) -> float:
    """Never in quiet hours. An absence holds a warning only where it holds the clock for ever."""
    return table.profile(user_id).wakes_at(time, despite_absence=table.match.limits_absence)


def warns_within(table: Table, timer: Timer, seconds: float) -> bool:
    """Whether the warning of the limit is so near, ahead or behind."""
    if not table.match.timed or timer.alarm_at is None or timer.stage is Stage.OVERDUE:
        return False
    since = grace(table.match, timer) if timer.stage is Stage.WARNED else 0
    return abs(timer.alarm_at - since - table.uptime) < seconds


def holiday_left(table: Table, player: Player) -> float | None:
    """How much more absence will stop their clock, or None if all will."""
    match = table.match
    if match.holiday is None or not match.limits_absence:
        return None
    theirs = match.wait.timer if match.wait and match.wait.user_id == player.user_id else None
    reserved = absence_left(theirs.away_until, table.now) if theirs else 0
    return max(0, match.holiday - player.holiday_used + reserved)


def is_silent(table: Table, player: Player) -> bool:
    """Whether a seat that is taken from them now is lost by silence."""
    wait = table.match.wait
    if wait is None or wait.user_id != player.user_id:
        return player.skips > 0 or player.departed
    if table.match.limits_absence and absence_left(wait.timer.away_until, table.now):
        return False
    overdue = wait.timer.stage is Stage.OVERDUE or player.skips > 0 or player.departed
    return overdue or table.now - wait.since >= STALL


def deadline(table: Table) -> float | None:
    """When the turn's time will run out, by the calendar, if nothing else stops it."""
    match, wait = table.match, table.match.wait
    if wait is None or not match.timed:
        return None
    timer = wait.timer
    if timer.alarm_at is None or timer.stage is Stage.OVERDUE:
        return None
    alarm = table.now + timer.alarm_at - table.uptime
    if timer.stage is Stage.WARNED:
        return alarm
    warned = warnable_at(table, wait.user_id, alarm)
    return quiet.after_waking(timer.quiet, timer.zone, warned, grace(match, timer))


def _start(table: Table, timer: Timer, away_until: float) -> None:
    """A holiday is taken whole here, and what is not used of it is given back at the next stop."""
    match, absence = table.match, absence_left(away_until, table.now)
    if match.wait and match.limits_absence:
        player = table.player(match.wait.user_id)
        spare = 0 if timer.stage is Stage.OVERDUE else holiday_left(table, player)
        absence = min(absence, spare or 0)
        player.holiday_used += absence
    timer.asked_until, timer.away_until = away_until, table.now + absence if absence else 0
    timer.alarm_at = _alarm_after(table, timer, timer.time_left)


def _stop(table: Table, timer: Timer) -> None:
    if timer.alarm_at is None:
        return
    match, absence = table.match, absence_left(timer.away_until, table.now)
    alarm = table.now + timer.alarm_at - table.uptime
    timer.time_left = quiet.waking_between(_still(timer), timer.zone, table.now + absence, alarm)
    timer.alarm_at, timer.away_until = None, 0
    if match.wait and match.limits_absence:
        table.player(match.wait.user_id).holiday_used -= absence


def _take_what_is_left(table: Table, timer: Timer) -> float:
    _stop(table, timer)
    if timer.stage is Stage.OVERDUE:
        return 0
    after_warning = grace(table.match, timer) if timer.stage is Stage.FRESH else 0
    return max(0, timer.time_left) + after_warning


def _alarm_after(table: Table, timer: Timer, seconds: float) -> float:
    back = table.now + absence_left(timer.away_until, table.now)
    return table.uptime + quiet.after_waking(_still(timer), timer.zone, back, seconds) - table.now


def _still(timer: Timer) -> quiet.Hours | None:
    return None if timer.stage is Stage.OVERDUE else timer.quiet


def _allowance(match: Match, timer: Timer) -> float:
    return timer.allowance or match.turn_limit or 0


def _length(match: Match, timer: Timer) -> float:
    """Of the timer's present stage."""
    if match.status is Status.LOBBY:
        return LOBBY_PATIENCE if timer.stage is Stage.FRESH else LOBBY_GRACE
    if match.practice:
        return PRACTICE_PATIENCE
    if not match.timed or timer.stage is Stage.OVERDUE:
        return STALL
    warning = grace(match, timer)
    return _allowance(match, timer) - warning if timer.stage is Stage.FRESH else warning
