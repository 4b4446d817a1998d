"""Turn notices and reminders: enough that nobody forgets, and never in their quiet hours."""

from collections.abc import Awaitable, Callable

from bot.matches import trouble, waiting
from bot.matches.clock import HOUR, WEEK
from bot.matches.manager import Manager
from bot.matches.rest import resting, wakes_at
from bot.matches.table import Table, mention
from bot.matches.when import spoken
from bot.storage import matches, outbox
from bot.storage.outbox import Call, Note, Notice
from bot.storage.profiles import Dms
from bot.storage.records import Wait

IsMember = Callable[[int, int], Awaitable[bool]]

# For each sweep, about a second apart: after downtime, reminders trickle out.
NOTICES_A_SWEEP = 25
REMINDERS_A_SWEEP = 2
_TOGETHER = HOUR / 4  # reminders this close to due join one that is


async def due_users(manager: Manager) -> list[int]:
    now = manager.clock.now()
    return await matches.users_to_tell(manager.reader, now, NOTICES_A_SWEEP, REMINDERS_A_SWEEP)


async def remind(manager: Manager, user_id: int, is_member: IsMember) -> None:
    """Queue one message for all that is due, in the transaction that sets the next due times."""
    now = manager.clock.now()
    due = {}
    for match_id in await matches.due_for(manager.reader, user_id, now, now + _TOGETHER):
        async with manager.isolated(match_id):
            seen = await manager.look(match_id)
            if wait := seen.match.wait:
                due[match_id] = wait
                if wait.told and not resting(seen.profile(user_id), now):
                    await notice_departure(manager, seen, is_member)
    if not due:
        return
    async with manager.isolated(min(due)), manager.at_all(due) as tables:
        notice = Notice(user_id, {}, reminder=True)
        for table in tables:
            if (wait := table.match.wait) and wait == due[table.match.id]:
                _tell(table, wait, notice)
        if notice.calls:
            tables[0].letters.append(notice)


async def notice_departure(manager: Manager, seen: Table, is_member: IsMember) -> None:
    """Discord does not say when someone leaves, so ask about whoever keeps the table waiting."""
    match, wait = seen.match, seen.match.wait
    if match.server_id and wait and not await is_member(match.server_id, wait.user_id):
        async with manager.at(match.id) as table:
            if wait.user_id in table.match.people:
                trouble.departed(table, wait.user_id)


def _tell(table: Table, wait: Wait, notice: Notice) -> None:
    profile = table.profile(wait.user_id)
    if table.player(wait.user_id).departed or (wait.told and not profile.reminders):
        wait.tell_at = None
        return
    wait.held = resting(profile, table.now)
    if wait.held:
        wait.tell_at = wakes_at(profile, table.now)
        return
    reminder = wait.told > 0
    wait.told += 1
    wait.tell_at = table.now + _interval(table, wait)
    if profile.dms is Dms.ON:
        notice.calls[table.match.id] = Call(wait.called_at, wait.told)
        notice.reminder &= reminder
    elif note := in_channel(table, reminder):
        table.letters.append(note)


def _interval(table: Table, wait: Wait) -> float:
    """Each gap is twice the last, up to a week."""
    first = table.profile(wait.user_id).first_reminder or table.config.first_reminder
    return min(first * 2.0 ** min(wait.told - 1, 10), max(first, WEEK))


def in_channel(table: Table, reminder: bool) -> Note | None:
    """The mention that stands in for a DM. A post that pinged needs none after it."""
    wait = table.match.wait
    if wait is None or table.match.trouble or not (reminder or wait.hushed):
        return None
    waited = f" The table has waited {spoken(table.now - wait.since)}." if reminder else ""
    text = f"{mention(wait.user_id)}, it is your turn.{waited}"
    return Note(table.match.id, text, wait.user_id, call=Call(wait.called_at, wait.told))


def post_arrived(table: Table, call: Call, silent: bool) -> None:
    wait = waiting.current(table.match, call)
    if wait is None or table.match.practice:
        return
    wait.hushed = silent
    by_dm = table.profile(wait.user_id).dms is Dms.ON
    if by_dm and wait.told:
        return  # the post was so late that the DM went first
    if by_dm or silent:
        wait.told, wait.tell_at = 0, table.now
    else:
        wait.told = 1  # the post's own mention was the notice
        wait.tell_at = table.now + _interval(table, wait)


async def snooze(manager: Manager, user_id: int, seconds: float) -> int:
    """Put off every reminder that a user has coming, and return how many there were."""
    theirs = await matches.played_by(manager.reader, user_id)
    async with manager.at_all(match.id for match in theirs) as tables:
        waits = [w for t in tables if (w := t.match.wait) and w.user_id == user_id and w.told]
        for wait in waits:
            wait.tell_at, wait.held = manager.clock.now() + seconds, False
    return len(waits)


async def reschedule(
    manager: Manager, user_id: int, *, afresh: bool = False, announcement: str = ""
) -> None:
    """Fit a user's reminders and turn limits to their changed settings.

    With `afresh`, the gap to their next reminder is counted again from now.
    """
    theirs = await matches.played_by(manager.reader, user_id)
    async with manager.at_all(match.id for match in theirs) as tables:
        for table in tables:
            match, wait = table.match, table.match.wait
            if announcement and not match.practice and not match.trouble:
                table.note(announcement)
            if wait and wait.user_id == user_id and not match.practice:
                if wait.held:
                    wait.tell_at = table.now
                elif afresh and wait.told:
                    wait.tell_at = table.now + _interval(table, wait)
    async with manager.database.transaction() as db:
        await outbox.schedule(db, outbox.user_lane(user_id), manager.clock.now())
