"""Posting in a match's channel, and what follows from that."""

from contextlib import suppress
from functools import partial

from bot.jobs import contents, presence, viewers
from bot.jobs.delivery.outgoing import Outgoing
from bot.matches import proposals, trouble
from bot.matches.table import Table
from bot.matches.waits import live_post, reminders, timer
from bot.model.match import Trouble
from bot.notices import policy
from bot.notices.failures import Undeliverable
from bot.notices.messages import (
    BoardPost,
    DeadlineEdit,
    ForumTags,
    LobbyPost,
    Notice,
    Post,
    Urgency,
)
from bot.notices.policy import Way
from bot.storage import outbox, profiles


async def deliver(outgoing: Outgoing, post: Post) -> None:
    manager, queued = outgoing.manager, outgoing.queued
    seen = await manager.look(post.match_id)
    notice = post if isinstance(post, Notice) else None
    if notice and not notice.still_true(seen.match):
        await drop(outgoing, post, was_missed=bool(queued.failures))
        return
    for_moderators = notice is not None and notice.for_moderators
    # Who holds a role cannot be seen, so the host's quiet hours stand for theirs.
    if for_moderators and await outgoing.is_held_for(seen.profile(seen.match.host_id)):
        return
    outsiders = set(contents.pinged(seen, post)) - seen.profiles.keys()  # as for news of a table
    if outsiders:
        seen.profiles |= await profiles.load_all(manager.reader, outsiders)
    silent = queued.begun is None and not may_notify(seen, post)
    try:
        message_id = await outgoing.once(partial(outgoing.sender.to_channel, seen, post), silent)
    except Undeliverable as refusal:
        await _park(outgoing, seen, refusal)
        return
    async with manager.at(post.match_id) as table:
        match = table.match
        table.writes.append(lambda db: outbox.remove(db, queued))
        if match.channel_id == seen.match.channel_id:
            match.trouble = None
            presence.follow_channel(table, outgoing.sender)
            _remember(table, post, message_id)
        if isinstance(post, BoardPost):
            if match.live_post and match.live_post.message_id == _to_tidy(seen, message_id):
                match.live_post = None  # it is deleted below, so it needs no edit
            live_post.arrived(table, seen, post, message_id)
        may_be_late = queued.failures or not for_moderators  # being held is not being late
        if may_be_late and timer.note_late_post(table, queued.created_at):
            proposals.note_late_post(table, notice.offer if notice else None)
        if isinstance(post, BoardPost) and (wait := match.still_waiting(post.about)):
            reminders.post_arrived(table, wait, silent)
    await viewers.note_match(manager, outgoing.sender.viewers, match)
    if isinstance(post, BoardPost) and (older := _to_tidy(seen, message_id)):
        await outgoing.sender.take_down(seen.match.channel_id, older)


async def show_deadline(outgoing: Outgoing, edit: DeadlineEdit) -> None:
    """A post that Discord will not let us edit is left as it is."""
    async with outgoing.manager.database.transaction() as db:
        await outbox.drop_repeats(db, outgoing.queued)
    table = await outgoing.manager.look(edit.match_id)
    if not outgoing.retries_exhausted:
        with suppress(Undeliverable):
            await outgoing.sender.show_deadline(table, edit)
    await outgoing.remove()


async def retag(outgoing: Outgoing, tags: ForumTags) -> None:
    with suppress(Undeliverable):  # it is optional
        await outgoing.sender.retag((await outgoing.manager.look(tags.match_id)).match)
    await outgoing.remove()


def may_notify(table: Table, post: Post) -> bool:
    """Only to call someone who may be disturbed, and whom no DM is about to call."""
    if not table.match.allows.notifications:
        return False
    if isinstance(post, BoardPost) and (wait := table.match.still_waiting(post.about)):
        return policy.way(table.profile(wait.user_id), table.now) is Way.MENTION
    urgency = post.urgency if isinstance(post, Notice) else Urgency.NORMAL
    called = [table.profile(user_id) for user_id in contents.pinged(table, post)]
    anyone = bool(called or contents.pinged_role(table, post))
    return anyone and all(policy.may_disturb(each, table.now, urgency) for each in called)


def _to_tidy(before: Table, new_id: int) -> int | None:
    match = before.match
    if before.config.tidy and not match.post_stays and match.post_id != new_id:
        return match.post_id
    return None


async def drop(outgoing: Outgoing, post: Post, was_missed: bool = False) -> None:
    """If this was to show whether the channel is back, something else must."""
    async with outgoing.manager.at(post.match_id) as table:
        table.writes.append(lambda db: outbox.remove(db, outgoing.queued))
        if was_missed:  # the time for which it failed stays stopped, though it never arrives
            timer.note_late_post(table, outgoing.queued.created_at)
        if table.match.retrying and await outbox.is_last(outgoing.manager.reader, outgoing.queued):
            trouble.repost(table)


async def _park(outgoing: Outgoing, seen: Table, refusal: Undeliverable) -> None:
    """Keep the lane until someone fixes the channel, with one try a day in case we miss it."""
    async with outgoing.manager.at(seen.match.id) as table:
        if table.match.channel_id != seen.match.channel_id:
            return
        trouble.cut_off(table, refusal.cause)
        gone = refusal.cause is Trouble.CHANNEL_GONE
        retry_at = None if gone else table.now + outgoing.delay_after(refusal)
        if table.match.open or not (gone or outgoing.retries_exhausted):
            table.writes.append(lambda db: outbox.failed(db, outgoing.queued, retry_at))
        else:
            table.writes.append(lambda db: outbox.empty(db, table.match.id))


def _remember(table: Table, post: Post, message_id: int) -> None:
    match = table.match
    if isinstance(post, BoardPost):
        match.post_id, match.post_stays = message_id, post.first == 0
    elif isinstance(post, LobbyPost) and not match.dealt:
        match.post_id = match.lobby_id = message_id
    elif isinstance(post, LobbyPost) and message_id != match.lobby_id:
        match.lobby_id = message_id
        table.show_lobby()  # the match began while this was on its way
