"""Turn limits: a warning first, then moderators are called or the turn is skipped."""

from bot.actions import remedies
from bot.jobs.presence import notice_departure
from bot.jobs.sender import Sender
from bot.matches import timer
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import TheClock
from bot.model.match import Overdue
from bot.model.messages import TextPost
from bot.model.placeholders import person
from bot.model.waits import Stage, Wait
from bot.storage import outbox
from bot.times.clock import DAY, MINUTE
from bot.times.lengths import spoken

_LOOK_AGAIN = 10 * MINUTE


async def ring(manager: Manager, sender: Sender, match_id: str) -> None:
    async with manager.isolated(match_id):
        await notice_departure(manager, sender, (await manager.look(match_id)).match)
        async with manager.at(match_id) as table:
            timer.adjust(table)
            wait, limit = table.match.wait, table.match.turn_limit
            if wait is None or not timer.is_ringing(table, wait):
                return
            if not await outbox.is_empty(manager.reader, match_id):
                timer.put_off(table, wait, _LOOK_AGAIN)  # they may not have been told yet
            elif limit and wait.timer.stage is Stage.FRESH:
                _warn(table, wait, timer.grace(limit))
            elif limit and table.match.overdue is Overdue.SKIP:
                await remedies.skip(manager, TheClock(), match_id)
            else:
                _call_moderators(table, wait)


def _call_moderators(table: Table, wait: Wait) -> None:
    asleep_for = table.profile(table.match.host_id).wakes_at(table.now) - table.now
    if not table.config.role_id and 0 < asleep_for <= DAY:
        timer.put_off(table, wait, asleep_for)
        return
    timer.advance(table, wait, Stage.OVERDUE)
    table.call_moderators(
        f"This match has waited {spoken(table.now - wait.since)} for {person(wait.user_id)}. "
        "Skip the turn, or give the seat away with /match replace.",
        wait.ref,
    )


def _warn(table: Table, wait: Wait, grace: float) -> None:
    """The time after a warning is never cut short, so one held back by quiet hours extends it."""
    profile = table.profile(wait.user_id)
    if profile.resting(table.now):
        timer.put_off(table, wait, profile.wakes_at(table.now) - table.now)
        return
    timer.advance(table, wait, Stage.WARNED)
    skips = table.match.overdue is Overdue.SKIP
    then = "a computer plays it for you" if skips else "the moderators are called"
    warning = f"{spoken(grace)} left for your turn, and then {then}."
    text = f"{person(wait.user_id)}, you have {warning}"
    table.messages.append(TextPost(table.match.id, text, wait.user_id, about=wait.ref))
    table.dm(wait.user_id, f"You have {warning}", wait.ref)
