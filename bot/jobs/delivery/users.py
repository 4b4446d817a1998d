"""Sending a DM: never in quiet hours, and in the channel if it must be said but cannot be sent."""

from msgspec.structs import replace

from bot.jobs.delivery.errand import Errand
from bot.jobs.sender import Attempt, DmsClosed, Undeliverable, Whereabouts
from bot.matches import trouble
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.waits import reminders
from bot.model.messages import Dm, TextDm, TextPost, TurnsDm, still_stands
from bot.model.placeholders import person
from bot.model.profiles import Dms, LastNotice, Profile
from bot.storage import matches, outbox, profiles
from bot.times.clock import MINUTE
from rules.text import sentences

_TOGETHER = 10 * MINUTE  # a turn that comes this soon after a notice is added to it

_HOW_TO_OPEN_DMS = (
    "I can't DM you, so I'll remind you here instead. To get DMs, allow them in this server's "
    "Privacy Settings, then use `/settings dms:True`."
)


async def deliver(errand: Errand, dm: Dm) -> None:
    manager, now = errand.manager, errand.manager.clock.now()
    profile = await profiles.load(manager.reader, dm.user_id)
    tables = await _concerned(manager, dm)
    urgent = isinstance(dm, TextDm) and dm.or_in_channel
    wakes_at = profile.wakes_at(now, isinstance(dm, TextDm) and dm.despite_absence)
    if tables and await _is_for_an_outsider(errand, dm, tables[0]):
        await errand.strike_off()
    elif tables and wakes_at > now and (urgent or profile.dms is Dms.ON):
        await errand.hold(wakes_at)
    elif tables and profile.dms is Dms.ON:
        try:
            await _send(errand, dm, tables, profile)
        except Undeliverable as refusal:
            await _fall_back(errand, dm, tables, refusal)
    else:
        await _fall_back(errand, dm, tables)


async def _send(errand: Errand, dm: Dm, tables: list[Table], profile: Profile) -> None:
    manager, now = errand.manager, errand.manager.clock.now()
    is_notice = isinstance(dm, TurnsDm) and not dm.reminder
    last, earlier = profile.last_notice, []
    if is_notice and last and abs(now - last.at) <= _TOGETHER:
        earlier = await _concerned(manager, TurnsDm(dm.user_id, last.waits, reminder=False))
    # While a notice still stands unanswered, a second would only buzz the same phone again.
    joined = last if earlier else None
    shown = list({table.match.id: table for table in (*earlier, *tables)}.values())

    async def send(attempt: Attempt) -> int:
        profile.dm_channel_id = profile.dm_channel_id or await errand.sender.open_dm(dm.user_id)
        return await errand.sender.to_user(shown, dm, profile.dm_channel_id, attempt)

    message_id = await errand.once(send, silent=False, into=joined.message_id if joined else None)
    async with manager.database.transaction() as db:
        await outbox.remove(db, errand.queued)
        stored = await profiles.load(db, dm.user_id)
        if stored.dms is Dms.ON:
            stored.dm_channel_id = profile.dm_channel_id
            if is_notice:
                waits = {t.match.id: t.match.wait.ref for t in shown if t.match.wait}
                stored.last_notice = LastNotice(message_id, joined.at if joined else now, waits)
            await profiles.save(db, dm.user_id, stored)


async def _concerned(manager: Manager, dm: Dm) -> list[Table]:
    """The matches that a DM is about, without those whose turn has since been taken."""
    waits = {dm.match_id: dm.about} if isinstance(dm, TextDm) else dm.waits
    stored = [match_id for match_id in waits if await matches.load(manager.reader, match_id)]
    tables = [await manager.look(match_id) for match_id in stored]
    offer = dm.offer if isinstance(dm, TextDm) else None
    return [table for table in tables if still_stands(table.match, waits[table.match.id], offer)]


async def _is_for_an_outsider(errand: Errand, dm: Dm, table: Table) -> bool:
    """News of a table is only for someone who is known to be able to view its channel."""
    if dm.user_id in table.match.everyone:
        return False
    return await errand.sender.whereabouts(table.match, dm.user_id) is not Whereabouts.HERE


async def _fall_back(
    errand: Errand, dm: Dm, tables: list[Table], refusal: Undeliverable | None = None
) -> None:
    """A DM cannot go, so say in the channel whatever the player must not miss."""
    manager, user_id = errand.manager, dm.user_id
    posts = []
    if isinstance(dm, TurnsDm):
        posts = [post for t in tables if (post := reminders.in_channel(t, dm.reminder))]
    elif dm.or_in_channel and tables:
        posts = [dm.in_channel()]
    elif tables and user_id == tables[0].match.host_id:
        async with manager.at(dm.match_id) as table:
            trouble.tell_hall(table)
    if closed := isinstance(refusal, DmsClosed):
        first = posts.pop(0) if posts else TextPost(tables[0].match.id, person(user_id), user_id)
        posts.append(replace(first, text=sentences(first.text, _HOW_TO_OPEN_DMS)))
    async with manager.database.transaction() as db:
        await outbox.remove(db, errand.queued)
        if refusal and (profile := await profiles.load(db, user_id)).dms is Dms.ON:
            profile.dms = Dms.CLOSED if closed else Dms.ON
            profile.dm_channel_id = None  # it may be what was wrong
            await profiles.save(db, user_id, profile)
        for post in posts:
            await outbox.add(db, post, manager.clock.now())
