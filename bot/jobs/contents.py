"""What goes into a queued message, read when its time comes to be sent."""

from typing import NamedTuple

from bot.actions import play
from bot.matches import history, turn
from bot.matches.history import Position
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.log import Entry, MadeBy
from bot.model.match import Match
from bot.notices.messages import BoardPost, Notice, Post
from bot.storage import matches
from rules import GAMES
from rules.contract import BadState, BaseState


class Ending(NamedTuple):
    state: BaseState | None  # None if it is damaged
    line: list[Entry]


class News(NamedTuple):
    """What has happened, and the position that it led to, as a spectator sees it."""

    entries: list[Entry]
    position: Position | None  # None if it is damaged
    ending: Ending | None = None
    more_turns: bool = False  # whoever has just played is awaited in another match


async def of_post(manager: Manager, table: Table, post: BoardPost) -> News:
    """From the saved position, so that a delayed post still shows its own turn."""
    db, match = manager.reader, table.match
    entries = await history.news(db, match, post.first, post.last)
    state = before = None
    if match.game in GAMES:
        state = await history.state_at(db, match, post.last)
        before = await history.view_at(db, match, max(0, post.first - 1))
    then, ended = match.as_of(post.last), not match.open and post.last >= match.position
    position = Position(then, table.game.view(state, None), before, ended) if state else None
    if not ended:
        return News(entries, position, more_turns=await _mover_has_more(manager, match, entries))
    return News(entries, position, Ending(state, await history.played(db, match)))


async def _mover_has_more(manager: Manager, match: Match, entries: list[Entry]) -> bool:
    seat = next((entry.seat for entry in entries if entry.by is MadeBy.PLAYER), None)
    if seat is None or (user_id := match.players[seat].user_id) is None:
        return False
    return any(other != match.id for other in await matches.awaiting(manager.reader, user_id))


async def since_last_turn(manager: Manager, table: Table, user_id: int) -> News:
    db, match, seat = manager.reader, table.match, table.seat_of(user_id)
    before = await history.view_at(db, match, match.players[seat].seen)
    position = Position(match, table.game.view(table.state, None), before)
    return News(await history.missed_by(db, match, seat), position)


async def panel_for(manager: Manager, table: Table, user_id: int) -> play.SeatView:
    """From the table as it was found, since the match may have ended meanwhile."""
    player = Member(table.match.everyone[user_id], server_id=None, channel_id=0)
    return await play.seat_view(manager, table, player)


def lacks_only_confirm(table: Table) -> bool:
    try:
        return turn.finished_draft(table) is not None
    except BadState:
        return False


def pinged(table: Table, post: Post) -> list[int]:
    """The only people whom a post may ping. Moderators with no role are reached by the host."""
    match = table.match
    if isinstance(post, BoardPost):
        if wait := match.still_waiting(post.about):
            return [] if wait.reminders.saw_it_begin else [wait.user_id]
        return [each for each in post.told if each in match.people]
    if not isinstance(post, Notice):
        return []
    host_id = match.host_id if post.for_moderators and not table.config.role_id else None
    return list(filter(None, [host_id, *post.mentioned]))


def pinged_role(table: Table, post: Post) -> int | None:
    return table.config.role_id if isinstance(post, Notice) and post.for_moderators else None
