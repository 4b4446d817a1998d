"""Routes about the bot itself: who it is, its servers, its commands and its emoji."""

import base64

from aiohttp import web

from bot.demo.standin import commands, gateway, limits, payloads
from bot.demo.standin.chat import drafts
from bot.demo.standin.errors import Error, Refused, require_valid
from bot.demo.standin.records import BOT_ID, Emoji
from bot.demo.standin.rest.bodies import answer, done, number
from bot.demo.standin.world import World


class ApplicationRoutes:
    def __init__(self, world: World) -> None:
        self.syncs = 0
        self._world = world

    def routes(self) -> list[web.RouteDef]:
        own = f"/api/applications/{BOT_ID}"
        return [
            web.get("/api/gateway/bot", self._gateway),
            web.get("/api/oauth2/applications/@me", self._application),
            web.get("/api/users/@me", self._user),
            web.get(r"/api/guilds/{server:\d+}/members/{user:\d+}", self._member),
            web.get(f"{own}/commands", self._commands),
            web.put(f"{own}/commands", self._sync),
            web.get(f"{own}/emojis", self._emoji),
            web.post(f"{own}/emojis", self._add_emoji),
            web.delete(own + r"/emojis/{emoji:\d+}", self._delete_emoji),
        ]

    async def _gateway(self, request: web.Request) -> web.Response:
        return answer({"url": gateway.address(self._world), "shards": 1, "session_start_limit": {}})

    async def _application(self, request: web.Request) -> web.Response:
        return answer(payloads.application(self._world))

    async def _user(self, request: web.Request) -> web.Response:
        return answer(payloads.user(self._world.users[BOT_ID]))

    async def _member(self, request: web.Request) -> web.Response:
        server, user_id = self._world.server(number(request, "server")), number(request, "user")
        if user_id not in server.members:
            raise Refused(Error.UNKNOWN_MEMBER)
        return answer(payloads.member(self._world, server.id, user_id))

    async def _commands(self, request: web.Request) -> web.Response:
        return answer([payloads.command(command) for command in self._world.commands.values()])

    async def _sync(self, request: web.Request) -> web.Response:
        self.syncs += 1
        commands.sync(self._world, await request.json())
        return await self._commands(request)

    async def _emoji(self, request: web.Request) -> web.Response:
        return answer({"items": [payloads.emoji(emoji) for emoji in self._world.emoji.values()]})

    async def _add_emoji(self, request: web.Request) -> web.Response:
        world, body = self._world, await request.json()
        name, data = body["name"], base64.b64decode(body["image"].partition(",")[2])
        image = drafts.examined(world, drafts.Upload(name, data))
        require_valid(limits.emoji_faults(name, image))
        if any(emoji.name == name for emoji in world.emoji.values()):
            raise Refused(Error.INVALID, "repeated emoji name")
        if len(world.emoji) >= limits.MOST_EMOJI:
            raise Refused(Error.TOO_MANY_EMOJI)
        world.upload(emoji := Emoji(image.id, name, image.media_type), data)
        return answer(payloads.emoji(emoji), 201)

    async def _delete_emoji(self, request: web.Request) -> web.Response:
        if (emoji := self._world.emoji.get(number(request, "emoji"))) is None:
            raise Refused(Error.UNKNOWN_EMOJI)
        self._world.remove(emoji)
        return done()
