"""Matches, and the indexed ways to find them. Nothing here reads more than it returns."""

import logging
import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from bot.model.match import Match, Trouble
from bot.model.profiles import Profile
from bot.model.servers import Config
from bot.storage import outbox, snapshots
from bot.storage.database import Connection, as_json
from rules.sets.editions import with_set

logger = logging.getLogger(__name__)


class ChannelTaken(Exception):
    pass


class Whole(NamedTuple):
    match: Match
    config: Config
    profiles: dict[int, Profile]  # of everyone whom it names
    state: bytes  # the latest
    failing_since: float | None = None  # when the oldest post that has failed was queued


async def save(db: Connection, match: Match, before: Match | None) -> None:
    """Store a match, given what it was when loaded."""
    wait = match.running_wait
    reachable = not match.damaged and match.trouble is not Trouble.BOT_REMOVED
    tell_at = wait.reminders.due_at if wait and reachable else None
    columns = {
        "server_id": match.server_id,
        "channel_id": match.channel_id,
        "created_at": match.created_at,
        "open": match.open,
        "stuck": match.stuck,
        "thinking": match.thinking,
        "awaited_id": match.awaited_id,
        "notice_at": tell_at if wait and not wait.reminders.sent else None,
        "remind_at": tell_at if wait and wait.reminders.sent else None,
        "alarm_at": match.alarm_at,
        "downtime": match.timer.downtime if match.timer else None,
        "resting": match.resting,
        "retrying": match.retrying,
        "saved_at": match.saved_at if match.open else None,
        "body": as_json(match),
    }
    marks = ", ".join("?" * len(columns))
    try:
        if before is None:
            await _vacate(db, match.channel_id)
            sql = f"INSERT INTO matches ({', '.join(columns)}, id) VALUES ({marks}, ?)"
        else:
            sql = f"UPDATE matches SET ({', '.join(columns)}) = ({marks}) WHERE id = ?"
        keeps_channel = before and before.open and before.channel_id == match.channel_id
        await (db.write if keeps_channel else db.run)(sql, *columns.values(), match.id)
    except sqlite3.IntegrityError as error:
        raise ChannelTaken from error
    if before is None or _people(before) != _people(match):
        await db.run("DELETE FROM people WHERE match_id = ?", match.id)
        for user_id, playing in _people(match).items():
            await db.run("INSERT INTO people VALUES (?, ?, ?)", match.id, user_id, playing)


def _people(match: Match) -> dict[int, bool]:
    return {user_id: match.open and user_id in match.people for user_id in match.everyone}


async def load(db: Connection, match_id: str) -> Match | None:
    return _first(await db.column("SELECT body FROM matches WHERE id = ?", match_id))


async def load_whole(db: Connection, match_id: str) -> Whole | None:
    """In one statement, so that all its parts are of one moment."""
    sql = """
        SELECT matches.body, coalesce(servers.body, '{}'), CAST(snapshot AS BLOB), (
            SELECT json_group_object(user_id, json(profiles.body))
            FROM people JOIN profiles USING (user_id) WHERE people.match_id = id
        ), (SELECT min(outbox.created_at) FROM outbox WHERE lane = matches.id AND failures),
        (SELECT CAST(packed AS BLOB) FROM dictionaries WHERE dictionaries.match_id = id)
        FROM matches LEFT JOIN servers USING (server_id) LEFT JOIN log ON log.match_id = id
            AND number = iif(json_valid(matches.body), json_extract(matches.body, '$.position'), 0)
        WHERE id = ?
    """
    for body, config, packed, profiles, failing_since, own in await db.run(sql, match_id):
        for match in _readable([body]):
            stored = msgspec.json.decode(profiles, type=dict[int, Profile])
            return Whole(
                match,
                msgspec.json.decode(config, type=Config),
                {user_id: stored.get(user_id) or Profile() for user_id in match.everyone},
                with_set(snapshots.unpacked(packed, own), match.options),
                failing_since,
            )
    return None


async def in_channel(db: Connection, channel_id: int) -> Match | None:
    """The channel's open match, or else its latest."""
    return _first(
        await db.column("SELECT body FROM matches WHERE channel_id = ? AND open", channel_id)
        or await db.column(
            "SELECT body FROM matches WHERE channel_id = ? ORDER BY created_at DESC LIMIT 1",
            channel_id,
        )
    )


async def open_on_server(db: Connection, server_id: int) -> list[Match]:
    sql = "SELECT body FROM matches WHERE server_id = ? AND open = 1"
    return _readable(await db.column(sql, server_id))


async def open_at_game(db: Connection, game: str) -> list[str]:
    """It reads every open match, so is only for a game that has just been removed or put back."""
    sql = (
        "SELECT id FROM matches INDEXED BY one_match_a_channel "
        "WHERE open AND iif(json_valid(body), json_extract(body, '$.game'), '') = ?"
    )
    return await db.column(sql, game)


async def count_open(db: Connection, server_id: int) -> int:
    sql = "SELECT count(*) FROM matches WHERE server_id = ? AND open = 1"
    return int((await db.column(sql, server_id))[0])


async def stuck(db: Connection, server_id: int | None = None) -> list[Match]:
    """On one server, or everywhere."""
    sql = "SELECT body FROM matches INDEXED BY stuck_matches WHERE stuck"
    if server_id is None:
        return _readable(await db.column(sql))
    return _readable(await db.column(f"{sql} AND server_id = ?", server_id))


async def played_by(db: Connection, user_id: int) -> list[Match]:
    """The open matches in which a user has a seat."""
    sql = "SELECT body FROM people JOIN matches ON id = match_id WHERE user_id = ? AND playing = 1"
    return _readable(await db.column(sql, user_id))


async def naming(db: Connection, user_id: int) -> list[Match]:
    """Every match, open or not, that names a user in any way."""
    sql = "SELECT body FROM people JOIN matches ON id = match_id WHERE user_id = ?"
    return _readable(await db.column(sql, user_id))


async def thinking(db: Connection, most: int) -> list[str]:
    return await db.column("SELECT id FROM matches WHERE thinking LIMIT ?", most)


async def alarmed(db: Connection, uptime: float, most: int) -> list[str]:
    sql = "SELECT id FROM matches WHERE alarm_at <= ? ORDER BY alarm_at LIMIT ?"
    return await db.column(sql, uptime, most)


async def timed_before_outage(db: Connection, downtime: float, most: int) -> list[str]:
    """Those whose alarm and deadline were worked out when the downtime in all was different."""
    sql = "SELECT id FROM matches WHERE downtime < ?1 OR downtime > ?1 LIMIT ?2"
    return await db.column(sql, downtime, most)


async def users_to_tell(db: Connection, now: float, notices: int, reminders: int) -> list[int]:
    """Those longest due a turn notice or a reminder, up to so many of each."""
    sql = "SELECT awaited_id FROM matches WHERE {0} <= ? ORDER BY {0} LIMIT ?"
    users = await db.column(sql.format("notice_at"), now, notices)
    users += await db.column(sql.format("remind_at"), now, reminders)
    return list(dict.fromkeys(users))


async def due_for(
    db: Connection, user_id: int, notices_by: float, reminders_by: float
) -> list[str]:
    sql = "SELECT id FROM matches WHERE awaited_id = ? AND (+notice_at <= ? OR +remind_at <= ?)"
    return await db.column(sql, user_id, notices_by, reminders_by)


async def awaited_in(db: Connection, match_ids: Sequence[str]) -> dict[str, int]:
    sql = "SELECT id, awaited_id FROM matches WHERE id IN (SELECT value FROM json_each(?))"
    return {id_: user_id for id_, user_id in await db.run(sql, as_json(match_ids)) if user_id}


async def awaiting(db: Connection, user_id: int) -> list[str]:
    """The matches in which it is a user's turn."""
    return await db.column("SELECT id FROM matches WHERE awaited_id = ?", user_id)


async def stalled(db: Connection, latest: float, most: int) -> dict[str, str]:
    """Open matches that would wait for ever, or for far too long, each with the reason."""
    unscheduled = (
        "SELECT id FROM matches INDEXED BY adrift_matches "
        "WHERE open AND NOT (stuck OR thinking OR resting) "
        "AND coalesce(notice_at, remind_at, alarm_at) IS NULL LIMIT ?"
    )
    untried = (
        "SELECT id FROM matches INDEXED BY retrying_matches WHERE retrying AND NOT EXISTS "
        "(SELECT 1 FROM outbox WHERE lane = matches.id AND +due_at IS NOT NULL) LIMIT ?"
    )
    misdated = "SELECT id FROM matches WHERE saved_at > ? LIMIT ?"
    return (
        dict.fromkeys(await db.column(misdated, latest, most), "was saved under a wrong clock")
        | dict.fromkeys(await db.column(untried, most), "is stuck, with no post to try again")
        | dict.fromkeys(await db.column(unscheduled, most), "has nothing scheduled")
    )


async def some_on_server(db: Connection, server_id: int, most: int) -> dict[str, int]:
    """Open or not, each with its channel."""
    sql = "SELECT id, channel_id FROM matches WHERE server_id = ? LIMIT ?"
    return dict(await db.run(sql, server_id, most))


async def closed_lobbies(db: Connection, before: float, most: int) -> list[str]:
    """Those that were never dealt, and have not been touched since a time."""
    sql = (
        "SELECT id FROM matches "
        "WHERE NOT open AND iif(json_valid(body), json_extract(body, '$.revision'), 1) = 0 "
        "AND coalesce(json_extract(body, '$.saved_at'), 0) < ? LIMIT ?"
    )
    return await db.column(sql, before, most)


async def delete(db: Connection, match_id: str) -> None:
    await outbox.empty(db, match_id)
    await db.run("DELETE FROM matches WHERE id = ?", match_id)


async def set_aside(db: Connection, match_id: str) -> None:
    """Take a match off every schedule until it is next saved, so that it holds up no other."""
    await db.run(
        "UPDATE matches SET stuck = open, thinking = 0, notice_at = NULL, remind_at = NULL, "
        "alarm_at = NULL, downtime = NULL, retrying = 0, saved_at = NULL WHERE id = ?",
        match_id,
    )


async def _vacate(db: Connection, channel_id: int) -> None:
    """A record too damaged to read cannot be ended, so it gives way. Its row is kept."""
    sql = "SELECT id, body FROM matches WHERE channel_id = ? AND open"
    for match_id, body in await db.run(sql, channel_id):
        if not _readable([body]):
            await db.run("UPDATE matches SET open = 0 WHERE id = ?", match_id)
            await set_aside(db, match_id)


def _first(bodies: Iterable[str]) -> Match | None:
    return next(iter(_readable(bodies)), None)


def _readable(bodies: Iterable[str]) -> list[Match]:
    found = []
    for body in bodies:
        try:
            found.append(msgspec.json.decode(body, type=Match))
        except msgspec.DecodeError as error:
            logger.error("A stored match cannot be read (%s): %.20s", error, body)
    return found
