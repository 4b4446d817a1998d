"""Telling one person: by DM, in the channel or later, as the policy says."""

from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from bot.jobs.delivery.outgoing import Outgoing
from bot.jobs.sender import Attempt, MemberStatus
from bot.matches import trouble
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.waits import reminders
from bot.model.profiles import Dms, LastNotice, Profile
from bot.model.waits import WaitRef
from bot.notices import policy
from bot.notices.failures import DmsClosed, Undeliverable
from bot.notices.messages import Invitation, Notice, Offer, Place, TurnsDm, Urgency
from bot.notices.policy import Held, Way
from bot.storage import matches, outbox, profiles
from bot.times.clock import MINUTE
from rules.text import sentences, tr

SendDm = Callable[[int, Attempt], Awaitable[int]]  # given the channel, returns the message's id

_TOGETHER = 10 * MINUTE  # a turn that comes this soon after a DM is added to it

_HOW_TO_OPEN_DMS = tr(
    "I can't send you DMs, so I will write to you here. To get DMs, allow them in this server's "
    "Privacy Settings. Then turn them on again under **Settings** in /home."
)


async def deliver(outgoing: Outgoing, dm: TurnsDm | Notice) -> None:
    if isinstance(dm, TurnsDm):
        await _deliver_turns(outgoing, dm)
        return
    table = await outgoing.manager.look(dm.match_id)
    if not dm.still_true(table.match) or await _is_for_an_outsider(outgoing, dm, table):
        await outgoing.remove()
        return
    way = await deliver_one(outgoing, dm, partial(outgoing.sender.to_user, [table], dm))
    to_host = dm.user_id == table.match.host_id and dm.offer == Offer(Invitation.FIX)
    if to_host and way is Way.SILENCE:
        async with outgoing.manager.at(dm.match_id) as table:
            trouble.tell_hall(table)


async def deliver_one(outgoing: Outgoing, notice: Notice, send: SendDm) -> Way | Held:
    """Returns what became of it."""
    profile = await profiles.load(outgoing.manager.reader, notice.user_id)
    way, refusal = policy.way(profile, outgoing.manager.clock.now(), notice.urgency), None
    if isinstance(way, Held):
        await outgoing.hold(way.until)
        return way
    if way is Way.DM:
        try:
            await _send(outgoing, notice.user_id, profile, send)
        except Undeliverable as error:
            way, refusal = Way.SILENCE if notice.urgency is Urgency.LOW else Way.MENTION, error
    if way is not Way.DM:
        posts = [notice.in_channel()] if way is Way.MENTION else []
        await _post_instead(outgoing, notice.in_channel(), posts, refusal)
    return way


async def _deliver_turns(outgoing: Outgoing, dm: TurnsDm) -> None:
    manager, refusal = outgoing.manager, None
    if not (tables := await _still_waiting(manager, dm.waits)):
        await outgoing.remove()
        return
    profile = await profiles.load(manager.reader, dm.user_id)
    way = policy.way(profile, manager.clock.now())
    if isinstance(way, Held):
        await outgoing.hold(way.until)
        return
    if way is Way.DM:
        try:
            await _send_turns(outgoing, dm, tables, profile)
            return
        except Undeliverable as error:
            refusal = error
    posts = [post for table in tables if (post := reminders.in_channel(table, dm.reminder))]
    blank = Notice(text="", place=Place.CHANNEL, match_id=tables[0].match.id, user_id=dm.user_id)
    await _post_instead(outgoing, blank, posts, refusal)


async def _send_turns(
    outgoing: Outgoing, dm: TurnsDm, tables: list[Table], profile: Profile
) -> None:
    """While a DM still stands unanswered, a second would only notify them again."""
    now, last, earlier = outgoing.manager.clock.now(), profile.last_notice, []
    if last and not dm.reminder and abs(now - last.at) <= _TOGETHER:
        earlier = await _still_waiting(outgoing.manager, last.waits)
    shown = {table.match.id: table for table in (*earlier, *tables)}
    waits = {match_id: t.match.wait.ref for match_id, t in shown.items() if t.match.wait}
    this = (
        LastNotice(last.message_id, last.at, waits)
        if last and earlier
        else LastNotice(0, now, waits)
    )
    send = partial(outgoing.sender.to_user, [*shown.values()], dm)
    await _send(outgoing, dm.user_id, profile, send, None if dm.reminder else this)


async def _send(
    outgoing: Outgoing,
    user_id: int,
    profile: Profile,
    send: SendDm,
    turns: LastNotice | None = None,
) -> None:
    async def attempted(attempt: Attempt) -> int:
        profile.dm_channel_id = profile.dm_channel_id or await outgoing.sender.open_dm(user_id)
        return await send(profile.dm_channel_id, attempt)

    into = (turns and turns.message_id) or None
    message_id = await outgoing.once(attempted, silent=False, into=into)
    async with outgoing.manager.database.transaction() as db:
        await outbox.remove(db, outgoing.queued)
        stored = await profiles.load(db, user_id)
        if stored.dms is Dms.ON:
            stored.dm_channel_id = profile.dm_channel_id
            if turns:
                stored.last_notice = replace(turns, message_id=message_id)
            await profiles.save(db, user_id, stored)


async def _still_waiting(manager: Manager, waits: dict[str, WaitRef]) -> list[Table]:
    stored = [match_id for match_id in waits if await matches.load(manager.reader, match_id)]
    tables = [await manager.look(match_id) for match_id in stored]
    return [table for table in tables if table.match.still_waiting(waits[table.match.id])]


async def _is_for_an_outsider(outgoing: Outgoing, notice: Notice, table: Table) -> bool:
    """News of a table is only for someone who is known to be able to view its channel."""
    if notice.user_id in table.match.everyone:
        return False
    return await outgoing.sender.member_status(table.match, notice.user_id) is not MemberStatus.HERE


async def _post_instead(
    outgoing: Outgoing, blank: Notice, posts: list[Notice], refusal: Undeliverable | None
) -> None:
    """`blank` says whom and where to tell that their DMs are closed, if there is no other post."""
    manager, user_id = outgoing.manager, blank.user_id
    if closed := isinstance(refusal, DmsClosed):
        first, *rest = posts or [replace(blank, text="", about=None, offer=None)]
        posts = [*rest, replace(first, text=sentences(first.text, _HOW_TO_OPEN_DMS))]
    async with manager.database.transaction() as db:
        await outbox.remove(db, outgoing.queued)
        if refusal and (profile := await profiles.load(db, user_id)).dms is Dms.ON:
            profile.dms = Dms.CLOSED if closed else Dms.ON
            profile.dm_channel_id = None  # it may be what was wrong
            await profiles.save(db, user_id, profile)
        for post in posts:
            await outbox.add(db, post, manager.clock.now())
