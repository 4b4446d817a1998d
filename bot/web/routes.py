"""What a page can ask. A player's is at /table/MATCH, and a visitor's at /watch/KEY/MATCH."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Annotated

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Meta, Struct

from bot.actions import play
from bot.actions.play import Outcome
from bot.actions.web import publishing, sessions, viewing
from bot.actions.web.viewing import TableView
from bot.leagues.publishing import ranking_for
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.refusals import NoSuchMatch, Refusal
from bot.pages import html, league, pictures, saved, sheets, table
from bot.throttle import REQUESTS, Throttle
from bot.web.door import SIGNED_OUT, Closed, Door, Guest
from bot.web.guards import body, page
from bot.web.streams import Streams
from rules.notation import CONFIRM

logger = logging.getLogger(__name__)

LOOKS_A_MINUTE = 600  # for a member, or for all who have one link. A replay's slider uses them

_PUBLISHINGS_A_MINUTE = 3  # since each is posted
_PLAYER, _VISITOR = "/table/{match}", "/watch/{key}/{match}"

Short = Annotated[str, Meta(max_length=400)]


class SignIn(Struct):
    token: Short


class Ask(Struct):
    """The body of any request about a match."""

    shown: dict[str, bytes] = {}  # the checksums of the page's pictures, by their names
    page: int | None = None  # of a sheet, or the place in a replay
    stamp: int = 0
    move: Short = ""
    final: bool = False
    route: Short = ""


Answer = Callable[[Guest, Ask], Awaitable[web.Response]]


class TableRoutes:
    def __init__(self, manager: Manager, door: Door, presses: Throttle) -> None:
        self._manager, self._door, self._presses = manager, door, presses
        self._looks = Throttle(LOOKS_A_MINUTE, manager.clock)
        self._publishings = Throttle(_PUBLISHINGS_A_MINUTE, manager.clock)
        self._streams = Streams(manager, door)

    def routes(self) -> list[web.RouteDef]:
        looks: dict[str, Answer] = {
            "view": self._view,
            "log": self._log,
            "scores": self._scores,
            "rules": self._rules,
            "views": self._views,
        }
        presses: dict[str, Answer] = {
            "act": self._act,
            "share": self._share,
            "publish": self._publish,
            "withdraw": self._withdraw,
            "save": self._save,
            "sign-out": self._sign_out,
        }
        return [
            web.post("/sign-in", self._sign_in),
            web.get("/watch/{key}", self._league),
            *(web.get(base, _shell) for base in (_PLAYER, _VISITOR)),
            *(web.get(f"{base}/changes", self._streams.changes) for base in (_PLAYER, _VISITOR)),
            *(
                web.post(f"{base}/{name}", self._handler(answer, self._looks))
                for name, answer in looks.items()
                for base in (_PLAYER, _VISITOR)
            ),
            *(
                web.post(f"{_PLAYER}/{name}", self._handler(answer, self._presses))
                for name, answer in presses.items()
            ),
        ]

    def _handler(self, answer: Answer, throttle: Throttle) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            ask = await body(request, Ask)  # first, so that a slow one cannot outlast its session
            guest = await self._door.admit(request)
            throttle.count(guest.name)
            async with REQUESTS.turn(guest.name):
                # A move that was begun is finished, though the page may have closed.
                return await asyncio.shield(answer(guest, ask))

        return handle

    async def _sign_in(self, request: web.Request) -> web.Response:
        return await self._door.sign_in(request, (await body(request, SignIn)).token)

    async def _league(self, request: web.Request) -> web.Response:
        visitor = await self._door.visitor(request)
        if visitor.match_id:
            raise web.HTTPFound(f"/watch/{visitor.key}/{visitor.match_id}")
        self._looks.count(visitor.key)
        async with REQUESTS.turn(visitor.key):
            ranking = await ranking_for(self._manager, visitor)
            return page(await asyncio.to_thread(league.live, ranking, visitor.key))

    async def _view(self, guest: Guest, ask: Ask) -> web.Response:
        if ask.page is None:
            return await _table(await self._present(guest), ask.shown)
        view = await viewing.earlier(self._manager, guest.viewer, guest.match.id, ask.page)
        return await _table(view, ask.shown)

    async def _act(self, guest: Guest, ask: Ask) -> web.Response:
        try:
            outcome = await self._take(guest.member, guest.match.id, ask)
        except NoSuchMatch:
            raise
        except Refusal as refusal:
            view = replace(await self._present(guest), notice=refusal.words)
        else:
            view = await viewing.after(self._manager, guest.member, outcome)
        return await _table(view, ask.shown)

    async def _take(self, member: Member, match_id: str, ask: Ask) -> Outcome:
        """With neither a move nor a route, it is Undo."""
        at = self._manager, member, match_id, ask.stamp
        if ask.move == CONFIRM:
            return await play.confirm(*at)
        if ask.move:
            return await play.press(*at, ask.move, ask.final)
        return await (play.take_route(*at, ask.route) if ask.route else play.undo(*at))

    async def _log(self, guest: Guest, ask: Ask) -> web.Response:
        found = await viewing.log_page(self._manager, guest.viewer, guest.match.id, _number(ask))
        return page(sheets.log(*found, guest.seat))

    async def _scores(self, guest: Guest, ask: Ask) -> web.Response:
        return page(
            sheets.points(await viewing.scores(self._manager, guest.viewer, guest.match.id))
        )

    async def _rules(self, guest: Guest, ask: Ask) -> web.Response:
        return page(await sheets.rules(await self._present(guest), _number(ask)))

    async def _views(self, guest: Guest, ask: Ask) -> web.Response:
        return page(await sheets.views(await self._present(guest), _number(ask)))

    async def _share(self, guest: Guest, ask: Ask) -> web.Response:
        link = await publishing.link(self._manager, guest.member, guest.match.id)
        return page(sheets.share(guest.match, link))

    async def _publish(self, guest: Guest, ask: Ask) -> web.Response:
        self._publishings.count(guest.name)
        await publishing.publish(self._manager, guest.member, guest.match.id)
        return await self._share(guest, ask)

    async def _withdraw(self, guest: Guest, ask: Ask) -> web.Response:
        await publishing.withdraw(self._manager, guest.member, guest.match.id)
        return await self._share(guest, ask)

    async def _save(self, guest: Guest, ask: Ask) -> web.Response:
        name, data = await saved.match(self._manager, guest.member, guest.match.id)
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return web.Response(body=data, content_type="text/html", headers=headers)

    async def _sign_out(self, guest: Guest, ask: Ask) -> web.Response:
        await sessions.sign_out_everywhere(self._manager, guest.member)
        raise Closed(SIGNED_OUT)

    async def _present(self, guest: Guest) -> TableView:
        return await viewing.present(self._manager, guest.viewer, guest.match.id)


async def _shell(request: web.Request) -> web.Response:
    return page(html.render("shell.html"))


async def _table(view: TableView, shown: Mapping[str, bytes]) -> web.Response:
    """If drawing fails or is swamped, words stand in."""
    drawn = []
    if not pictures.PAGES.crowded:
        try:
            drawn = await pictures.drawn(view.position, table.wanted(view), shown)
        except Exception:
            logger.exception("A picture could not be drawn")
    return page(table.table(view, drawn))


def _number(ask: Ask) -> int:
    return -1 if ask.page is None else ask.page
