"""Making reviews: one at a time, in short calls to the worker, and under no match's lock."""

import logging
import time
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from bot.coaching.records import Review
from bot.matches import history
from bot.matches.manager import Manager
from bot.model.log import Entry
from bot.model.match import Match
from bot.model.refusals import StorageFault
from bot.storage import matches
from bot.storage import reviews as stored
from rules import GAMES
from rules.coaching import review as coach
from rules.coaching.advice import Mistake
from rules.coaching.chart import scale_of

logger = logging.getLogger(__name__)

QUEUE = "reviews"
_BETWEEN_SAVES = 1.5  # seconds


async def advance(manager: Manager) -> None:
    """Do the next part of the review that was asked for first."""
    if (review := await stored.next_due(manager.reader)) is None:
        return
    try:
        await _advance(manager, review)
    except StorageFault:
        raise
    except Exception:
        logger.exception("The review of match %s met a fault", review.match_id)
        review.faults += 1
    async with manager.database.transaction() as db:
        await stored.update(db, review)


async def _advance(manager: Manager, review: Review) -> None:
    if (match := await matches.load(manager.reader, review.match_id)) is None:
        return
    line, began = await history.played(manager.reader, match), time.monotonic()
    while review.due:
        if review.candidates is not None:
            number = review.candidates[len(review.close_looks)]
            review.close_looks[number] = await _close_look(manager, match, line, number)
        elif (place := len(review.quick_looks)) < len(line):
            look = await _quick_look(manager, match, review, line, place)
            review.quick_looks[line[place].number] = look
        else:
            review.candidates = _candidates(match, line, review)
        if time.monotonic() - began >= _BETWEEN_SAVES:
            return


async def _quick_look(
    manager: Manager, match: Match, review: Review, line: Sequence[Entry], place: int
) -> coach.QuickLook | None:
    """A damaged position leaves a gap."""
    db, entry = manager.reader, line[place]
    if (after := await history.state_at(db, match, entry.number)) is None:
        return None
    review.scale = review.scale or scale_of(GAMES[match.game], after)
    before = await history.state_at(db, match, line[place - 1].number) if place else None
    judged = bool(entry.moves and history.chooser(match, entry))
    look = partial(coach.quick_look, GAMES[match.game], before, entry.moves, after, judged)
    return await manager.coach.run(QUEUE, look)


def _candidates(match: Match, line: Sequence[Entry], review: Review) -> list[int]:
    by_person: dict[int, dict[int, coach.QuickLook]] = {}
    for entry in line:
        if (person := history.chooser(match, entry)) and (look := review.quick_looks[entry.number]):
            by_person.setdefault(person, {})[entry.number] = look
    if (scale := review.scale) is None:
        return []
    return [n for own in by_person.values() for n in coach.candidates(scale, own, len(by_person))]


async def _close_look(
    manager: Manager, match: Match, line: Sequence[Entry], number: int
) -> Mistake | None:
    earlier, entry = next(pair for pair in pairwise(line) if pair[1].number == number)
    before = await history.state_at(manager.reader, match, earlier.number)
    look = partial(coach.close_look, GAMES[match.game], before, entry.moves)
    return await manager.coach.run(QUEUE, look)
