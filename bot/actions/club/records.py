"""Finished matches and the statistics that come of them."""

import logging
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from bot.actions import access, ratings
from bot.matches import history, standing
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.log import Entry, MadeBy
from bot.model.match import Match
from bot.model.refusals import Refusal, StorageFault
from bot.model.results import Lately, Part, Placing, Rivalry, Tally
from bot.model.secrecy import audience, may_see, redacted
from bot.model.servers import Record
from bot.storage import log, matches
from bot.storage import ratings as stored_ratings
from bot.storage import results as stored
from bot.storage.database import Connection
from rules.text import tr

logger = logging.getLogger(__name__)

A_PAGE = 5
_LATELY = 60  # matches
_CAUGHT_UP_A_TICK = 10


class Past(NamedTuple):
    match: Match
    ended_at: float


class History(NamedTuple):
    page: list[Past]
    more: bool


class Career(NamedTuple):
    """One player's, on one server."""

    tallies: list[Tally]
    lately: Lately
    records: dict[str, Record]  # by game
    rivalries: list[Rivalry]


async def record(db: Connection, table: Table) -> None:
    """It listens after the ratings, so as to keep each one's new value."""
    match = table.match
    parts = parts_of(match, await history.whole_log(db, table), table.now)
    placings = match.standing
    rated = [standing.user_of(match, placing) for placing in placings if placing.rated]
    for part in parts:
        if part.user_id in rated:
            part.rating = (
                await stored_ratings.load(db, part.server_id, part.game, part.user_id)
            ).rating
    table.writes += [partial(stored.add, part=part) for part in parts]


async def catch_up(manager: Manager) -> None:
    """Record a few of the matches that were imported, or that ended under release 1.0.0."""
    for match_id in await stored.unrecorded(manager.reader, _CAUGHT_UP_A_TICK):
        async with manager.lock(match_id):
            try:
                parts = await _parts_of_stored(manager.reader, match_id)
            except StorageFault:
                raise
            except Exception as error:
                logger.warning("Match %s is left out of the history: %r", match_id, error)
                parts = []
            async with manager.database.transaction() as db:
                for part in parts:
                    await stored.add(db, part)
                await stored.set_recorded(db, match_id, True)


async def finished(
    manager: Manager, member: Member, user_id: int | None, game: str | None, page: int
) -> History:
    """A server's, or one player's there. In a DM, the member's own from everywhere."""
    db, rows = manager.reader, slice(max(0, page) * A_PAGE, (max(0, page) + 1) * A_PAGE + 1)
    whose = (user_id or stored.EVERYONE) if member.server_id else member.id
    hidden = await access.hidden_from(manager, member)
    ids = await stored.latest(db, whose, member.server_id, game, rows, hidden)
    config = await access.config_for(manager, member)
    found = [
        await _past(db, redacted(match, member))
        for each in ids[:A_PAGE]
        if (match := await matches.load(db, each)) and may_see(member, match, config)
    ]
    return History(found, len(ids) > A_PAGE)


async def look_back(manager: Manager, member: Member, match_id: str) -> Past:
    match = (await access.look(manager, member, match_id)).match
    if match.open:
        raise Refusal(tr("That match is not over. /board shows it, in its channel."))
    return await _past(manager.reader, redacted(match, member))


async def career(manager: Manager, member: Member, user_id: int, game: str | None) -> Career:
    """In a DM it is the member's own, on the server of their latest match."""
    db, user_id = manager.reader, user_id if member.server_id else member.id
    server_id = member.server_id or await stored.last_server(db, user_id) or 0
    hidden = await access.hidden_from(manager, member)
    records = {
        seen.game: seen
        for record in await stored_ratings.of_user(db, user_id)
        if record.server_id == server_id and game in (None, record.game)
        for seen in await ratings.as_seen(manager, member, record.game, [record])
    }
    return Career(
        await stored.tallies(db, user_id, server_id, game, hidden),
        await stored.lately(db, user_id, server_id, game, _LATELY, hidden),
        records,
        await stored.rivalries(db, user_id, server_id, game, hidden),
    )


async def _past(db: Connection, match: Match) -> Past:
    return Past(match, await stored.ended_at(db, match.id))


async def _parts_of_stored(db: Connection, match_id: str) -> list[Part]:
    match = await matches.load(db, match_id)
    if match is None or not match.dealt:
        return []
    entries = await log.entries(db, match_id, 0, match.position)
    parts = parts_of(match, entries, entries[-1].at)
    for part in parts:
        part.counted &= match.result is None  # with one it was imported, and no record took it in
    return parts


def parts_of(match: Match, entries: Sequence[Entry], now: float) -> list[Part]:
    """Whoever left has a part even if the match came to no result."""
    if not match.allows.results or (server_id := match.server_id) is None:
        return []

    def part(user_id: int, placing: Placing) -> Part:
        counted = match.result and user_id and not standing.holding(match, placing).substitute
        return Part(
            match_id=match.id,
            user_id=user_id,
            server_id=server_id,
            game=match.game,
            ended_at=now,
            private=match.private,
            left=placing.left,
            place=placing.place,
            score=placing.score,
            rating=None,
            turn_time=_turn_time(match, entries, user_id),
            audience=audience(match),
            counted=bool(counted),
        )

    parts = [
        part(user_id, placing)
        for placing in match.standing
        if (user_id := standing.user_of(match, placing)) and (match.result or placing.left)
    ]
    played = any(turn.by_person for turn in standing.turns_of(entries))
    if (match.result or match.ruling or played) and not match.private:
        parts.append(part(stored.EVERYONE, Placing(seat=0)))
    return parts


def _turn_time(match: Match, entries: Sequence[Entry], user_id: int) -> float | None:
    waits = [
        entry.at - earlier.at
        for earlier, entry in pairwise(each for each in entries if each.scores)
        if entry.by is MadeBy.PLAYER
        and entry.seat != earlier.seat
        and history.chooser(match, entry) == user_id
    ]
    return max(0, median(waits)) if waits else None
