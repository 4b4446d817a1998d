"""Each person's part in each match that has ended."""

import msgspec
from msgspec.structs import astuple

from bot.model.results import Lately, Part, Reliability, Rivalry, Tally
from bot.storage.database import Connection

EVERYONE = 0  # in place of a user: the match as the whole server may see it


async def add(db: Connection, part: Part) -> None:
    await db.run("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *astuple(part))


async def of_user(db: Connection, user_id: int) -> list[Part]:
    """On every server, the oldest first."""
    rows = await db.run("SELECT * FROM results WHERE user_id = ? ORDER BY ended_at", user_id)
    fields = Part.__struct_fields__
    return [msgspec.convert(dict(zip(fields, r, strict=True)), Part, strict=False) for r in rows]


async def last_server(db: Connection, user_id: int) -> int | None:
    sql = "SELECT server_id FROM results WHERE user_id = ? ORDER BY ended_at DESC LIMIT 1"
    return next(iter(await db.column(sql, user_id)), None)


async def tallies(db: Connection, user_id: int, server_id: int, game: str | None) -> list[Tally]:
    where, values = _whose(user_id, server_id, game)
    sql = f"SELECT game, place, gave_up, count(*), max(score) FROM results WHERE {where}"
    return [Tally(*row) for row in await db.run(f"{sql} GROUP BY 1, 2, 3", *values)]


async def lately(
    db: Connection, user_id: int, server_id: int, game: str | None, most: int
) -> Lately:
    where, values = _whose(user_id, server_id, game)
    sql = f"SELECT rating, turn_time FROM results WHERE {where} ORDER BY ended_at DESC LIMIT ?"
    rows = (await db.run(sql, *values, most))[::-1]
    return Lately(
        [rating for rating, _ in rows if rating is not None],
        [seconds for _, seconds in rows if seconds is not None],
    )


async def latest(
    db: Connection,
    user_id: int,
    server_id: int | None,
    game: str | None = None,
    private: bool = True,
    page: slice = slice(0, 1),
) -> list[str]:
    """Matches on one server or on all, the newest first. `private` if those too."""
    where, values = _whose(user_id, server_id, game)
    sql = (
        f"SELECT match_id FROM results WHERE {where} "
        "AND (? OR NOT private) ORDER BY ended_at DESC LIMIT ? OFFSET ?"
    )
    return await db.column(sql, *values, private, page.stop - page.start, page.start)


async def ended_at(db: Connection, match_id: str) -> float:
    return float(
        (await db.column("SELECT max(ended_at) FROM results WHERE match_id = ?", match_id))[0] or 0
    )


async def reliability(db: Connection, user_id: int, server_id: int) -> Reliability:
    sql = (
        "SELECT total(NOT gave_up), total(gave_up) FROM results WHERE user_id = ? AND server_id = ?"
    )
    return Reliability(*map(int, (await db.run(sql, user_id, server_id))[0]))


async def rivalries(
    db: Connection, user_id: int, server_id: int, game: str | None
) -> list[Rivalry]:
    """The most often met first. A leaver is behind everyone who has a place."""
    sql = (
        "SELECT theirs.user_id, "
        "(SELECT max(name) FROM ratings WHERE user_id = theirs.user_id AND +server_id = ?2), "
        "sum(ifnull(own.place < theirs.place, theirs.gave_up)), total(own.place = theirs.place), "
        "sum(ifnull(own.place > theirs.place, own.gave_up)) "
        "FROM results AS own JOIN results AS theirs USING (match_id) "
        "WHERE own.user_id = ?1 AND own.server_id = ?2 AND (?3 IS NULL OR own.game = ?3) "
        "AND theirs.user_id NOT IN (?1, ?4) AND (own.place OR theirs.place) "
        "GROUP BY theirs.user_id ORDER BY count(*) DESC"
    )
    rows = await db.run(sql, user_id, server_id, game, EVERYONE)
    return [Rivalry(rival_id, name or "", *map(int, counts)) for rival_id, name, *counts in rows]


async def unrecorded(db: Connection, most: int) -> list[str]:
    return await db.column("SELECT match_id FROM unrecorded WHERE match_id > '' LIMIT ?", most)


async def set_recorded(db: Connection, match_id: str, recorded: bool) -> None:
    sql = (
        "DELETE FROM unrecorded WHERE match_id = ?"
        if recorded
        else "REPLACE INTO unrecorded VALUES (?)"
    )
    await db.run(sql, match_id)


async def forget(db: Connection, user_id: int) -> None:
    await db.run("DELETE FROM results WHERE user_id = ?", user_id)


def _whose(user_id: int, server_id: int | None, game: str | None) -> tuple[str, list[object]]:
    """Only the conditions that are given, so that SQLite can pick the index that fits them."""
    asked = {"user_id": user_id, "server_id": server_id, "game": game}
    given = {column: value for column, value in asked.items() if value is not None}
    return " AND ".join(f"{column} = ?" for column in given), list(given.values())
