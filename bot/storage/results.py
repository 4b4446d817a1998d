"""Each person's part in each match that has ended."""

from collections.abc import Set

import msgspec
from msgspec.structs import astuple

from bot.model.results import Hidden, Lately, Part, Reliability, Rivalry, Share, Tally
from bot.storage.database import Connection, as_json

EVERYONE = 0  # in place of a user: a whole match that is not private

_NOTHING = Hidden()
_HIDDEN = (
    "audience IN (SELECT value FROM json_each(?)) AND NOT EXISTS "
    "(SELECT 1 FROM people WHERE people.match_id = results.match_id AND people.user_id = ?)"
)


async def add(db: Connection, part: Part) -> None:
    values = astuple(part)
    await db.run(f"REPLACE INTO results VALUES ({', '.join('?' * len(values))})", *values)


async def replace(db: Connection, match_id: str, parts: list[Part], rated: Set[int | None]) -> None:
    """Those who are still `rated` keep the rating that they had, until it is worked out again."""
    had = dict(
        await db.run("DELETE FROM results WHERE match_id = ? RETURNING user_id, rating", match_id)
    )
    for part in parts:
        part.rating = had.get(part.user_id) if part.user_id in rated else None
        await add(db, part)
    await set_recorded(db, match_id, True)


async def is_counted(db: Connection, match_id: str) -> bool:
    """Whether any record takes a match in. An imported one has a result that none does."""
    return bool(await db.run("SELECT 1 FROM results WHERE match_id = ? AND counted", match_id))


async def audiences(db: Connection, server_id: int) -> list[int]:
    """Those of a server's matches. It takes one step through the index for each."""
    following = "SELECT min(audience) FROM results WHERE server_id = ?1 AND audience > id"
    sql = (
        f"WITH RECURSIVE found(id) AS (SELECT -1 UNION ALL SELECT ({following}) FROM found "
        "WHERE id IS NOT NULL) SELECT id FROM found WHERE id >= 0"
    )
    return await db.column(sql, server_id)


async def hidden_shares(
    db: Connection, server_id: int, game: str, hidden: Hidden
) -> dict[int, Share]:
    """By user. A private match is rated only if its table asks, so then it counts openly."""
    sql = (
        "SELECT user_id, count(*), total(place = 1), count(rating) "
        f"FROM results INDEXED BY results_by_audience WHERE server_id = ? AND game = ? "
        f"AND counted AND NOT (private AND rating IS NOT NULL) AND {_HIDDEN} GROUP BY 1"
    )
    rows = await db.run(sql, server_id, game, *_values(hidden))
    return {user_id: Share(*map(int, counts)) for user_id, *counts in rows}


async def last_rating(
    db: Connection, user_id: int, server_id: int, game: str, hidden: Hidden
) -> int | None:
    """After the latest match that counts openly."""
    sql = (
        "SELECT rating FROM results WHERE user_id = ? AND server_id = ? AND game = ? "
        f"AND rating IS NOT NULL AND (private OR NOT ({_HIDDEN})) ORDER BY ended_at DESC LIMIT 1"
    )
    return next(iter(await db.column(sql, user_id, server_id, game, *_values(hidden))), None)


async def of_user(db: Connection, user_id: int) -> list[Part]:
    """On every server, the oldest first."""
    rows = await db.run("SELECT * FROM results WHERE user_id = ? ORDER BY ended_at", user_id)
    fields = Part.__struct_fields__
    return [msgspec.convert(dict(zip(fields, r, strict=True)), Part, strict=False) for r in rows]


async def last_server(db: Connection, user_id: int) -> int | None:
    sql = "SELECT server_id FROM results WHERE user_id = ? ORDER BY ended_at DESC LIMIT 1"
    return next(iter(await db.column(sql, user_id)), None)


async def tallies(
    db: Connection, user_id: int, server_id: int, game: str | None, hidden: Hidden
) -> list[Tally]:
    where, values = _whose(user_id, server_id, game, hidden)
    sql = f"SELECT game, place, gave_up, count(*), max(score) FROM results WHERE {where}"
    return [Tally(*row) for row in await db.run(f"{sql} GROUP BY 1, 2, 3", *values)]


async def lately(
    db: Connection, user_id: int, server_id: int, game: str | None, most: int, hidden: Hidden
) -> Lately:
    where, values = _whose(user_id, server_id, game, hidden)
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
    page: slice = slice(0, 1),
    hidden: Hidden = _NOTHING,
) -> list[str]:
    """Matches on one server or on all, the newest first."""
    where, values = _whose(user_id, server_id, game, hidden)
    sql = f"SELECT match_id FROM results WHERE {where} ORDER BY ended_at DESC LIMIT ? OFFSET ?"
    return await db.column(sql, *values, page.stop - page.start, page.start)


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
    db: Connection, user_id: int, server_id: int, game: str | None, hidden: Hidden
) -> list[Rivalry]:
    """The most often met first. A leaver is behind everyone who has a place."""
    where, values = _whose(user_id, server_id, game, hidden)
    sql = (
        "SELECT theirs.user_id, "
        "(SELECT max(name) FROM ratings WHERE user_id = theirs.user_id AND +server_id = ?), "
        "sum(ifnull(own.place < theirs.place, theirs.gave_up)), total(own.place = theirs.place), "
        "sum(ifnull(own.place > theirs.place, own.gave_up)) "
        f"FROM (SELECT * FROM results WHERE {where}) AS own "
        "JOIN results AS theirs USING (match_id) "
        "WHERE theirs.user_id NOT IN (own.user_id, ?) AND (own.place OR theirs.place) "
        "GROUP BY theirs.user_id ORDER BY count(*) DESC"
    )
    rows = await db.run(sql, server_id, *values, EVERYONE)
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


def _whose(
    user_id: int, server_id: int | None, game: str | None, hidden: Hidden
) -> tuple[str, list[object]]:
    """Only the conditions that are given, so that SQLite can pick the index that fits them."""
    asked = {"user_id": user_id, "server_id": server_id, "game": game}
    given = {column: value for column, value in asked.items() if value is not None}
    where = " AND ".join(f"{column} = ?" for column in given)
    if hidden.audiences:
        return f"{where} AND NOT ({_HIDDEN})", [*given.values(), *_values(hidden)]
    return where, list(given.values())


def _values(hidden: Hidden) -> tuple[str, int]:
    return as_json(hidden.audiences), hidden.reader_id
