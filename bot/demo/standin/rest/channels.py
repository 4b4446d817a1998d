"""Routes about channels and their messages."""

import time

from aiohttp import web
from cachetools import LRUCache

from bot.demo.standin import payloads, permissions
from bot.demo.standin.chat import channels, messages
from bot.demo.standin.errors import Error, Refused
from bot.demo.standin.records import BOT_ID, Channel, Message
from bot.demo.standin.rest import bodies
from bot.demo.standin.rest.bodies import answer, done, named_channel, number
from bot.demo.standin.world import World


class ChannelRoutes:
    def __init__(self, world: World) -> None:
        self.nonce_seconds = 180.0  # Discord says only "the past few minutes"
        self.repeats_dropped = 0
        self._world = world
        self._nonces: LRUCache[str, tuple[float, Message]] = LRUCache(10_000)

    def routes(self) -> list[web.RouteDef]:
        channel = r"/api/channels/{channel:\d+}"
        message = channel + r"/messages/{message:\d+}"
        return [
            web.post("/api/users/@me/channels", self._open_dm),
            web.get(channel, self._get),
            web.patch(channel, self._edit),
            web.delete(channel, self._delete),
            web.post(f"{channel}/messages", self._send),
            web.get(message, self._get_message),
            web.patch(message, self._edit_message),
            web.delete(message, self._delete_message),
        ]

    async def _open_dm(self, request: web.Request) -> web.Response:
        user_id = int((await request.json())["recipient_id"])
        if self._world.quarantined:
            raise Refused(Error.QUARANTINED)
        return answer(payloads.channel(self._world, channels.dm_with(self._world, user_id)))

    async def _get(self, request: web.Request) -> web.Response:
        return answer(payloads.channel(self._world, self._channel(request)))

    async def _edit(self, request: web.Request) -> web.Response:
        body = await request.json()
        channels.edit(self._world, BOT_ID, self._channel(request), body)
        return await self._get(request)

    async def _delete(self, request: web.Request) -> web.Response:
        last_look = await self._get(request)
        channels.delete(self._world, BOT_ID, self._channel(request))
        return last_look

    async def _send(self, request: web.Request) -> web.Response:
        draft = await bodies.draft(request)
        nonce = str(draft.body.get("nonce"))
        if draft.body.get("enforce_nonce") and nonce in self._nonces:
            sent_at, first = self._nonces[nonce]
            if time.monotonic() - sent_at < self.nonce_seconds:
                self.repeats_dropped += 1
                return answer(
                    payloads.message(self._world, self._world.messages.get(first.id, first))
                )
        message = messages.send(self._world, BOT_ID, self._channel(request), draft)
        self._nonces[nonce] = time.monotonic(), message
        return answer(payloads.message(self._world, message))

    async def _get_message(self, request: web.Request) -> web.Response:
        permissions.require(self._world, BOT_ID, self._channel(request), "read_message_history")
        return answer(payloads.message(self._world, self._message(request)))

    async def _edit_message(self, request: web.Request) -> web.Response:
        draft = await bodies.draft(request)
        edited = messages.edit(self._world, self._channel(request), self._message(request), draft)
        return answer(payloads.message(self._world, edited))

    async def _delete_message(self, request: web.Request) -> web.Response:
        messages.delete(self._world, BOT_ID, self._channel(request), self._message(request))
        return done()

    def _channel(self, request: web.Request) -> Channel:
        return named_channel(self._world, request)

    def _message(self, request: web.Request) -> Message:
        return messages.find(self._world, self._channel(request), number(request, "message"))
