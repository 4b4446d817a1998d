"""Routes that serve what the bot has uploaded."""

from urllib.parse import quote

from aiohttp import web

from bot.demo.standin.records import Attachment, Emoji
from bot.demo.standin.rest.bodies import number
from bot.demo.standin.world import World


class FileRoutes:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get(r"/attachments/{id:\d{1,20}}/{name}", self._attachment),
            web.get(r"/emojis/{id:\d{1,20}}.{suffix}", self._emoji),
        ]

    async def _attachment(self, request: web.Request) -> web.FileResponse:
        return self._file(self._world.attachments.get(number(request, "id")))

    async def _emoji(self, request: web.Request) -> web.FileResponse:
        return self._file(self._world.emoji.get(number(request, "id")))

    def _file(self, record: Attachment | Emoji | None) -> web.FileResponse:
        if record is None or (path := self._world.file(record.id)) is None:
            raise web.HTTPNotFound
        headers = {"Content-Type": record.media_type, "Cache-Control": "max-age=86400, immutable"}
        if not record.media_type.startswith("image/"):
            headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(record.name)}"
        return web.FileResponse(path, headers=headers)
