"""Serving the page: its files, its fonts, its pictures and its socket."""

import asyncio
from pathlib import Path

import fontpkg
from aiohttp import web

from bot.demo.web.covers import cover
from bot.demo.web.tab import Demo, Tab
from bot.pages.html import STATIC
from bot.web.files import MEDIA_TYPES
from rules import GAMES

_PAGE = Path(__file__).parent.parent / "page"
_MOST_REQUEST_BYTES = 2**20
_FONTS = {"body": "Noto Sans", "display": "Marcellus"}
_SAFETY = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class PageRoutes:
    def __init__(self, app: web.Application) -> None:
        self._demo: Demo | None = None
        self._sockets: set[web.WebSocketResponse] = set()
        self._drawing = asyncio.Lock()  # one cover at a time leaves room for the bot
        self._files = {
            f"/{path.relative_to(_PAGE).as_posix()}": path
            for path in _PAGE.rglob("*")
            if path.suffix in MEDIA_TYPES
        }
        self._files |= {"/": _PAGE / "index.html", "/mark.svg": STATIC / "mark.svg"}
        self._files |= {f"/fonts/{use}.ttf": Path(fontpkg.path(_FONTS[use])) for use in _FONTS}
        app.on_response_prepare.append(_make_safe)
        app.add_routes(
            [
                *(web.get(address, self._file) for address in self._files),
                web.get("/covers/{game}.jpg", self._cover),
                web.get("/socket", self._socket),
            ]
        )

    def open(self, demo: Demo) -> None:
        """Until the bot is ready a tab is turned away, and tries again."""
        self._demo = demo

    async def close(self) -> None:
        self._demo = None
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def _file(self, request: web.Request) -> web.FileResponse:
        path = self._files[request.path]
        headers = {"Content-Type": MEDIA_TYPES[path.suffix], "Cache-Control": "no-cache"}
        return web.FileResponse(path, headers=headers)

    async def _cover(self, request: web.Request) -> web.Response:
        if (key := request.match_info["game"]) not in GAMES:
            raise web.HTTPNotFound
        async with self._drawing:
            return web.Response(body=await asyncio.to_thread(cover, key), content_type="image/jpeg")

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        if (demo := self._demo) is None:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(timeout=1, max_msg_size=_MOST_REQUEST_BYTES, compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Tab(demo, socket).serve()
        finally:
            self._sockets.discard(socket)
        return socket


async def _make_safe(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_SAFETY)
