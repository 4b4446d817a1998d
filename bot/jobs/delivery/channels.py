"""Posting in a match's channel, and what follows from that."""

from contextlib import suppress
from functools import partial

from bot.jobs import presence
from bot.jobs.contents import pinged
from bot.jobs.delivery.errand import Errand
from bot.jobs.sender import Undeliverable
from bot.matches import proposals, trouble
from bot.matches.table import Table
from bot.matches.waits import live_post, reminders, timer
from bot.model.match import Trouble
from bot.model.messages import BoardPost, DeadlineEdit, ForumTags, LobbyPost, Post, TextPost
from bot.storage import outbox


async def deliver(errand: Errand, post: Post) -> None:
    manager, queued = errand.manager, errand.queued
    seen = await manager.look(post.match_id)
    if isinstance(post, TextPost) and not post.stands(seen.match):
        await _overtaken(errand, post)
        return
    if isinstance(post, TextPost) and post.for_moderators and seen.moderators_wake_at > seen.now:
        await errand.hold(seen.moderators_wake_at)
        return
    silent = queued.begun is None and not _may_notify(seen, post)
    try:
        message_id = await errand.once(partial(errand.sender.to_channel, seen, post), silent)
    except Undeliverable as refusal:
        await _park(errand, seen, refusal)
        return
    async with manager.at(post.match_id) as table:
        match = table.match
        table.writes.append(lambda db: outbox.remove(db, queued))
        if match.channel_id == seen.match.channel_id:
            match.trouble = None
            presence.follow_channel(table, errand.sender)
            _remember(table, post, message_id)
        if isinstance(post, BoardPost):
            if match.live_post and match.live_post.message_id == _to_tidy(seen, message_id):
                match.live_post = None  # it is deleted below, so it needs no edit
            live_post.arrived(table, seen, post, message_id)
        held = isinstance(post, TextPost) and post.for_moderators  # until their morning
        if not held and timer.note_late_post(table, queued.created_at):
            proposals.note_late_post(table, post.offer if isinstance(post, TextPost) else None)
        if isinstance(post, BoardPost) and (wait := match.still_waiting(post.about)):
            reminders.post_arrived(table, wait, silent)
    if isinstance(post, BoardPost) and (older := _to_tidy(seen, message_id)):
        await errand.sender.take_down(seen.match.channel_id, older)


async def show_deadline(errand: Errand, edit: DeadlineEdit) -> None:
    """A post that Discord will not let us edit is left as it is."""
    async with errand.manager.database.transaction() as db:
        await outbox.drop_repeats(db, errand.queued)
    table = await errand.manager.look(edit.match_id)
    if not errand.worn_out:
        with suppress(Undeliverable):
            await errand.sender.show_deadline(table, edit)
    await errand.strike_off()


async def retag(errand: Errand, tags: ForumTags) -> None:
    with suppress(Undeliverable):  # it is only a courtesy
        await errand.sender.retag((await errand.manager.look(tags.match_id)).match)
    await errand.strike_off()


def _may_notify(table: Table, post: Post) -> bool:
    """Only to call someone who is awake, and whom no DM is about to call."""
    called = pinged(table.match, post)
    urgent = isinstance(post, TextPost) and post.despite_absence
    awake = all(table.profile(each).wakes_at(table.now, urgent) <= table.now for each in called)
    if table.match.practice or not awake:
        return False
    if isinstance(post, BoardPost) and (wait := table.match.still_waiting(post.about)):
        return not table.takes_dms(wait.user_id)
    return bool(called) or (isinstance(post, TextPost) and post.role_id is not None)


def _to_tidy(before: Table, new_id: int) -> int | None:
    match = before.match
    if before.config.tidy and not match.post_stays and match.post_id != new_id:
        return match.post_id
    return None


async def _overtaken(errand: Errand, post: Post) -> None:
    """If this was to show whether the channel is back, something else must."""
    async with errand.manager.at(post.match_id) as table:
        table.writes.append(lambda db: outbox.remove(db, errand.queued))
        if table.match.retrying and await outbox.is_last(errand.manager.reader, errand.queued):
            trouble.post_afresh(table)


async def _park(errand: Errand, seen: Table, refusal: Undeliverable) -> None:
    """Keep the lane until someone mends the channel, with one try a day in case we miss it."""
    async with errand.manager.at(seen.match.id) as table:
        if table.match.channel_id != seen.match.channel_id:
            return
        trouble.cut_off(table, refusal.cause)
        gone = refusal.cause is Trouble.CHANNEL_GONE
        retry_at = None if gone else table.now + errand.delay_after(refusal)
        if table.match.open or not (gone or errand.worn_out):
            table.writes.append(lambda db: outbox.failed(db, errand.queued, retry_at))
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
