"""Messages that are yet to be sent: saved with their cause, and removed once Discord has them.

Each match, league, hall and user has a lane. A lane's messages go in order, and share a due time.
The exception is one that is held until someone wakes, which the others pass.
"""

import secrets
from typing import NamedTuple

import msgspec

from bot.model.placeholders import SOMEONE, person
from bot.notices.league_posts import LeagueAlarm, LeaguePost
from bot.notices.messages import DeadlineEdit, ForumTags, Message, Notice, Place, TurnsDm, Urgency
from bot.storage.database import Connection, as_json
from bot.times.clock import DAY, HOUR

LONGEST_DELAY = DAY  # no lane is put off for longer


class Queued(NamedTuple):
    id: int
    nonce: str  # the same at every try, so that Discord drops a repeat
    created_at: float
    failures: int
    begun: int | None  # the message, if only its plain first form has gone out
    message: Message


def lane_of(message: Message) -> str:
    if isinstance(message, Notice):
        if message.place is Place.CHANNEL:
            return message.match_id or league_lane(message.league_id)
        private = message.place is Place.PRIVATE
        return user_lane(message.user_id) if private else hall_lane(message.server_id)
    if isinstance(message, ForumTags):  # edits of a thread are limited, and no post should wait
        return f"#tags {message.match_id}"
    if isinstance(message, DeadlineEdit):  # and so are edits of old posts
        return f"#deadline {message.match_id}"
    if isinstance(message, LeagueAlarm):
        return alarm_lane(message.league_id)
    if isinstance(message, LeaguePost):
        return league_lane(message.league_id)
    return user_lane(message.user_id) if isinstance(message, TurnsDm) else message.match_id


def hall_lane(server_id: int) -> str:
    return f"#{server_id}"


def league_lane(league_id: str) -> str:
    return f"#league {league_id}"


def alarm_lane(league_id: str) -> str:
    """Apart from the league's own, which may be the very thing that is stuck."""
    return f"#alarm {league_id}"


def user_lane(user_id: int) -> str:
    return f"@{user_id}"


def is_user_lane(lane: str) -> bool:
    return lane.startswith("@")


async def add(db: Connection, message: Message, now: float) -> None:
    """Queue a message. Its lane is tried at once, since whatever held it up may have passed."""
    sql = "INSERT INTO outbox (lane, nonce, created_at, body) VALUES (?, ?, ?, ?)"
    await db.run(sql, lane_of(message), secrets.token_hex(12), now, as_json(message))
    await schedule(db, lane_of(message), now)


async def schedule(db: Connection, lane: str, due_at: float | None) -> None:
    await db.run("UPDATE outbox SET due_at = ? WHERE lane = ?", due_at, lane)


async def redate(db: Connection, now: float) -> None:
    """Bring back whatever a wrong clock has put off."""
    await db.run("UPDATE outbox SET due_at = ? WHERE due_at > ?", now, now + LONGEST_DELAY + HOUR)


async def due_lanes(db: Connection, now: float, most: int) -> list[str]:
    """So many of users' lanes, and so many others, so that neither kind crowds the other out."""
    sql = (
        "SELECT DISTINCT lane FROM outbox INDEXED BY due_letters "
        "WHERE due_at <= ? AND (lane GLOB '@*') = ? LIMIT ?"
    )
    return [*await db.column(sql, now, False, most), *await db.column(sql, now, True, most)]


async def next_due(db: Connection, lane: str, now: float) -> Queued | None:
    sql = (
        "SELECT id, nonce, created_at, failures, begun, body FROM outbox "
        "WHERE lane = ? AND +due_at <= ? ORDER BY id LIMIT 1"
    )
    for *columns, body in await db.run(sql, lane, now):
        return Queued._make([*columns, msgspec.json.decode(body, type=Message)])
    return None


async def is_behind(db: Connection, lane: str, now: float) -> bool:
    """Whether it has anything queued that is not being held."""
    sql = "SELECT 1 FROM outbox WHERE lane = ? AND (failures OR +due_at <= ?) LIMIT 1"
    return bool(await db.run(sql, lane, now))


async def has_warning(db: Connection, user_id: int, match_id: str) -> bool:
    """Whether one about their turn is yet to be sent to them in private."""
    sql = (
        "SELECT 1 FROM outbox WHERE lane = ? AND iif(json_valid(body), "
        "json_extract(body, '$.match_id') = ? AND json_extract(body, '$.urgency') = ? "
        "AND json_extract(body, '$.about') IS NOT NULL, 0)"
    )
    return bool(await db.run(sql, user_lane(user_id), match_id, Urgency.HIGH))


async def is_empty(db: Connection, lane: str) -> bool:
    return not await db.run("SELECT 1 FROM outbox WHERE lane = ? LIMIT 1", lane)


async def is_last(db: Connection, queued: Queued) -> bool:
    sql = "SELECT 1 FROM outbox WHERE lane = ? AND id > ? LIMIT 1"
    return not await db.run(sql, lane_of(queued.message), queued.id)


async def begun(db: Connection, queued: Queued, message_id: int) -> None:
    await db.write("UPDATE outbox SET begun = ? WHERE id = ?", message_id, queued.id)


async def hold(db: Connection, queued: Queued, until: float) -> None:
    """Of several that say the same, only the latest is kept for them to wake to."""
    sql = "SELECT 1 FROM outbox WHERE lane = ? AND id > ? AND body = ? LIMIT 1"
    if await db.run(sql, lane_of(queued.message), queued.id, as_json(queued.message)):
        await remove(db, queued)
        return
    sql = "UPDATE outbox SET due_at = ?, created_at = ?, failures = 0 WHERE id = ?"
    await db.run(sql, until, queued.created_at, queued.id)


async def failed(db: Connection, queued: Queued, retry_at: float | None) -> None:
    await db.run("UPDATE outbox SET failures = failures + 1 WHERE id = ?", queued.id)
    await schedule(db, lane_of(queued.message), retry_at)


async def remove(db: Connection, queued: Queued) -> None:
    await db.write("DELETE FROM outbox WHERE id = ?", queued.id)


async def empty(db: Connection, lane: str) -> None:
    await db.run("DELETE FROM outbox WHERE lane = ?", lane)


async def forget(db: Connection, user_id: int) -> None:
    """Drop what is addressed to a user. In the rest, they become someone."""

    def without_them(value: object) -> object:
        match value:
            case dict():
                return {key: without_them(each) for key, each in value.items()}
            case list():
                return [without_them(each) for each in value if each != user_id]
            case str():
                return value.replace(person(user_id), SOMEONE)
        return value

    sql = "SELECT id, body FROM outbox WHERE instr(body, ?) AND json_valid(body)"
    for queued_id, body in await db.run(sql, str(user_id)):
        message = msgspec.json.decode(body)
        if user_id in message.values():
            await db.run("DELETE FROM outbox WHERE id = ?", queued_id)
        else:
            sql = "UPDATE outbox SET body = ? WHERE id = ?"
            await db.run(sql, as_json(without_them(message)), queued_id)


async def drop_repeats(db: Connection, queued: Queued) -> None:
    sql = "DELETE FROM outbox WHERE lane = ? AND id > ? AND body = ?"
    await db.run(sql, lane_of(queued.message), queued.id, as_json(queued.message))


async def backlog(db: Connection, now: float, longer_than: float) -> dict[str, int]:
    """How many posts each match that is behind has had queued for so long."""
    sql = "SELECT lane, count(*) FROM outbox WHERE created_at < ? AND lane GLOB '[^@#]*' GROUP BY 1"
    queued = await db.run(sql, now - longer_than)
    return {lane: posts for lane, posts in queued if await is_behind(db, lane, now)}
