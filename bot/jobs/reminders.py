"""Sending the turn notices and reminders that are due, as one message for each person."""

from bot.jobs.presence import look_for_player
from bot.jobs.sender import Sender
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.waits import reminders
from bot.model.waits import Wait
from bot.notices import policy
from bot.notices.messages import TurnsDm
from bot.notices.policy import Way
from bot.storage import matches
from bot.times.clock import HOUR

# For each sweep, about a second apart: after downtime, reminders trickle out.
NOTICES_A_SWEEP = 25
REMINDERS_A_SWEEP = 2
_TOGETHER = HOUR / 4  # reminders this close to due join one that is


async def due_users(manager: Manager) -> list[int]:
    now = manager.clock.now()
    return await matches.users_to_tell(manager.reader, now, NOTICES_A_SWEEP, REMINDERS_A_SWEEP)


async def remind(manager: Manager, sender: Sender, user_id: int) -> None:
    """Queue one message for all that is due, in the transaction that sets the next due times."""
    now = manager.clock.now()
    due = {}
    for match_id in await matches.due_for(manager.reader, user_id, now, now + _TOGETHER):
        async with manager.isolated(match_id):
            seen = await manager.look(match_id)
            if (wait := seen.match.wait) and _is_due(wait, now):  # a post may just have told them
                due[match_id] = wait.stamp, wait.reminders
                if wait.reminders.sent and policy.may_disturb(seen.profile(user_id), now):
                    await look_for_player(manager, sender, seen.match)
    if not due:
        return
    async with manager.isolated(min(due)), manager.at_all(due) as tables:
        dm = TurnsDm(user_id, {}, reminder=True)
        for table in tables:
            if (wait := table.match.wait) and (wait.stamp, wait.reminders) == due[table.match.id]:
                _tell(table, wait, dm)
        if dm.waits:
            tables[0].messages.append(dm)


def _is_due(wait: Wait, now: float) -> bool:
    return wait.reminders.due_at is not None and wait.reminders.due_at <= now + _TOGETHER


def _tell(table: Table, wait: Wait, dm: TurnsDm) -> None:
    reminder = wait.reminders.sent > 0
    if not reminders.take_due(table, wait):
        return
    if policy.way(table.profile(wait.user_id), table.now) is Way.DM:
        dm.waits[table.match.id] = wait.reminder_ref
        dm.reminder &= reminder
    elif post := reminders.in_channel(table, reminder):
        table.messages.append(post)
