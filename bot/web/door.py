"""Who is asking, and whether they may still see the match. Every request comes in this way."""

import asyncio
from dataclasses import dataclass

from aiohttp import web
from cachetools import TTLCache

from bot.actions.web import publishing, sessions, viewing
from bot.jobs.sender import MemberStatus, Sender
from bot.matches.changes import Topic
from bot.matches.manager import Manager
from bot.matches.views import MatchView
from bot.model.actors import Member, Viewer, Visitor
from bot.model.match import Match
from bot.model.refusals import NoSuchMatch, Refusal
from bot.times.clock import MINUTE
from rules.contract import Seat
from rules.language import speak
from rules.text import sentences, tr

RECHECK = 5 * MINUTE  # Discord does not say when someone leaves a server, so it is asked

_TIMEOUT = 1.5  # seconds for its answer, so that its bad day does not close the table
SIGNED_OUT = sentences(
    tr("You are not signed in here. A link works once, and for one day."),
    tr("For a new one, press **Play** in Discord, and then **Open the table**."),
)


class Closed(Refusal):
    """The page must show nothing more of the match."""


@dataclass(frozen=True)
class Guest:
    viewer: Viewer
    match_view: MatchView

    @property
    def match(self) -> Match:
        return self.match_view.match

    @property
    def name(self) -> Topic:
        """What their requests are counted under. Visitors with one link count as one."""
        return self.viewer.id if isinstance(self.viewer, Member) else self.viewer.key

    @property
    def seat(self) -> Seat | None:
        return self.match.seat_of(self.viewer.id) if isinstance(self.viewer, Member) else None

    @property
    def member(self) -> Member:
        assert isinstance(self.viewer, Member), "only a player's routes ask"
        return self.viewer


class Door:
    def __init__(self, manager: Manager, sender: Sender) -> None:
        self._manager, self._sender = manager, sender
        self._secure = manager.web_url.startswith("https:")
        self._cookie = "__Host-longtable" if self._secure else "longtable"
        # By server and user.
        self._asked: TTLCache[tuple[int | None, int], asyncio.Task[MemberStatus]] = TTLCache(
            2000, RECHECK, manager.clock.now
        )

    async def sign_in(self, request: web.Request, link_token: str) -> web.Response:
        """A stale link leaves the browser as it was, which may well be signed in."""
        response = web.Response(status=204)
        if token := await sessions.sign_in(self._manager, link_token, self._token(request)):
            response.set_cookie(
                self._cookie,
                token,
                max_age=int(sessions.SESSION_LASTS),
                secure=self._secure,
                httponly=True,
                samesite="Strict",
            )
        return response

    async def admit(self, request: web.Request) -> Guest:
        """From here on, the request is answered in a member's own language."""
        viewer: Viewer
        if "key" in request.match_info:
            viewer = await self.visitor(request)
        elif member := await sessions.member_of(self._manager, self._token(request)):
            viewer = member
        else:
            raise Closed(SIGNED_OUT)
        try:
            match_view = await viewing.admit(self._manager, viewer, request.match_info["match"])
        except NoSuchMatch:
            raise Closed(
                tr("This table is not open to you. /home in Discord has your matches and results.")
            ) from None
        if isinstance(viewer, Member):
            speak(match_view.profile(viewer.id).reads)
            if await self._has_left(match_view.match, viewer.id):
                raise Closed(tr("You have left the Discord server where this match is played."))
        return Guest(viewer, match_view)

    async def visitor(self, request: web.Request) -> Visitor:
        if visitor := await publishing.visitor_with(self._manager, request.match_info["key"]):
            return visitor
        raise Closed(tr("This link has been withdrawn, or a part of it is missing."))

    def _token(self, request: web.Request) -> str:
        return request.cookies.get(self._cookie, "")

    async def _has_left(self, match: Match, user_id: int) -> bool:
        key = match.server_id, user_id
        reported = any(player.departed for player in match.players if player.user_id == user_id)
        asking = self._asked.get(key)
        if asking is None or (asking.done() and (reported or _departed(asking))):
            asking = asyncio.create_task(self._sender.member_status(match, user_id))
            self._asked[key] = asking
        if not asking.done():
            await asyncio.wait([asking], timeout=_TIMEOUT)
        if not asking.done() or asking.result() is MemberStatus.UNKNOWN:
            return reported
        return _departed(asking)


def _departed(asked: asyncio.Task[MemberStatus]) -> bool:
    return asked.result() is MemberStatus.DEPARTED
