"""Reading a request and writing its answer."""

import json
from typing import Any

from aiohttp import BodyPartReader, web

from bot.demo.standin import limits, permissions
from bot.demo.standin.chat.drafts import Draft, Upload
from bot.demo.standin.errors import Error, Refused
from bot.demo.standin.records import BOT_ID, Channel
from bot.demo.standin.world import World


def answer(data: Any, status: int = 200) -> web.Response:
    # discord.py wants this exact content type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def done() -> web.Response:
    return web.Response(status=204)


def number(request: web.Request, name: str) -> int:
    return int(request.match_info[name])


def named_channel(world: World, request: web.Request) -> Channel:
    channel = world.channel(number(request, "channel"))
    permissions.require(world, BOT_ID, channel)
    return channel


async def draft(request: web.Request) -> Draft:
    if request.content_type == "application/json":
        return Draft(await request.json())
    body, uploads = {}, []
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        data = bytes(await part.read())
        if part.filename:
            uploads.append(Upload(part.filename, data))
        else:
            body = json.loads(data)
        if sum(len(upload.data) for upload in uploads) > limits.MOST_REQUEST_BYTES:
            raise Refused(Error.TOO_LARGE)
    return Draft(body, tuple(uploads))
