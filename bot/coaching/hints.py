"""Asking what `expert` would play. It is worked out in the worker, outside the match's lock."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.actions import access
from bot.matches import turn
from bot.matches.draft import Draft
from bot.matches.history import Position
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.match import Match, Status
from bot.model.refusals import Refusal
from bot.model.secrecy import redacted
from bot.worker.process import WorkerFault
from rules.coaching.advice import Advice, Opinion, advise
from rules.labels import THEN
from rules.text import Text, sentences, tr

logger = logging.getLogger(__name__)

QUEUE = "hints"  # shared by all members; the worker alternates between it and reviews


class Hints(NamedTuple):
    position: Position
    advice: Advice
    routes: dict[tuple[str, ...], list[str]]  # by a turn's moves: to all of it, then to ever less


async def ask(
    manager: Manager, member: Member, match_id: str | None, count: Callable[[int], None]
) -> Hints:
    """`count` enforces the member's rate limit. A refused hint is not counted."""
    match_id = await access.find_turn(manager, member, match_id)
    async with access.at(manager, member, match_id) as table:
        match, seat = table.match, table.seat_of(member.id)
        if match.status is Status.FINISHED:
            raise Refusal(tr("This match is over. /review shows your most important turns."))
        table.require(Status.RUNNING)
        if not match.gives_hints:
            way_out = tr("A /practice match has hints. After this match, you can use /review.")
            raise Refusal(sentences(_why_not(match), way_out))
        draft = await asyncio.to_thread(turn.draft_of, table, member.id)
    count(member.id)
    view = table.game.view(table.state, seat)
    try:
        advice = await manager.coach.run(QUEUE, partial(advise, table.game, view, draft.all_moves))
    except WorkerFault as fault:
        logger.warning("No hint for match %s: %s", match.id, fault)
        raise Refusal(tr("I could not find a hint just now. Try again in a minute.")) from None
    turns = [*advice.hints, *([advice.own] if advice.own else [])]
    start = Draft(table.game, table.state)
    routes = await asyncio.to_thread(_routes, start, draft, turns)
    return Hints(Position(redacted(match, member), view), advice, routes)


def _why_not(match: Match) -> Text:
    if match.league:
        return tr("There are no hints in a league, because its results must be fair.")
    if match.rated:
        return tr("There are no hints in a rated match, because ratings must be fair.")
    return tr("Hints were not switched on for this match, so no player has them.")


def _routes(start: Draft, present: Draft, turns: list[Opinion]) -> dict[tuple[str, ...], list[str]]:
    routes: dict[tuple[str, ...], list[str]] = {}
    for moves in (each.reason.moves for each in turns):
        routes[moves], draft = [], start.after_run(THEN.join(moves))
        while draft and draft.steps:
            routes[moves].append(present.route_to(draft))
            draft = draft.earlier
    return routes
