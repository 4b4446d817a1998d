"""Who has asked to hear when a table of some game opens."""

from bot.storage.database import Connection


async def of_user(db: Connection, user_id: int) -> list[tuple[int, str]]:
    """Each a server and a game."""
    return await db.run("SELECT server_id, game FROM subscriptions WHERE user_id = ?", user_id)


async def switch(db: Connection, server_id: int, game: str, user_id: int, on: bool) -> None:
    if on:
        sql = "INSERT OR IGNORE INTO subscriptions (server_id, game, user_id) VALUES (?, ?, ?)"
    else:
        sql = "DELETE FROM subscriptions WHERE server_id = ? AND game = ? AND user_id = ?"
    await db.run(sql, server_id, game, user_id)


async def next_to_tell(
    db: Connection, server_id: int, game: str, now: float, rest: float, most: int
) -> list[int]:
    """Those who have gone longest without being told, marked as told now."""
    sql = (
        "UPDATE subscriptions SET told_at = ?3 WHERE server_id = ?1 AND game = ?2 AND user_id IN "
        "(SELECT user_id FROM subscriptions WHERE server_id = ?1 AND game = ?2 "
        "AND (told_at IS NULL OR told_at <= ?3 - ?4) ORDER BY told_at LIMIT ?5) RETURNING user_id"
    )
    return await db.column(sql, server_id, game, now, rest, most)


async def forget(db: Connection, user_id: int) -> None:
    await db.run("DELETE FROM subscriptions WHERE user_id = ?", user_id)
