"""The hall's posts that ask for a substitute."""

from typing import NamedTuple

from bot.storage.database import Connection


class SeatPost(NamedTuple):
    match_id: str
    seat: int
    channel_id: int
    message_id: int


async def add(db: Connection, post: SeatPost) -> None:
    await db.run("REPLACE INTO seat_posts VALUES (?, ?, ?, ?)", *post)


async def load_all(db: Connection) -> list[SeatPost]:
    return [SeatPost(*row) for row in await db.run("SELECT * FROM seat_posts")]


async def remove(db: Connection, post: SeatPost) -> None:
    sql = "DELETE FROM seat_posts WHERE match_id = ? AND message_id = ?"
    await db.run(sql, post.match_id, post.message_id)
