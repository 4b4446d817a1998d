"""Making records and ratings follow a result that was changed.

Every result is played through twice, as it was and as it is, and each stored record moves by the
difference. So whatever the results cannot explain, such as an earlier release's rules, stays.
"""

import asyncio
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from bot.actions import ratings
from bot.actions.ratings import Finisher
from bot.matches.manager import Manager
from bot.model.servers import Record
from bot.storage import ratings as stored
from bot.storage import revisions
from bot.storage.database import Connection

_A_READ = 100  # matches


class Counted(NamedTuple):
    match_id: str
    was: list[Finisher]
    now: list[Finisher]


class Changes(NamedTuple):
    records: list[tuple[Record, Record]]  # as the results gave them, and as they do now
    history: list[tuple[str, int, int, int]]  # as `revisions.shift_history` takes it


async def catch_up(manager: Manager) -> None:
    """It holds no lock while it works. If the results change meanwhile, it is done again."""
    if (due := await revisions.next_due(manager.reader)) is None:
        return
    version = await revisions.version(manager.reader, *due)
    changes = await asyncio.to_thread(worked_out, *due, await _results(manager.reader, *due))
    async with manager.database.transaction() as db:
        if await revisions.version(db, *due) != version:
            return
        records = {record.user_id: record for record in await stored.of_game(db, *due)}
        moved = (_moved(records.get(now.user_id), was, now) for was, now in changes.records)
        await stored.save(db, *moved)
        await revisions.shift_history(db, changes.history)
        await revisions.clear(db, *due)


def worked_out(server_id: int, game: str, results: Sequence[Counted]) -> Changes:
    def record(records: dict[int, Record], user_id: int) -> Record:
        return records.get(user_id) or Record(server_id, game, user_id)

    before: dict[int, Record] = {}
    after: dict[int, Record] = {}
    shifts = []
    for match_id, was, now in results:
        users = [each.user_id for each in now if each.user_id]
        alike = was == now and all(before.get(user) == after.get(user) for user in users)
        ratings.count(server_id, game, before, was)
        if alike:
            after |= {user: copy(before[user]) for user in users}
            continue
        ratings.count(server_id, game, after, now)
        for user in (each.user_id for each in now if each.user_id and each.rated):
            shifts.append((match_id, user, record(before, user).rating, after[user].rating))
    pairs = [(record(before, user), record(after, user)) for user in before.keys() | after.keys()]
    return Changes([(was, now) for was, now in pairs if was != now], shifts)


async def _results(db: Connection, server_id: int, game: str) -> list[Counted]:
    pending = await revisions.pending(db, server_id, game)
    ids, results = await revisions.in_order(db, server_id, game), []
    for start in range(0, len(ids), _A_READ):
        for match, skills in await revisions.with_skills(db, ids[start : start + _A_READ]):
            result = match.result
            now = ratings.finishers(match, result, match.standing, skills)
            revision = pending.get(match.id)
            was = ratings.finishers(match, *revision, skills) if revision else now
            results.append(Counted(match.id, was, now))
    return results


def _moved(record: Record | None, was: Record, now: Record) -> Record:
    record = record or Record(now.server_id, now.game, now.user_id, name=now.name)
    record.played = max(0, now.played + record.played - was.played)
    record.won = max(0, now.won + record.won - was.won)
    record.rated = max(0, now.rated + record.rated - was.rated)
    record.mu = now.mu + (record.mu - was.mu)
    record.sigma = now.sigma * (record.sigma / was.sigma)
    return record
