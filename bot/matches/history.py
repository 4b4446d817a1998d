"""Reading a match's past from its saved positions. No move is ever played again."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.matches.table import Table
from bot.model.log import BY_A_PERSON, Entry, MadeBy
from bot.model.match import Match
from bot.model.names import drawn_names
from bot.model.seats import Person
from bot.storage import log
from bot.storage.database import Connection
from render import ARTISTS
from render.artist import Scene
from rules import GAMES
from rules.contract import BadState, BaseState, BaseView, Seat

_MOST_MISSED = 60  # log entries; more would fit no message
_MOST_UNDONE = 6


class Position(NamedTuple):
    """One view of a match, with an earlier one against which its changes are marked."""

    match: Match
    view: BaseView
    before: BaseView | None = None
    ended: bool = False  # it is where the match came to its end

    @property
    def named(self) -> Match:
        """The match to take names from. At the end they are those of the result."""
        return self.match.as_played(self.match.standing) if self.ended else self.match

    @property
    def scene(self) -> Scene[Any]:
        view = self.view
        if self.ended and view.active is None:
            view = ARTISTS[self.match.game].with_winners(view, self._winners())
        return Scene(view, drawn_names(self.named), self.before, ended=self.ended)

    def _winners(self) -> tuple[Seat, ...]:
        """The match's, which are not the game's if the best has left or a moderator has ruled."""
        match, shown = self.match, self.named.holders()
        together = match.result is not None and len(match.result.sides) == 1
        return tuple(
            each.seat
            for each in match.standing
            if each.won or (together and not each.left)
            if each.former is None or match.formers[each.former].holder == shown[each.seat]
        )


def line_of_play(entries: Sequence[Entry]) -> list[Entry]:
    """The deal and the moves that led to the present, without those that a rewind undid."""
    line, number = [], len(entries) - 1
    while number >= 0:
        entry = entries[number]
        if entry.scores:
            line.append(entry)
        number = number - 1 if entry.back_to is None else entry.back_to
    return line[::-1]


async def played(db: Connection, match: Match) -> list[Entry]:
    return line_of_play(await log.entries(db, match.id, 0, match.position))


async def whole_log(db: Connection, table: Table) -> list[Entry]:
    """With the entries that are not yet saved."""
    saved = await log.entries(db, table.match.id, 0, table.match.position)
    return [*saved, *(entry for entry, _ in table.entries)]


async def has_played(db: Connection, match: Match, seat: Seat) -> bool:
    """Whether a seat's player has taken a turn that still stands."""
    last = match.players[seat].seen
    if not match.undone(last):
        return last > 0
    return any(
        entry.seat == seat and entry.by is MadeBy.PLAYER for entry in await played(db, match)
    )


async def missed_by(db: Connection, match: Match, seat: Seat) -> list[Entry]:
    """What has happened since a seat's last turn."""
    first = max(match.players[seat].seen + 1, match.position - _MOST_MISSED)
    return await news(db, match, first, match.position)


async def news(db: Connection, match: Match, first: int, last: int) -> list[Entry]:
    """Some log entries. A rewind is followed by the last of the earlier moves that it undid."""
    told = []
    for entry in await log.entries(db, match.id, first, last):
        told.append(entry)
        if entry.back_to is not None:
            line = line_of_play(await log.entries(db, match.id, 0, entry.number - 1))
            told += [move for move in line if entry.back_to < move.number < first][-_MOST_UNDONE:]
    return told


async def state_at(db: Connection, match: Match, number: int) -> BaseState | None:
    """The state after a log entry, or None if there is none that can be read."""
    try:
        state: BaseState = GAMES[match.game].load(await log.snapshot(db, match, number))
    except BadState:
        return None
    return state


async def view_at(
    db: Connection, match: Match, number: int, seat: Seat | None = None
) -> BaseView | None:
    state = await state_at(db, match, number)
    return None if state is None else GAMES[match.game].view(state, seat)


async def position_in(
    db: Connection, match: Match, line: Sequence[Entry], place: int
) -> Position | None:
    """At a place in a line of play, as a spectator saw it. None if it is damaged."""
    number, ended = line[place].number, not match.open and place == len(line) - 1
    view = await view_at(db, match, number)
    before = await view_at(db, match, line[max(0, place - 1)].number)
    return Position(match.as_of(number), view, before, ended) if view else None


def chooser(match: Match, entry: Entry) -> int | None:
    """The person who chose an entry's moves, at the time or by a standing order."""
    if entry.seat is None or entry.by not in BY_A_PERSON:
        return None
    holder = match.holders(entry.number)[entry.seat]
    return holder.id if isinstance(holder, Person) else None
