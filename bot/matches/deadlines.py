"""Turn limits: a warning first, then moderators are called or the turn is skipped."""

from bot.matches import moderation, waiting
from bot.matches.clock import DAY, MINUTE
from bot.matches.manager import Manager
from bot.matches.reminders import IsMember, notice_departure
from bot.matches.rest import resting, wakes_at
from bot.matches.table import Table, mention
from bot.matches.when import spoken
from bot.storage import outbox
from bot.storage.outbox import Call, Note
from bot.storage.records import Overdue, Stage, Wait

_LOOK_AGAIN = 10 * MINUTE


async def ring(manager: Manager, match_id: str, is_member: IsMember) -> None:
    async with manager.isolated(match_id):
        await notice_departure(manager, await manager.look(match_id), is_member)
        async with manager.at(match_id) as table:
            waiting.set_timer(table)
            wait, limit = table.match.wait, table.match.turn_limit
            if wait is None or wait.alarm_at is None or wait.alarm_at > table.uptime:
                return
            if not await outbox.is_empty(manager.reader, match_id):
                wait.alarm_at = table.uptime + _LOOK_AGAIN  # they may not have been told yet
            elif limit and wait.stage is Stage.FRESH:
                _warn(table, wait, waiting.grace(limit))
            elif limit and table.match.overdue is Overdue.SKIP:
                moderation.skip(table, by=None)
            else:
                _call_moderators(table, wait)


def _call_moderators(table: Table, wait: Wait) -> None:
    asleep_for = wakes_at(table.profile(table.match.host_id), table.now) - table.now
    if not table.config.role_id and 0 < asleep_for <= DAY:
        wait.alarm_at = table.uptime + asleep_for
        return
    wait.stage, wait.alarm_at = Stage.OVERDUE, table.uptime + waiting.STALL
    table.call_moderators(
        f"This match has waited {spoken(table.now - wait.since)} for {mention(wait.user_id)}. "
        "Skip the turn, or give the seat away with /match replace.",
        Call(wait.called_at),
    )


def _warn(table: Table, wait: Wait, grace: float) -> None:
    """The time after a warning is never cut short, so one held back by quiet hours extends it."""
    profile = table.profile(wait.user_id)
    if resting(profile, table.now):
        wait.alarm_at = table.uptime + wakes_at(profile, table.now) - table.now
        return
    wait.stage, wait.alarm_at = Stage.WARNED, table.uptime + grace
    skips = table.match.overdue is Overdue.SKIP
    then = "a computer plays it for you" if skips else "the moderators are called"
    warning = f"{spoken(grace)} left for your turn, and then {then}."
    text = f"{mention(wait.user_id)}, you have {warning}"
    table.letters.append(Note(table.match.id, text, wait.user_id, call=Call(wait.called_at)))
    table.whisper(wait.user_id, f"You have {warning}", Call(wait.called_at))
