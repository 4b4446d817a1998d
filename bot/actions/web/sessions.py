"""Signing in to the web table: a link that works once, and the session that it gives."""

import secrets

from cachetools import LRUCache

from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.seats import Person
from bot.storage import sessions
from bot.storage.sessions import Kind
from bot.times.clock import DAY, HOUR

LINK_LASTS = DAY
SESSION_LASTS = 30 * DAY
MOST_SESSIONS = 10  # for each member. Another ends the oldest

# By user. A token is given out again for an hour unless it is used, to spare each panel a write.
_latest: LRUCache[int, str] = LRUCache(2000)


async def link(manager: Manager, member: Member, match_id: str) -> str:
    """Whoever has it can play as the member, so it is for their eyes only."""
    expires_at, token = manager.clock.now() + LINK_LASTS, _latest.get(member.id, "")
    if await sessions.user_of(manager.reader, Kind.LINK, token, expires_at - HOUR) != member.id:
        token = _latest[member.id] = secrets.token_urlsafe()
        async with manager.database.transaction() as db:
            await sessions.add(db, Kind.LINK, token, member.id, expires_at)
    return f"{manager.web_url}/table/{match_id}#{token}"


async def sign_in(manager: Manager, link_token: str, replacing: str) -> str | None:
    """A new session's token, in place of the one that the browser had. None for a stale link."""
    now, token = manager.clock.now(), secrets.token_urlsafe()
    # Read first, so that a stranger's guesses never queue for the writer.
    if await sessions.user_of(manager.reader, Kind.LINK, link_token, now) is None:
        return None
    async with manager.database.transaction() as db:
        if (user_id := await sessions.remove(db, Kind.LINK, link_token, now)) is None:
            return None
        former_id = await sessions.remove(db, Kind.SESSION, replacing, now)
        await sessions.keep_latest(db, Kind.SESSION, user_id, MOST_SESSIONS - 1)
        await sessions.add(db, Kind.SESSION, token, user_id, now + SESSION_LASTS)
    for each in {user_id, former_id or user_id}:
        manager.changes.tell(each)
    return token


async def member_of(manager: Manager, token: str) -> Member | None:
    """They are on no server, as in a DM, and so have only the rights of their seats."""
    user_id = await sessions.user_of(manager.reader, Kind.SESSION, token, manager.clock.now())
    return None if user_id is None else Member(Person(user_id, ""), None, 0)


async def sign_out_everywhere(manager: Manager, member: Member) -> None:
    """Their unused links stop working too."""
    async with manager.database.transaction() as db:
        await sessions.forget(db, member.id)
    manager.changes.tell(member.id)
