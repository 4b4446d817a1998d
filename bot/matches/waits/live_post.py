"""The latest post shows the true deadline, and no earlier post shows any."""

from bot.matches.table import Table
from bot.matches.waits import timer
from bot.model.match import Match
from bot.model.waits import LivePost
from bot.notices.messages import BoardPost, DeadlineEdit
from bot.times.clock import MINUTE


def is_current(match: Match, post: BoardPost) -> bool:
    """Whether it was queued during the present wait."""
    called_at = match.wait.called_at if match.wait else None
    return called_at is not None and called_at <= post.last


def arrived(table: Table, sent_from: Table, post: BoardPost, message_id: int) -> None:
    """It takes the last one's place. `sent_from` is the table as the post shows it."""
    match, wait = table.match, sent_from.match.wait
    if (last := match.live_post) and last.deadline is not None:
        _queue_edit(table, last)
    match.live_post = None
    if wait and match.timed and is_current(sent_from.match, post):
        match.live_post = LivePost(
            channel_id=sent_from.match.channel_id,
            message_id=message_id,
            wait_stamp=wait.stamp,
            deadline=timer.deadline(sent_from),
        )


def refresh(table: Table) -> None:
    """Queue an edit if the deadline has moved and no new post is coming. Every save calls it."""
    if (live := _of_present_wait(table.match)) is None or table.wants_post:
        return
    deadline = timer.deadline(table)
    if abs((deadline or 0) - (live.deadline or 0)) >= MINUTE:
        live.deadline = deadline
        _queue_edit(table, live)


def deadline_for(table: Table, message_id: int) -> float | None:
    live = _of_present_wait(table.match)
    return live.deadline if live and live.message_id == message_id else None


def _of_present_wait(match: Match) -> LivePost | None:
    live = match.live_post
    return live if live and match.wait and match.wait.stamp == live.wait_stamp else None


def _queue_edit(table: Table, live: LivePost) -> None:
    table.messages.append(DeadlineEdit(table.match.id, live.channel_id, live.message_id))
