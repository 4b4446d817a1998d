"""Each person's part in each match that has ended."""

from msgspec.structs import astuple

from bot.model.results import Part, Reliability, Rivalry
from bot.storage.database import Connection

EVERYONE = 0  # in place of a user: the match as the whole server may see it


async def add(db: Connection, part: Part) -> None:
    await db.run("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *astuple(part))


async def of_user(db: Connection, user_id: int, server_id: int | None) -> list[Part]:
    """On one server or on all, the oldest first."""
    sql = "SELECT * FROM results WHERE user_id = ?1 AND (?2 IS NULL OR server_id = ?2)"
    rows = await db.run(f"{sql} ORDER BY ended_at", user_id, server_id)
    parts = [Part(*row) for row in rows]
    for part in parts:
        part.private, part.left = bool(part.private), bool(part.left)
    return parts


async def latest(
    db: Connection,
    user_id: int,
    server_id: int | None,
    game: str | None = None,
    private: bool = True,
    page: slice = slice(0, 1),
) -> list[str]:
    """Matches on one server or on all, the newest first. `private` if those too."""
    asked = {"user_id": user_id, "server_id": server_id, "game": game}
    given = {column: value for column, value in asked.items() if value is not None}
    sql = (
        f"SELECT match_id FROM results WHERE {' AND '.join(f'{column} = ?' for column in given)} "
        "AND (? OR NOT private) ORDER BY ended_at DESC LIMIT ? OFFSET ?"
    )
    return await db.column(sql, *given.values(), private, page.stop - page.start, page.start)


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
    """The most often met first."""
    sql = (
        "SELECT theirs.user_id, "
        "(SELECT max(name) FROM ratings WHERE user_id = theirs.user_id AND +server_id = ?2), "
        "sum(own.place < theirs.place), sum(own.place = theirs.place), "
        "sum(own.place > theirs.place) "
        "FROM results AS own JOIN results AS theirs USING (match_id) "
        "WHERE own.user_id = ?1 AND own.server_id = ?2 AND (?3 IS NULL OR own.game = ?3) "
        "AND theirs.user_id != ?1 AND own.place AND theirs.place "
        "GROUP BY theirs.user_id ORDER BY count(*) DESC"
    )
    rows = await db.run(sql, user_id, server_id, game)
    return [Rivalry(rival_id, name or "", *counts) for rival_id, name, *counts in rows]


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
