"""Taking a turn, and the rest of what a player does at their seat.

The rules are asked on another thread, since listing a turn's choices can be a long search.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.actions import access
from bot.matches import history, seats, turn, typed
from bot.matches.draft import Draft
from bot.matches.guessing import BadPart
from bot.matches.history import Position
from bot.matches.manager import Manager
from bot.matches.menu import TOP, Menu, menu_of
from bot.matches.table import Table
from bot.matches.views import MatchView, imagined, view_of
from bot.model.actors import Member
from bot.model.log import Entry, MadeBy
from bot.model.match import UNDER_WAY, Match, Status
from bot.model.profiles import Bookmark, Dms
from bot.model.refusals import Refusal, Stale, StorageFault
from bot.model.secrecy import redacted, redacted_log
from bot.storage import matches, profiles, results
from render import ARTISTS
from rules.coaching.lessons import lesson_of
from rules.contract import BadState, Seat
from rules.text import tr

LONGEST_NOTES = 600


@dataclass(frozen=True)
class SeatView:
    """What a player sees from their seat."""

    match_view: MatchView
    seat: Seat
    draft: Draft | None  # if it is their turn
    menu: Menu
    position: Position
    missed: list[Entry]  # since their last turn
    just_played: list[Entry]  # their last draw or roll of this turn, and what followed it
    stale: Stale | None = None  # why their press did nothing
    newcomer: bool = False  # before their first step in a game whose lesson would help them
    has_played: bool = False  # a turn that has not been taken back
    guessed: bool = False  # the draft is a guess at the line that they have just typed
    mid_turn: bool = False  # it answers a step, so they have read what they missed

    @property
    def match(self) -> Match:
        return self.match_view.match


@dataclass(frozen=True)
class Saved:
    """A turn just saved, when the next is not the same player's."""

    match_view: MatchView
    seat: Seat
    position: Position
    more_turns: int  # in their other matches

    @property
    def match(self) -> Match:
        return self.match_view.match


@dataclass(frozen=True)
class Refused:
    """A typed line, none of which was taken."""

    match: Match
    draft: Draft  # as it still is
    why: BadPart
    line: str


Outcome = SeatView | Saved | Refused


async def view_seat(manager: Manager, member: Member, match_id: str | None) -> SeatView:
    match_id = await access.find_turn(manager, member, match_id)
    async with access.at(manager, member, match_id) as table:
        # Touching the state here has a damaged one reported to the moderators.
        if table.match.status is Status.RUNNING:
            table.game.active(table.state)
    return await seat_view(manager, table, member)


async def browse(
    manager: Manager, member: Member, match_id: str, stamp: int, place: str
) -> SeatView:
    """Another place in the menu."""
    try:
        async with access.at(manager, member, match_id) as table:
            turn.check_fresh(table, member.id, stamp)
            table.game.active(table.state)
    except Stale as stale:
        return await seat_view(manager, table, member, stale)
    return replace(await seat_view(manager, table, member, place=place), mid_turn=True)


async def press(
    manager: Manager, member: Member, match_id: str, stamp: int, move: str, final: bool
) -> Outcome:
    """`final` if the step was shown as one that cannot be undone."""
    return await _act(
        manager, member, match_id, stamp, lambda t: turn.press(t, member.id, move, final)
    )


async def undo(manager: Manager, member: Member, match_id: str, stamp: int) -> Outcome:
    return await _act(manager, member, match_id, stamp, lambda t: turn.undo(t, member.id))


async def confirm(manager: Manager, member: Member, match_id: str, stamp: int) -> Outcome:
    return await _act(manager, member, match_id, stamp, lambda t: turn.confirm(t, member.id))


async def type_line(manager: Manager, member: Member, match_id: str | None, line: str) -> Outcome:
    match_id = await access.find_turn(manager, member, match_id)
    try:
        async with access.at(manager, member, match_id) as table:
            guessed = await asyncio.to_thread(turn.type_line, table, member.id, line)
    except BadPart:
        return await asyncio.to_thread(_refused, table, member, line)
    if guessed:
        return replace(await seat_view(manager, table, member), guessed=True, mid_turn=True)
    return await _outcome(manager, table, member)


async def take_route(
    manager: Manager, member: Member, match_id: str, stamp: int, route: str
) -> Outcome:
    return await _act(
        manager, member, match_id, stamp, lambda t: turn.take_route(t, member.id, route)
    )


async def suggest(
    manager: Manager, member: Member, line: str
) -> tuple[Match, list[tuple[str, str]]]:
    """Ways to go on with a half-typed line."""
    table = await access.look(manager, member, await access.find_turn(manager, member, None))
    match = redacted(table.match, member)
    try:
        draft = await asyncio.to_thread(turn.draft_of, table, member.id)
        return match, await asyncio.to_thread(typed.suggestions, draft, line)
    except BadState:
        return match, []


async def add_note(manager: Manager, member: Member, match_id: str | None, text: str) -> Match:
    async with access.at(manager, member, match_id) as table:
        player = table.player(member.id)
        notes = f"{player.notes}\n{text.strip()}".strip()
        if len(notes) > LONGEST_NOTES:
            raise Refusal(
                tr(
                    "Notes can have {most} characters, and this would make {length}. "
                    "Shorten it, or clear the old ones with /notes.",
                    most=LONGEST_NOTES,
                    length=len(notes),
                ),
                text,
            )
        player.notes = notes
    return redacted(table.match, member)


async def clear_notes(manager: Manager, member: Member, match_id: str) -> None:
    async with access.at(manager, member, match_id) as table:
        table.player(member.id).notes = ""
    await manager.database.scrub()


async def _act(
    manager: Manager, member: Member, match_id: str, stamp: int, change: Callable[[Table], None]
) -> Outcome:
    """Change the match and save it. The rest is read outside the lock."""
    try:
        async with access.at(manager, member, match_id) as table:
            turn.check_fresh(table, member.id, stamp)
            await asyncio.to_thread(change, table)
    except Stale as stale:
        return await seat_view(manager, table, member, stale)
    return await _outcome(manager, table, member)


async def _outcome(manager: Manager, table: Table, member: Member) -> Outcome:
    if not table.entries or table.match.awaited_id == member.id:
        seen = await seat_view(manager, table, member)
        return replace(seen, mid_turn=bool(seen.just_played or not table.entries))
    await _stop_offering_dms(manager, table, member)
    waiting = await matches.awaiting(manager.reader, member.id)
    match_view, seat = view_of(table, member), table.seat_of(member.id)
    position = Position(match_view.match, table.game.view(table.state, seat))
    return Saved(match_view, seat, position, len(waiting))


async def seat_view(
    manager: Manager, table: Table, member: Member, stale: Stale | None = None, place: str = TOP
) -> SeatView:
    match_view, seat = view_of(table, member), seats.own_seat(table, member.id)
    match = match_view.match
    table.require(*UNDER_WAY)
    draft, menu = None, Menu()
    if match.awaited_id == member.id:
        draft, menu = await asyncio.to_thread(_asked, table, member, place)
    missed = redacted_log(await history.missed_by(manager.reader, match, seat), seat)
    missed, just_played = _split_at_own_move(table, missed) if draft else (missed, [])
    # The picture marks the latest changes: the draft's, the last draw's, or the other players'.
    since = just_played[0].number - 1 if just_played else match.players[seat].seen
    if draft and draft.moves:
        before = table.game.view(table.state, seat)
    else:
        before = await history.view_at(manager.reader, match, since, seat)
    position = Position(match, table.game.view(draft.state if draft else table.state, seat), before)
    first_turn = not match.players[seat].seen and not (draft and draft.steps)
    newcomer = first_turn and await _is_new_to(manager, member, table)
    has_played = await history.has_played(manager.reader, match, seat)
    return SeatView(
        match_view, seat, draft, menu, position, missed, just_played, stale, newcomer, has_played
    )


def _split_at_own_move(table: Table, entries: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Before and from the last steps that the player has saved in this turn, if any."""
    for place, entry in reversed(list(enumerate(entries))):
        this_turn = entry.turn == table.state.turn and not table.match.undone(entry.number)
        if this_turn and entry.by is MadeBy.PLAYER:
            return entries[:place], entries[place:]
    return entries, []


async def _is_new_to(manager: Manager, member: Member, table: Table) -> bool:
    """Whether a game has a lesson, and they have finished neither that nor a match of it."""
    lesson = lesson_of(game := table.game)
    bookmark = table.profile(member.id).lessons.get(game.key, Bookmark())
    if lesson is None or bookmark.reached >= len(lesson.steps):
        return False
    return not await results.latest(manager.reader, member.id, None, game.key)


def _asked(table: Table, member: Member, place: str) -> tuple[Draft, Menu]:
    draft = turn.draft_of(imagined(table, member), member.id)
    return draft, menu_of(draft, ARTISTS[table.match.game].narrow, place)


def _refused(table: Table, member: Member, line: str) -> Refused:
    """Read the line again without the real secrets, since its ways on are drafts."""
    copy = imagined(table, member)
    try:
        turn.type_line(copy, member.id, line)
    except BadPart as bad:
        return Refused(copy.match, turn.draft_of(copy, member.id), bad, line)
    raise AssertionError("whether a move is legal must not depend on another seat's secret")


async def _stop_offering_dms(manager: Manager, table: Table, member: Member) -> None:
    if table.profile(member.id).dms is Dms.UNASKED and table.match.allows.notifications:
        with suppress(StorageFault):  # the turn is saved, and the player must not hear otherwise
            async with profiles.editing(manager.database, member.id) as profile:
                if profile.dms is Dms.UNASKED:
                    profile.dms = Dms.OFF
