"""Looking at matches, for players and spectators alike. Nothing here changes one."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.actions import access
from bot.actions.profiles import prefers_text
from bot.matches import history, turn
from bot.matches.history import Position
from bot.matches.manager import Manager
from bot.matches.views import MatchView, view_of
from bot.model.actors import Member
from bot.model.log import Entry
from bot.model.match import Match
from bot.model.refusals import Refusal
from bot.model.secrecy import redacted, redacted_log
from bot.storage import log, matches
from rules.contract import BadState, BaseView
from rules.text import tr

_ENTRIES_A_PAGE = 12
_MOST_FRAMES = 40


class Board(NamedTuple):
    match_view: MatchView
    position: Position
    ledger: list[dict[str, int]]  # each seat's points, by source
    prefers_text: bool
    with_draft: bool


class LogPage(NamedTuple):
    match: Match
    entries: list[Entry]


class Replay(NamedTuple):
    match: Match
    line: list[Entry]  # the deal, and each move that led to the present
    place: int  # in the line
    position: Position | None  # None if it is damaged
    prefers_text: bool


async def dealt(manager: Manager, member: Member, match_id: str | None) -> Match:
    return redacted((await access.look_dealt(manager, member, match_id)).match, member)


async def board(manager: Manager, member: Member, match_id: str | None, own: bool = False) -> Board:
    """If it is for the member's `own` eyes, it shows their draft as if played."""
    table = await access.look_dealt(manager, member, match_id)
    match_view, state, since = view_of(table, member), table.state, table.match.position - 1
    drafting = own and table.match.awaited_id == member.id and bool(table.player(member.id).draft)
    if drafting:
        state, since = (await asyncio.to_thread(turn.draft_of, table, member.id)).state, since + 1
    before = await history.view_at(manager.reader, table.match, since)
    position = Position(
        match_view.match, table.game.view(state, None), before, not table.match.open
    )
    return Board(match_view, position, state.ledger, await prefers_text(manager, member), drafting)


async def log_page(manager: Manager, member: Member, match_id: str | None, last: int) -> LogPage:
    """The entries up to `last`. The latest is -1."""
    match = await dealt(manager, member, match_id)
    last = match.position if last < 0 else min(last, match.position)
    entries = await log.entries(manager.reader, match.id, last - _ENTRIES_A_PAGE + 1, last)
    return LogPage(match, redacted_log(entries, match.seat_of(member.id)))


async def log_from(manager: Manager, member: Member, match_id: str, first: int) -> LogPage:
    match = await dealt(manager, member, match_id)
    first = max(0, min(first, match.position))
    entries = await log.entries(manager.reader, match.id, first, first + _ENTRIES_A_PAGE - 1)
    return LogPage(match, redacted_log(entries, match.seat_of(member.id)))


async def line_of_play(manager: Manager, member: Member, match_id: str | None = None) -> LogPage:
    match = await dealt(manager, member, match_id)
    return LogPage(match, redacted_log(await history.played(manager.reader, match), None))


async def replay(manager: Manager, member: Member, match_id: str | None, number: int) -> Replay:
    """The position at a log entry, as a spectator saw it."""
    db, match = manager.reader, await dealt(manager, member, match_id)
    line = redacted_log(await history.played(db, match), None)
    place = max(0, sum(entry.number <= number for entry in line) - 1)
    position = await history.position_in(db, match, line, place)
    return Replay(match, line, place, position, await prefers_text(manager, member))


async def frames(manager: Manager, member: Member, match_id: str) -> list[Position]:
    """Positions spread evenly over a match, for an animation."""
    db, match = manager.reader, await dealt(manager, member, match_id)
    line = await history.played(db, match)
    places = {round(frame * (len(line) - 1) / (_MOST_FRAMES - 1)) for frame in range(_MOST_FRAMES)}
    found: list[Position] = []
    for place in sorted(places):
        if position := await history.position_in(db, match, line, place):
            found.append(position._replace(before=(found[-1] if found else position).view))
    if not found:
        raise Refusal(tr("None of this match's positions can be read."))
    return found


async def question(
    manager: Manager, member: Member, match_id: str
) -> tuple[Match, BaseView | None]:
    """With the member's view and draft, if it is their turn and the match can be read."""
    table = await access.look(manager, member, match_id)
    match = redacted(table.match, member)
    if match.awaited_id == member.id:
        with suppress(BadState):
            draft = await asyncio.to_thread(turn.draft_of, table, member.id)
            return match, table.game.view(draft.state, match.active)
    return match, None


async def own_matches(manager: Manager, member: Member) -> list[Match]:
    """On every server, those that wait for the member first."""
    theirs = (redacted(each, member) for each in await matches.played_by(manager.reader, member.id))
    return sorted(theirs, key=lambda match: (match.awaited_id != member.id, match.idle_since))


async def whose_turns(manager: Manager, match_ids: Sequence[str]) -> dict[str, int]:
    """The person for whom each of these matches waits, if it waits for one."""
    return await matches.awaited_in(manager.reader, match_ids)


async def open_matches(manager: Manager, member: Member) -> list[Match]:
    """For a moderator: all of the server's, the most urgent first."""
    await access.moderators_only(manager, member)
    found = await matches.open_on_server(manager.reader, member.server_id or 0)
    return sorted(
        (redacted(each, member) for each in found),
        key=lambda match: (not match.stuck, match.idle_since),
    )
