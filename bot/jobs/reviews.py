"""Making reviews: one at a time, in short calls to the worker, and under no match's lock."""

import logging
from collections.abc import Sequence
from functools import partial

from bot.matches import history
from bot.matches.manager import Manager
from bot.model.coaching.reviews import Review
from bot.model.log import Entry
from bot.model.match import Match
from bot.model.refusals import StorageFault
from bot.storage import matches
from bot.storage.coaching import reviews as stored
from rules import GAMES
from rules.coaching import review as coach

logger = logging.getLogger(__name__)

QUEUE = "reviews"
_GLANCES, _CLOSE_LOOKS = 40, 4  # between two saves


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
    line = await history.played(manager.reader, match)
    if review.suspects is None:
        for place in range(len(review.glances), len(line))[:_GLANCES]:
            review.glances[line[place].number] = await _glance(manager, match, line, place)
        if len(review.glances) == len(line):
            review.suspects = _suspects(match, line, review)
        return
    places = {entry.number: place for place, entry in enumerate(line)}
    for number in review.suspects[len(review.verdicts) :][:_CLOSE_LOOKS]:
        before = await history.state_at(manager.reader, match, line[places[number] - 1].number)
        look = partial(coach.close_look, GAMES[match.game], before, line[places[number]].moves)
        review.verdicts[number] = await manager.worker.run(QUEUE, look)


async def _glance(
    manager: Manager, match: Match, line: Sequence[Entry], place: int
) -> coach.Glance:
    """A damaged position leaves a gap."""
    db, entry = manager.reader, line[place]
    if (after := await history.state_at(db, match, entry.number)) is None:
        return coach.Glance()
    before = await history.state_at(db, match, line[place - 1].number) if place else None
    moves = entry.moves if history.chooser(match, entry) else []
    look = partial(coach.glance, GAMES[match.game], before, moves, after)
    return await manager.worker.run(QUEUE, look)


def _suspects(match: Match, line: Sequence[Entry], review: Review) -> list[int]:
    by_person: dict[int | None, dict[int, coach.Glance]] = {}
    for entry in line:
        own = by_person.setdefault(history.chooser(match, entry), {})
        own[entry.number] = review.glances[entry.number]
    return [number for glances in by_person.values() for number in coach.suspects(glances)]
