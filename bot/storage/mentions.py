"""Mentions of a member that someone has typed into a name, a note or a reason."""

from bot.model.seats import Forgotten
from bot.storage.database import Connection

_ANY = "instr(body, '<@')"  # as the indexes have it
_ERASED = "replace(replace({0}, '<@' || ?1 || '>', ?2), '<@!' || ?1 || '>', ?2)"


async def matches_with(db: Connection, user_id: int) -> list[str]:
    sql = f"SELECT id FROM matches INDEXED BY mentioning_matches WHERE {_ANY} AND instr(body, ?)"
    return await db.column(sql, f"{user_id}>")


async def erase_in_match(db: Connection, match_id: str, user_id: int) -> None:
    """The caller holds the match's lock."""
    sql = f"UPDATE matches SET body = {_ERASED.format('body')} WHERE id = ?3"
    await db.run(sql, user_id, Forgotten.name, match_id)


async def erase_elsewhere(db: Connection, user_id: int) -> None:
    for table in ("leagues", "acts", "profiles"):
        sql = f"UPDATE {table} INDEXED BY mentioning_{table} SET body = {_ERASED.format('body')}"
        await db.run(f"{sql} WHERE {_ANY}", user_id, Forgotten.name)
    sql = f"UPDATE unfinished SET options = {_ERASED.format('options')} WHERE instr(options, '<@')"
    await db.run(sql, user_id, Forgotten.name)
