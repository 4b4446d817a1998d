"""The timer of a turn or of a lobby: noting what stops it, and what follows from its count."""

from collections.abc import Iterator, Sequence
from math import inf

from msgspec.structs import replace

from bot.matches.table import Table
from bot.matches.waits import counting
from bot.model.log import Entry
from bot.model.match import Match, Status
from bot.model.profiles import absence_left
from bot.model.seats import Player
from bot.model.waits import Absence, Nights, Stage, Stop, Timer, Wait
from bot.times import quiet, spans
from bot.times.clock import DAY, HOUR, MINUTE, WEEK
from bot.times.spans import Span
from bot.times.uptime import in_running_time
from rules.contract import Seat

UNTIMED_LIMIT = WEEK  # and the time between calls after any limit
LOBBY_IDLE, LOBBY_GRACE = WEEK, 2 * DAY  # until an idle lobby is warned, and then closed
PRACTICE_IDLE = 4 * WEEK  # until its player is reminded, once, of a practice match
LATE = MINUTE  # a post or a warning that takes longer stops the timer
_LEAST_AFTER_REWIND = HOUR  # in a time bank
_MOST_QUIET = 10 * 60  # minutes of each day in which a time bank stands still


def waited(table: Table) -> float:
    """How much of the present wait has counted."""
    if (timer := table.match.timer) is None:
        return 0
    seconds = spans.length(_counted(table, timer), table.uptime)
    return min(seconds, timer.limit - timer.grace) if _needs_warning(timer) else seconds


def deadline(table: Table) -> float | None:
    """When the turn's time will run out, by the calendar, if nothing else stops it."""
    match, timer = table.match, table.match.timer
    if not (match.wait and match.timed) or timer is None or timer.stage is Stage.OVERDUE:
        return None
    if _is_stopped(match):
        return None
    if _needs_warning(timer) and (held := _warning_held(table, timer)):
        timer = replace(timer, stops=[*timer.stops, held])
    end = spans.reached(timer.limit, _counted(table, timer))
    return None if end is None else end + table.runs[-1].downtime


def is_due(table: Table) -> bool:
    """Whether it is time for the warning, the limit or a further call."""
    due_at = _due_at(table, table.match.timer) if table.match.timer else None
    return due_at is not None and due_at <= table.uptime


def is_out_of_time(table: Table) -> bool:
    if (timer := table.match.timer) is None:
        return False
    told = timer.retry_at <= table.uptime
    return timer.stage is Stage.OVERDUE or (told and waited(table) >= timer.limit)


def is_silent(table: Table, player: Player) -> bool:
    """Whether a seat that is taken from them now is lost by silence."""
    if _their_timer(table, player) and is_out_of_time(table):
        return True
    away = absence_left(table.profile(player.user_id).away_until, table.now)
    on_holiday = away and holiday_left(table, player)
    return not on_holiday and (player.skips > 0 or player.departed)


def holiday_left(table: Table, player: Player) -> float:
    """How much more absence would stop their timer."""
    if (timer := _their_timer(table, player)) is None:
        return _holiday(table.match, player)
    if is_out_of_time(table):
        return 0
    return max(0, _holiday(table.match, player) - _holiday_spent(table, timer, player))


def warns_within(table: Table, seconds: float) -> bool:
    """Whether the warning of the limit is so near, ahead or behind."""
    if (timer := table.match.timer) is None or not timer.grace:
        return False
    if timer.stage is Stage.WARNED:
        return waited(table) - (timer.limit - timer.grace) < seconds
    due_at = _due_at(table, timer) if timer.stage is Stage.FRESH else None
    return due_at is not None and due_at - table.uptime < seconds


def new(table: Table, seat: Seat) -> Timer:
    match = table.match
    if not match.timed:
        idle = UNTIMED_LIMIT if match.allows.clocks else PRACTICE_IDLE
        return Timer(start=table.uptime, limit=idle)
    limit = match.time_bank(seat) if match.bank else match.turn_limit or 0
    return Timer(start=table.uptime, limit=limit, grace=_grace(limit))


def restart_lobby(match: Match) -> None:
    match.lobby_timer = None  # the save starts another


def adjust(table: Table) -> None:
    """Note what has begun or ceased to stop the timer, and set its alarm. Every save calls it."""
    match = table.match
    if match.status is not Status.LOBBY:
        match.lobby_timer = None
    elif match.lobby_timer is None:
        limit = LOBBY_IDLE + LOBBY_GRACE
        match.lobby_timer = Timer(start=table.uptime, limit=limit, grace=LOBBY_GRACE)
    if (timer := match.timer) is None:
        return
    stop = next((stop for stop in timer.stops if stop.end is None), None)
    if stop and not _is_stopped(match):
        stop.end = table.uptime
    elif not stop and _is_stopped(match):
        timer.stops.append(Stop(table.uptime))
    if match.wait:
        _follow_profile(table, match.wait.user_id, timer)
    timer.alarm_at = _due_at(table, timer)
    # An outage moves a deadline, and can use up a night or an absence.
    by_calendar = timer.alarm_at is not None and (timer.grace or timer.absences)
    timer.downtime = table.runs[-1].downtime if by_calendar else None


def note_late_post(table: Table, queued_at: float) -> bool:
    """A post that was queued at a calendar time has arrived. Returns whether it was late."""
    if (timer := table.match.timer) is None or not (late := _undelivered(table, timer, queued_at)):
        return False
    timer.stops += late
    return True


def note_warning(table: Table, timer: Timer) -> None:
    _note_late_warning(table, timer)
    timer.stage = Stage.WARNED


def undo_warning(timer: Timer) -> None:
    """It is due again, so the timer has stood still since it was first due."""
    timer.stage, timer.retry_at = Stage.FRESH, 0


def note_call(table: Table, timer: Timer) -> None:
    timer.stage, timer.calls = Stage.OVERDUE, timer.calls + 1
    timer.next_call = waited(table) + UNTIMED_LIMIT


def retry(table: Table, timer: Timer, seconds: float) -> None:
    timer.retry_at = table.uptime + seconds


def extend(table: Table, timer: Timer, seconds: float) -> None:
    """The extra time is spent first, and what is left of it ends with the turn."""
    _note_late_warning(table, timer)
    timer.unextended = _bank_left(table, timer)
    used = waited(table)
    timer.limit = max(timer.limit, used) + seconds
    timer.grace, timer.stage, timer.calls = _grace(timer.limit - used), Stage.FRESH, 0


def finish(table: Table, wait: Wait) -> None:
    """The turn is over. What is left of a time bank goes back, with the turn's gain."""
    seat, left = table.seat_of(wait.user_id), _settle(table, wait)
    if bank := table.match.bank:
        table.match.players[seat].time_in_hand = min(left + bank.gain, bank.cap)
        if table.entries:
            ending, _ = table.entries[-1]
            ending.time_left = ending.time_left or (seat, left)


def rewind(table: Table, undone: Sequence[Entry]) -> None:
    """A bank goes back to what its holder's first undone turn left of it."""
    match, left = table.match, {}
    if wait := match.wait:
        left[table.seat_of(wait.user_id)] = _settle(table, wait)
    for entry in reversed(undone):
        if entry.time_left:
            seat, seconds = entry.time_left
            if match.holders(entry.number)[seat] == match.players[seat].holder:
                left[seat] = seconds
    if match.bank:
        for seat, seconds in left.items():
            match.players[seat].time_in_hand = max(seconds, _LEAST_AFTER_REWIND)


def _counted(table: Table, timer: Timer) -> Iterator[Span]:
    wait = table.match.wait
    holiday = _holiday(table.match, table.player(wait.user_id)) if wait else 0
    return counting.counted(_so_far(table, timer), table.runs, holiday)


def _so_far(table: Table, timer: Timer) -> Timer:
    """With the stop for a post that has failed, and has still not arrived."""
    if table.failing_since is None:
        return timer
    return replace(timer, stops=[*timer.stops, *_undelivered(table, timer, table.failing_since)])


def _undelivered(table: Table, timer: Timer, queued_at: float) -> list[Stop]:
    if table.now - queued_at <= LATE:
        return []
    late = in_running_time(table.runs, timer.start, lambda _: [(queued_at, table.now)])
    return [Stop(start, min(end, table.uptime)) for start, end in late if start < end]


def _due_at(table: Table, timer: Timer) -> float | None:
    if _is_stopped(table.match):
        return None
    if _needs_warning(timer):
        held = _warning_held(table, timer)
        due_at = held.end if held else None
    else:
        count = timer.next_call if timer.stage is Stage.OVERDUE else timer.limit
        due_at = spans.reached(count, _counted(table, timer))
    return None if due_at is None else max(due_at, timer.retry_at)


def _warning_held(table: Table, timer: Timer) -> Stop | None:
    """From when the warning is due until it can be given, which is never in quiet hours."""
    due_at = spans.reached(timer.limit - timer.grace, _counted(table, timer))
    if due_at is None:
        return None
    profile = table.profile(table.match.wait.user_id if table.match.wait else None)
    earliest = max(due_at, table.uptime)
    nights = Nights(earliest, profile.quiet, profile.zone) if profile.quiet else None
    awake, _ = next(spans.outside(earliest, counting.nights(nights, table.runs)))
    return Stop(due_at, awake)


def _note_late_warning(table: Table, timer: Timer) -> None:
    """The time after a warning is never cut short, so the timer stands still until it is given."""
    held = _warning_held(table, timer) if _needs_warning(timer) else None
    if held and table.uptime - held.start > LATE:
        shorter = [stop for stop in timer.stops if stop.start == held.start and stop.end]
        timer.stops = [stop for stop in timer.stops if stop not in shorter]
        timer.stops.append(Stop(held.start, table.uptime))


def _follow_profile(table: Table, user_id: int, timer: Timer) -> None:
    profile = table.profile(user_id)
    if table.match.bank and profile.quiet and not timer.nights:
        hours = quiet.shortened(profile.quiet, _MOST_QUIET)
        timer.nights = Nights(table.uptime, hours, profile.zone)
    until = profile.away_until if absence_left(profile.away_until, table.now) else None
    absence = next((absence for absence in timer.absences if absence.end is None), None)
    if until != (absence.until if absence else None):
        if absence:
            absence.end = table.uptime
        if until and holiday_left(table, table.player(user_id)):
            timer.absences.append(Absence(table.uptime, until=until))


def _settle(table: Table, wait: Wait) -> float:
    """Charge the player for their holiday, and return what is left of their bank."""
    player, left = table.player(wait.user_id), _bank_left(table, wait.timer)
    player.holiday_used += _holiday_spent(table, wait.timer, player)
    return left


def _bank_left(table: Table, timer: Timer) -> float:
    left = max(0, timer.limit - waited(table))
    return left if timer.unextended is None else min(left, timer.unextended)


def _holiday(match: Match, player: Player) -> float:
    """What they had left when the present turn began."""
    if match.holiday is None or not match.allows.clocks:
        return inf
    return max(0, match.holiday - player.holiday_used)


def _holiday_spent(table: Table, timer: Timer, player: Player) -> float:
    away = counting.on_holiday(_so_far(table, timer), table.runs, _holiday(table.match, player))
    return spans.length(away, table.uptime)


def _their_timer(table: Table, player: Player) -> Timer | None:
    wait = table.match.wait
    return wait.timer if wait and wait.user_id == player.user_id else None


def _is_stopped(match: Match) -> bool:
    return bool(match.resting or match.trouble or match.damaged)


def _needs_warning(timer: Timer) -> bool:
    return timer.stage is Stage.FRESH and timer.grace > 0


def _grace(time_left: float) -> float:
    return min(time_left / 4, DAY)
