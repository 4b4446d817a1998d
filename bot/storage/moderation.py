"""The moderators' record, and bars."""

from hashlib import sha256

import msgspec

from bot.model.moderation import Act, Bar
from bot.model.placeholders import SOMEONE, person
from bot.model.seats import Person
from bot.storage.database import Connection, as_json


async def add(db: Connection, server_id: int, act: Act) -> int:
    sql = "INSERT INTO acts (server_id, body) VALUES (?, ?) RETURNING id"
    [act_id] = await db.column(sql, server_id, as_json(act))
    for named in act.people:
        await db.run("INSERT INTO act_people VALUES (?, ?)", act_id, named.id)
    return int(act_id)


async def save(db: Connection, act_id: int, act: Act) -> None:
    await db.run("UPDATE acts SET body = ? WHERE id = ?", as_json(act), act_id)


async def load(db: Connection, server_id: int, act_id: int) -> Act | None:
    sql = "SELECT id, body FROM acts WHERE id = ? AND server_id = ?"
    return _acts(await db.run(sql, act_id, server_id)).get(act_id)


async def latest(db: Connection, server_id: int, most: int, skip: int) -> dict[int, Act]:
    sql = "SELECT id, body FROM acts WHERE server_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return _acts(await db.run(sql, server_id, most, skip))


async def naming(db: Connection, user_id: int) -> dict[int, Act]:
    sql = "SELECT id, body FROM act_people JOIN acts ON id = act_id WHERE user_id = ?"
    return _acts(await db.run(sql, user_id))


async def bar(db: Connection, server_id: int, who: Person, until: float) -> None:
    sql = "REPLACE INTO bars VALUES (?, ?, ?, ?, ?)"
    await db.run(sql, server_id, _mark(server_id, who.id), until, who.id, who.name)


async def barred_until(db: Connection, server_id: int, user_id: int, now: float) -> float | None:
    sql = "SELECT until FROM bars WHERE server_id = ? AND mark = ? AND until > ?"
    return next(iter(await db.column(sql, server_id, _mark(server_id, user_id), now)), None)


async def bars(db: Connection, server_id: int, now: float) -> list[Bar]:
    """The soonest to end first."""
    sql = "SELECT mark, until, user_id, name FROM bars WHERE server_id = ? AND +until > ?"
    return [Bar(*row) for row in await db.run(f"{sql} ORDER BY +until", server_id, now)]


async def bars_of(db: Connection, user_id: int) -> dict[int, float]:
    """When each ends, by server."""
    return dict(await db.run("SELECT server_id, until FROM bars WHERE user_id = ?", user_id))


async def lift(db: Connection, server_id: int, mark: str) -> None:
    await db.run("DELETE FROM bars WHERE server_id = ? AND mark = ?", server_id, mark)


async def prune(db: Connection, now: float) -> None:
    await db.run("DELETE FROM bars WHERE until <= ?", now)


async def forget(db: Connection, user_id: int) -> None:
    """A reason is free text, which may name them, so it goes too."""
    for act_id, act in (await naming(db, user_id)).items():
        act.people, act.reason = [each for each in act.people if each.id != user_id], ""
        act.moderator_id = None if act.moderator_id == user_id else act.moderator_id
        body = as_json(act).replace(person(user_id), SOMEONE)
        await db.run("UPDATE acts SET body = ? WHERE id = ?", body, act_id)
    await db.run("DELETE FROM act_people WHERE user_id = ?", user_id)
    await db.run("UPDATE bars SET user_id = NULL, name = NULL WHERE user_id = ?", user_id)


async def delete_on_server(db: Connection, server_id: int) -> None:
    await db.run("DELETE FROM acts WHERE server_id = ?", server_id)
    await db.run("DELETE FROM bars WHERE server_id = ?", server_id)


def _mark(server_id: int, user_id: int) -> str:
    return sha256(f"{server_id} {user_id}".encode()).hexdigest()[:32]


def _acts(rows: list[tuple[int, str]]) -> dict[int, Act]:
    return {act_id: msgspec.json.decode(body, type=Act) for act_id, body in rows}
