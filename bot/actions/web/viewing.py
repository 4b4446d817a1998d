"""A match as its page shows it, to one of its players or to a visitor with a published link."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.actions import access, play
from bot.actions.play import Outcome, Saved, SeatView
from bot.matches import history
from bot.matches.draft import Draft
from bot.matches.history import Position
from bot.matches.manager import Manager
from bot.matches.menu import Menu
from bot.matches.offers import Offer, offers_of
from bot.matches.table import Table
from bot.matches.views import MatchView, view_of
from bot.model import secrecy
from bot.model.actors import Member, Viewer
from bot.model.log import Entry
from bot.model.match import UNDER_WAY, Match, Status
from bot.model.refusals import NoSuchMatch, Refusal
from bot.storage import log, matches, results
from rules.contract import Result, Seat
from rules.text import Wording, tr

ENTRIES_A_PAGE = 60
_RECENT = 8  # entries


@dataclass(frozen=True)
class TableView:
    match_view: MatchView
    seat: Seat | None
    position: Position
    news: Sequence[Entry]  # what they missed, or else the latest
    result: Result | None = None
    draft: Draft | None = None
    offers: Sequence[Offer] = ()
    menu: Menu = field(default_factory=Menu)
    missed: bool = False
    saved: bool = False  # the news is of the turn that they have just taken
    notice: Wording = ""  # why their tap did nothing
    next_id: str | None = None  # of another match that waits for them
    replay: tuple[int, int] | None = None  # the place in the line of play, and the last

    @property
    def match(self) -> Match:
        return self.match_view.match


class Record(NamedTuple):
    """A match from its deal to its end, as a spectator saw it."""

    match: Match
    result: Result | None
    ledger: list[dict[str, int]]
    line: list[Entry]
    ended_at: float = 0  # or 0 if that was not recorded


async def admit(manager: Manager, viewer: Viewer, match_id: str) -> MatchView:
    return view_of(await _look(manager, viewer, match_id), _member(viewer))


async def present(manager: Manager, viewer: Viewer, match_id: str) -> TableView:
    table = await _look(manager, viewer, match_id)
    if isinstance(viewer, Member) and table.match.status in UNDER_WAY:
        return await after(manager, viewer, await play.seat_view(manager, table, viewer))
    match_view = view_of(table, _member(viewer))
    match, seat = match_view.match, secrecy.seat_of(_member(viewer), table.match)
    before = await history.view_at(manager.reader, match, match.position - 1)
    return TableView(
        match_view,
        seat,
        Position(match, table.game.view(table.state, None), before, ended=not match.open),
        await _entries(manager, match, seat, match.position, _RECENT),
        match.result,
        next_id=await _next_id(manager, viewer, match_id),
    )


async def after(manager: Manager, member: Member, outcome: Outcome) -> TableView:
    """What an action at their seat has led to."""
    if isinstance(outcome, Saved):
        shown = await present(manager, member, outcome.match.id)
        return replace(shown, news=outcome.match_view.entries, missed=False, saved=True)
    assert isinstance(outcome, SeatView), "only a typed line is refused so"
    match, seat, draft = outcome.match, outcome.seat, outcome.draft
    saved = outcome.match_view.entries or outcome.just_played
    return TableView(
        outcome.match_view,
        seat,
        outcome.position,
        saved or outcome.missed or await _entries(manager, match, seat, match.position, _RECENT),
        draft=draft,
        offers=await asyncio.to_thread(offers_of, draft) if draft else (),
        menu=outcome.menu,
        missed=bool(outcome.missed and match.players[seat].seen and not saved),
        saved=bool(saved),
        notice=outcome.stale.words if outcome.stale else "",
        next_id=None if draft else await _next_id(manager, member, match.id),
    )


async def earlier(manager: Manager, viewer: Viewer, match_id: str, place: int) -> TableView:
    """A place in the line of play, as a spectator saw it. The last is -1."""
    match_view = await admit(manager, viewer, match_id)
    match = match_view.match
    line = secrecy.redacted_log(await history.played(manager.reader, match), None)
    last = len(line) - 1
    place = last if place < 0 else min(place, last)
    if (position := await position_at(manager, match, line, place)) is None:
        raise Refusal(tr("This position is damaged, but others may not be."))
    seat = secrecy.seat_of(_member(viewer), match)
    return TableView(match_view, seat, position, [line[place]], replay=(place, last))


async def position_at(
    manager: Manager, match: Match, line: Sequence[Entry], place: int
) -> Position | None:
    """Of a match that has been admitted. None if it is damaged."""
    return await history.position_in(manager.reader, match, line, place)


async def log_page(
    manager: Manager, viewer: Viewer, match_id: str, last: int
) -> tuple[Match, list[Entry]]:
    """The entries up to `last`. The latest is -1."""
    match = (await admit(manager, viewer, match_id)).match
    last = match.position if last < 0 else min(last, match.position)
    seat = secrecy.seat_of(_member(viewer), match)
    return match, await _entries(manager, match, seat, last, ENTRIES_A_PAGE)


async def scores(manager: Manager, viewer: Viewer, match_id: str) -> Record:
    return _record(await _look(manager, viewer, match_id), [])


async def record(manager: Manager, member: Member, match_id: str) -> Record:
    """For anyone who may see the match, once it has ended."""
    table = await access.look_dealt(manager, member, match_id)
    if table.match.open:
        raise Refusal(tr("A match can be saved as a file when it is over."))
    found = _record(table, await history.played(manager.reader, table.match))
    return found._replace(ended_at=await results.ended_at(manager.reader, match_id))


def _record(table: Table, line: list[Entry]) -> Record:
    match = secrecy.redacted(table.match, None)
    return Record(match, match.result, table.state.ledger, secrecy.redacted_log(line, None))


async def _look(manager: Manager, viewer: Viewer, match_id: str) -> Table:
    """The page is only for those who hold a seat now, whoever else may see the match."""
    table = await manager.look(match_id)
    seated = not isinstance(viewer, Member) or viewer.id in table.match.people
    if not (seated and secrecy.may_see(viewer, table.match, table.config)):
        raise NoSuchMatch(access.NOT_FOUND)
    if not table.match.dealt:
        table.require(Status.RUNNING)
    return table


async def _entries(
    manager: Manager, match: Match, seat: Seat | None, last: int, most: int
) -> list[Entry]:
    entries = await log.entries(manager.reader, match.id, last - most + 1, last)
    return secrecy.redacted_log(entries, seat)


async def _next_id(manager: Manager, viewer: Viewer, match_id: str) -> str | None:
    waiting = (
        await matches.awaiting(manager.reader, viewer.id) if isinstance(viewer, Member) else []
    )
    return next((each for each in waiting if each != match_id), None)


def _member(viewer: Viewer) -> Member | None:
    return viewer if isinstance(viewer, Member) else None
