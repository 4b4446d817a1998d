"""What is the same for everyone: scripts, styles, the font and the games' icons."""

from functools import partial
from io import BytesIO

from aiohttp import web
from PIL import Image, ImageOps

from bot.pages.html import FONT, STATIC
from bot.studio import BACKGROUND, Album, File
from render import every_icon
from render.kit.emoji import Icon

# Stated here, because some systems' own tables give a type that browsers refuse for a script.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FILES = {path.name: path for path in STATIC.iterdir()} | {"display.ttf": FONT}
_ICONS = Album(megabytes=1)
_ICON_SIZE = 64


async def static(request: web.Request) -> web.FileResponse:
    if (path := _FILES.get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    headers = {"Content-Type": MEDIA_TYPES[path.suffix], "Cache-Control": "no-cache"}
    return web.FileResponse(path, headers=headers)


async def icon(request: web.Request) -> web.Response:
    found = next((each for each in every_icon() if each.name == request.match_info["name"]), None)
    if found is None:
        raise web.HTTPNotFound
    _, data = await _ICONS.get(found.name, partial(BACKGROUND.run, partial(_small, found)))
    headers = {"Cache-Control": "max-age=86400"}
    return web.Response(body=data, content_type="image/webp", headers=headers)


def _small(icon: Icon) -> File:
    image = ImageOps.contain(Image.open(BytesIO(icon.png())), (_ICON_SIZE, _ICON_SIZE))
    image.save(file := BytesIO(), "WEBP", quality=85)
    return "webp", file.getvalue()
