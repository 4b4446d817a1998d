"""Serving the page: its files, its fonts, its pictures and its socket."""

import asyncio
from pathlib import Path

import fontpkg
from aiohttp import web

from bot.demo.web.covers import cover
from bot.demo.web.tab import Demo, Tab
from rules import GAMES

_PAGE = Path(__file__).parent.parent / "page"
_MOST_REQUEST_BYTES = 2**20
_FONTS = {"body": "Noto Sans", "display": "Marcellus"}
# Stated here, because some systems' own tables give a type that browsers refuse for a script.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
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
            if path.suffix in _MEDIA_TYPES
        }
        self._files["/"] = _PAGE / "index.html"
        app.on_response_prepare.append(_make_safe)
        app.add_routes(
            [
                *(web.get(address, self._file) for address in self._files),
                web.get(f"/fonts/{{font:{'|'.join(_FONTS)}}}.ttf", self._font),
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
        headers = {"Content-Type": _MEDIA_TYPES[path.suffix], "Cache-Control": "no-cache"}
        return web.FileResponse(path, headers=headers)

    async def _font(self, request: web.Request) -> web.FileResponse:
        path = fontpkg.path(_FONTS[request.match_info["font"]])
        return web.FileResponse(path, headers={"Content-Type": "font/ttf"})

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
