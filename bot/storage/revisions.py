"""Results that have been changed, and all that is needed to work the ratings out again."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from bot.model.match import Match
from bot.model.results import Placing, Skill
from bot.storage.database import Connection, as_json
from rules.contract import Result, Seat


class Revision(NamedTuple):
    """A match's result as the ratings still count it."""

    result: Result | None
    placings: list[Placing]


async def add(db: Connection, match: Match, was: Revision) -> None:
    sql = "INSERT INTO revisions (match_id, server_id, game, body) VALUES (?, ?, ?, ?)"
    await db.run(sql, match.id, match.server_id, match.game, as_json(was))


async def next_due(db: Connection) -> tuple[int, str] | None:
    """A server and a game."""
    sql = "SELECT server_id, game FROM revisions WHERE id > 0 ORDER BY id LIMIT 1"
    return next(iter(await db.run(sql)), None)


async def pending(db: Connection, server_id: int, game: str) -> dict[str, Revision]:
    """By match. Of one that was changed twice, the ratings count what it was at first."""
    sql = "SELECT match_id, body FROM revisions WHERE server_id = ? AND game = ? ORDER BY id DESC"
    rows = await db.run(sql, server_id, game)
    return {match_id: msgspec.json.decode(body, type=Revision) for match_id, body in rows}


async def clear(db: Connection, server_id: int, game: str) -> None:
    await db.run("DELETE FROM revisions WHERE server_id = ? AND game = ?", server_id, game)


async def version(db: Connection, server_id: int, game: str) -> object:
    """It changes whenever a match ends, a result is changed, or a player is forgotten."""
    where = "WHERE server_id = ?1 AND game = ?2"
    sql = (
        f"SELECT count(*), total(played), total(mu), (SELECT max(id) FROM revisions {where}) "
        f"FROM ratings {where}"
    )
    return await db.run(sql, server_id, game)


async def note_skills(db: Connection, match_id: str, skills: Mapping[Seat, Skill]) -> None:
    await db.run("REPLACE INTO skills (match_id, body) VALUES (?, ?)", match_id, as_json(skills))


async def in_order(db: Connection, server_id: int, game: str) -> list[str]:
    """The matches that the ratings count or are to count, in the order in which they ended."""
    sql = (
        "SELECT match_id FROM ("
        "SELECT match_id, ended_at FROM results INDEXED BY results_by_audience "
        "WHERE server_id = ?1 AND game = ?2 AND counted UNION "
        "SELECT match_id, json_extract(matches.body, '$.ended_at') FROM revisions "
        "JOIN matches ON matches.id = match_id WHERE revisions.server_id = ?1 AND game = ?2"
        ") LEFT JOIN skills USING (match_id) GROUP BY match_id ORDER BY min(ended_at), skills.id"
    )
    return await db.column(sql, server_id, game)


async def with_skills(
    db: Connection, match_ids: Sequence[str]
) -> list[tuple[Match, dict[Seat, Skill]]]:
    """In the order given, without any that cannot be read."""
    sql = (
        "SELECT matches.body, ifnull(skills.body, '{}') FROM json_each(?) AS wanted "
        "JOIN matches ON matches.id = wanted.value "
        "LEFT JOIN skills ON match_id = wanted.value ORDER BY wanted.key"
    )
    found = []
    for match, skills in await db.run(sql, as_json(match_ids)):
        with suppress(msgspec.DecodeError):
            seats = msgspec.json.decode(skills, type=dict[Seat, Skill])
            found.append((msgspec.json.decode(match, type=Match), seats))
    return found


async def shift_history(db: Connection, shifts: Iterable[tuple[str, int, int, int]]) -> None:
    """Each is a match, a user, and their rating after it: as it was, and as it is now."""
    sql = "UPDATE results SET rating = ?4 + ifnull(rating - ?3, 0)"
    await db.run_each(f"{sql} WHERE match_id = ?1 AND user_id = ?2", shifts)
