"""Messages that are owed: saved with their cause, and removed once Discord has them."""

import secrets
from typing import NamedTuple

import msgspec
from msgspec import Struct

from bot.storage.database import Connection, as_json


class Call(Struct, frozen=True):
    """The wait that a letter is about. The letter is not sent once that has passed."""

    entry: int | None  # whose post began it
    told: int | None = None  # for a reminder: which one, since a later one replaces it


class LobbyPost(Struct, tag="lobby"):
    """Show the lobby as it is now."""

    match_id: str


class Post(Struct, tag="post"):
    """The board after log entry `last`, with what happened from `first` on."""

    match_id: str
    first: int
    last: int


class Note(Struct, tag="note"):
    """A few words in the match's channel."""

    match_id: str
    text: str
    user_id: int | None = None  # to be pinged
    role_id: int | None = None
    call: Call | None = None
    for_moderators: bool = False


class Notice(Struct, tag="notice"):
    """A DM about the turns that wait for someone."""

    user_id: int
    calls: dict[str, Call]  # by match
    reminder: bool


class Whisper(Struct, tag="whisper"):
    """Any other DM."""

    user_id: int
    match_id: str
    text: str
    call: Call | None = None


ChannelLetter = LobbyPost | Post | Note
DirectLetter = Notice | Whisper
Letter = ChannelLetter | DirectLetter


class Envelope(NamedTuple):
    id: int
    nonce: str  # the same at every try, so that Discord drops a repeat
    created_at: float
    failures: int
    letter: Letter


def lane_of(letter: Letter) -> str:
    return user_lane(letter.user_id) if isinstance(letter, DirectLetter) else letter.match_id


def user_lane(user_id: int) -> str:
    return f"@{user_id}"


async def add(db: Connection, letter: Letter, now: float) -> None:
    """Queue a letter. Its lane is tried at once, since whatever held it up may have passed."""
    sql = "INSERT INTO outbox (lane, nonce, created_at, body) VALUES (?, ?, ?, ?)"
    await db.run(sql, lane_of(letter), secrets.token_hex(12), now, as_json(letter))
    await schedule(db, lane_of(letter), now)


async def schedule(db: Connection, lane: str, due_at: float | None) -> None:
    await db.run("UPDATE outbox SET due_at = ? WHERE lane = ?", due_at, lane)


async def due_lanes(db: Connection, now: float, most: int) -> list[str]:
    sql = "SELECT DISTINCT lane FROM outbox INDEXED BY due_letters WHERE due_at <= ? LIMIT ?"
    return await db.column(sql, now, most)


async def next_due(db: Connection, lane: str, now: float) -> Envelope | None:
    sql = "SELECT id, nonce, created_at, failures, body FROM outbox WHERE lane = ? AND +due_at <= ?"
    for number, nonce, at, failures, body in await db.run(f"{sql} ORDER BY id LIMIT 1", lane, now):
        return Envelope(number, nonce, at, failures, msgspec.json.decode(body, type=Letter))
    return None


async def is_empty(db: Connection, lane: str) -> bool:
    return not await db.run("SELECT 1 FROM outbox WHERE lane = ? LIMIT 1", lane)


async def failed(db: Connection, envelope: Envelope, retry_at: float | None) -> None:
    await db.run("UPDATE outbox SET failures = failures + 1 WHERE id = ?", envelope.id)
    await schedule(db, lane_of(envelope.letter), retry_at)


async def remove(db: Connection, envelope: Envelope) -> None:
    await db.run("DELETE FROM outbox WHERE id = ?", envelope.id)


async def empty(db: Connection, lane: str) -> None:
    await db.run("DELETE FROM outbox WHERE lane = ?", lane)


async def backlog(db: Connection, older_than: float) -> dict[str, int]:
    """How many posts each match has owed since before a time."""
    sql = "SELECT lane, count(*) FROM outbox WHERE created_at < ? AND lane NOT LIKE '@%' GROUP BY 1"
    return dict(await db.run(sql, older_than))
