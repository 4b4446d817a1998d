"""Looking at matches, for players and spectators alike. Nothing here changes one."""

from typing import NamedTuple

from bot.actions import access
from bot.actions.profiles import prefers_text
from bot.matches import history, turn
from bot.matches.history import Position
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.log import Entry
from bot.model.match import Match, Status
from bot.model.refusals import Refusal
from bot.storage import log, matches
from rules.contract import BadState, BaseView

_ENTRIES_A_PAGE = 12
_MOST_FRAMES = 40


class Board(NamedTuple):
    table: Table
    position: Position
    prefers_text: bool


class LogPage(NamedTuple):
    match: Match
    entries: list[Entry]


class Replay(NamedTuple):
    match: Match
    line: list[Entry]  # the deal, and each move that led to the present
    place: int  # in the line
    position: Position | None  # None if it is damaged
    prefers_text: bool


async def board(manager: Manager, member: Member, match_id: str | None) -> Board:
    table = await access.look_dealt(manager, member, match_id)
    before = await history.view_at(manager.reader, table.match, table.match.position - 1)
    position = Position(table.match, table.game.view(table.state, None), before)
    return Board(table, position, await prefers_text(manager, member))


async def log_page(
    manager: Manager, member: Member, match_id: str | None, last: int | None
) -> LogPage:
    """The entries up to `last`, by default the latest."""
    match = (await access.look_dealt(manager, member, match_id)).match
    last = match.position if last is None else min(last, match.position)
    entries = await log.entries(manager.reader, match.id, last - _ENTRIES_A_PAGE + 1, last)
    return LogPage(match, entries)


async def log_from(manager: Manager, member: Member, match_id: str, first: int) -> LogPage:
    match = (await access.look_dealt(manager, member, match_id)).match
    first = max(0, min(first, match.position))
    entries = await log.entries(manager.reader, match.id, first, first + _ENTRIES_A_PAGE - 1)
    return LogPage(match, entries)


async def line_of_play(manager: Manager, member: Member) -> LogPage:
    match = (await access.look_dealt(manager, member, None)).match
    return LogPage(match, await history.played(manager.reader, match))


async def replay(manager: Manager, member: Member, match_id: str | None, number: int) -> Replay:
    """The position at a log entry, as a spectator saw it."""
    db, match = manager.reader, (await access.look_dealt(manager, member, match_id)).match
    line = await history.played(db, match)
    place = max(0, sum(entry.number <= number for entry in line) - 1)
    view = await history.view_at(db, match, line[place].number)
    before = await history.view_at(db, match, line[max(0, place - 1)].number)
    position = Position(match.as_of(line[place].number), view, before) if view else None
    return Replay(match, line, place, position, await prefers_text(manager, member))


async def frames(manager: Manager, match: Match) -> list[Position]:
    """Positions spread evenly over a match, for an animation."""
    db = manager.reader
    line = await history.played(db, match)
    places = {round(frame * (len(line) - 1) / (_MOST_FRAMES - 1)) for frame in range(_MOST_FRAMES)}
    found: list[Position] = []
    for number in (line[place].number for place in sorted(places)):
        if view := await history.view_at(db, match, number):
            found.append(Position(match.as_of(number), view, found[-1].view if found else view))
    if not found:
        raise Refusal("None of this match's positions can be read.")
    return found


def question_before(table: Table, member: Member) -> BaseView | None:
    """The member's view, with their draft, if it is their turn and the match can be read."""
    if table.match.status is not Status.RUNNING or table.match.awaited_id != member.id:
        return None
    try:
        state = turn.draft_of(table, member.id).state
    except BadState:
        return None
    view: BaseView = table.game.view(state, table.match.active)
    return view


async def own_matches(manager: Manager, member: Member) -> list[Match]:
    """On every server, those that wait for the member first."""
    theirs = await matches.played_by(manager.reader, member.id)
    return sorted(theirs, key=lambda match: (match.awaited_id != member.id, match.idle_since))


async def open_matches(manager: Manager, member: Member) -> list[Match]:
    """For a moderator: all of the server's, the most urgent first."""
    access.require_moderator(member, await access.config_for(manager, member))
    found = await matches.open_on_server(manager.reader, member.server_id or 0)
    return sorted(found, key=lambda match: (not match.stuck, match.idle_since))
