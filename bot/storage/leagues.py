"""Leagues, and the indexed ways to find them."""

import logging
from collections.abc import Iterable

import msgspec

from bot.leagues.records import League, Phase
from bot.storage import outbox
from bot.storage.database import Connection, as_json

logger = logging.getLogger(__name__)


async def save(db: Connection, league: League) -> None:
    columns = {
        "id": league.id,
        "server_id": league.server_id,
        "created_at": league.created_at,
        "open": league.open,
        "running": league.phase is Phase.RUNNING,
        "stuck": league.stuck,
        "starts_at": league.starts_at if league.phase is Phase.ENTRY else None,
        "due_at": league.due_at,
        "champion_id": league.user_of(league.champion),
        "body": as_json(league),
    }
    names, marks = ", ".join(columns), ", ".join("?" * len(columns))
    await db.run(
        f"INSERT INTO leagues ({names}) VALUES ({marks}) "
        f"ON CONFLICT (id) DO UPDATE SET ({names}) = ({marks})",
        *columns.values(),
        *columns.values(),
    )
    named = set(await db.column("SELECT user_id FROM league_people WHERE league_id = ?", league.id))
    for user_id in league.everyone.keys() - named:
        await db.run("INSERT INTO league_people VALUES (?, ?)", league.id, user_id)
    for user_id in named - league.everyone.keys():
        sql = "DELETE FROM league_people WHERE league_id = ? AND user_id = ?"
        await db.run(sql, league.id, user_id)


async def load(db: Connection, league_id: str) -> League | None:
    found = _readable(await db.column("SELECT body FROM leagues WHERE id = ?", league_id))
    return found[0] if found else None


async def open_on_server(db: Connection, server_id: int) -> list[League]:
    sql = "SELECT body FROM leagues WHERE server_id = ? AND open = 1 ORDER BY created_at"
    return _readable(await db.column(sql, server_id))


async def ended_on_server(db: Connection, server_id: int, most: int, skip: int = 0) -> list[League]:
    """The latest first."""
    sql = "SELECT body FROM leagues WHERE server_id = ? AND open = 0 ORDER BY created_at DESC"
    return _readable(await db.column(f"{sql} LIMIT ? OFFSET ?", server_id, most, skip))


async def ended_by_name(db: Connection, server_id: int, name: str) -> list[League]:
    sql = (
        "SELECT body FROM leagues WHERE server_id = ? AND NOT open "
        "AND iif(json_valid(body), json_extract(body, '$.name'), '') COLLATE NOCASE = ? "
        "ORDER BY created_at DESC LIMIT 1"
    )
    return _readable(await db.column(sql, server_id, name))


async def naming(db: Connection, user_id: int) -> list[League]:
    sql = "SELECT body FROM league_people JOIN leagues ON id = league_id WHERE user_id = ?"
    return _readable(await db.column(sql, user_id))


async def open_naming(db: Connection, server_id: int, user_id: int) -> list[League]:
    sql = (
        "SELECT body FROM leagues CROSS JOIN league_people ON id = league_id "
        "WHERE user_id = ? AND server_id = ? AND open = 1"
    )
    return _readable(await db.column(sql, user_id, server_id))


async def won_by(db: Connection, server_id: int, user_id: int) -> list[League]:
    sql = (
        "SELECT body FROM leagues WHERE champion_id = ? AND +server_id = ? ORDER BY created_at DESC"
    )
    return _readable(await db.column(sql, user_id, server_id))


async def due(db: Connection, now: float, uptime: float, most: int) -> list[str]:
    sql = "SELECT id FROM leagues WHERE {0} <= ? ORDER BY {0} LIMIT ?"
    found = await db.column(sql.format("starts_at"), now, most)
    return found + await db.column(sql.format("due_at"), uptime, most)


async def stuck(db: Connection, server_id: int | None = None) -> list[str]:
    """On one server, or everywhere."""
    sql = "SELECT id FROM leagues INDEXED BY stuck_leagues WHERE stuck"
    if server_id is None:
        return await db.column(sql)
    return await db.column(f"{sql} AND server_id = ?", server_id)


async def stalled(db: Connection, latest: float, most: int) -> list[str]:
    """Running leagues with nothing to come by `latest`, in running time."""
    sql = "SELECT id FROM leagues INDEXED BY running_leagues WHERE running AND due_at {} LIMIT ?"
    found = await db.column(sql.format("IS NULL"), most)
    return found + await db.column(sql.format("> ?"), latest, most)


async def set_aside(db: Connection, league_id: str) -> None:
    """Take one that cannot be read off every schedule. Its row is kept."""
    sql = "UPDATE leagues SET stuck = open, running = 0, starts_at = NULL, due_at = NULL"
    await db.run(f"{sql} WHERE id = ?", league_id)


async def delete_on_server(db: Connection, server_id: int) -> None:
    for league_id in await db.column("SELECT id FROM leagues WHERE server_id = ?", server_id):
        await outbox.empty(db, outbox.league_lane(league_id))
        await outbox.empty(db, outbox.alarm_lane(league_id))
    await db.run("DELETE FROM leagues WHERE server_id = ?", server_id)


def _readable(bodies: Iterable[str]) -> list[League]:
    found = []
    for body in bodies:
        try:
            found.append(msgspec.json.decode(body, type=League))
        except msgspec.DecodeError as error:
            logger.error("A stored league cannot be read (%s): %.20s", error, body)
    return found
