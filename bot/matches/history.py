"""Reading a match's past from its saved positions. No move is ever played again."""

from collections.abc import Sequence

from bot.storage import log
from bot.storage.database import Connection
from bot.storage.records import Entry, Match
from rules import GAMES
from rules.contract import BadState, BaseState, BaseView, Seat


def line_of_play(entries: Sequence[Entry]) -> list[Entry]:
    """The deal and the moves that led to the present, without those that a rewind undid."""
    line, number = [], len(entries) - 1
    while number >= 0:
        entry = entries[number]
        line += [entry] if entry.scores else []
        number = number - 1 if entry.back_to is None else entry.back_to
    return line[::-1]


async def played(db: Connection, match: Match) -> list[Entry]:
    return line_of_play(await log.entries(db, match.id, 0, match.position))


async def state_at(db: Connection, match: Match, number: int) -> BaseState | None:
    """The state after a log entry, or None if there is none that can be read."""
    try:
        state: BaseState = GAMES[match.game].load(await log.snapshot(db, match.id, number))
    except BadState:
        return None
    return state


async def view_at(
    db: Connection, match: Match, number: int, seat: Seat | None = None
) -> BaseView | None:
    state = await state_at(db, match, number)
    return None if state is None else GAMES[match.game].view(state, seat)
