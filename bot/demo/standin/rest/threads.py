"""Routes that open threads and find them."""

from datetime import UTC, datetime

from aiohttp import web

from bot.demo.standin import payloads, permissions
from bot.demo.standin.chat import channels
from bot.demo.standin.records import BOT_ID, Channel, ChannelType, Json
from bot.demo.standin.rest import bodies
from bot.demo.standin.rest.bodies import answer, named_channel, number
from bot.demo.standin.world import World


class ThreadRoutes:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> list[web.RouteDef]:
        channel = r"/api/channels/{channel:\d+}"
        return [
            web.post(f"{channel}/threads", self._open),
            web.get(r"/api/guilds/{server:\d+}/threads/active", self._active),
            web.get(f"{channel}/threads/archived/public", self._archived),
        ]

    async def _open(self, request: web.Request) -> web.Response:
        draft = await bodies.draft(request)
        world, parent = self._world, named_channel(self._world, request)
        if parent.type is ChannelType.FORUM:
            post = channels.open_post(world, BOT_ID, parent, draft)
            first = payloads.message(world, world.messages[post.id])
            return answer(payloads.channel(world, post) | {"message": first}, 201)
        thread = channels.open_thread(world, BOT_ID, parent, draft.body)
        return answer(payloads.channel(world, thread), 201)

    async def _active(self, request: web.Request) -> web.Response:
        server = self._world.server(number(request, "server"))
        return answer(self._listing(permissions.active_threads(self._world, BOT_ID, server.id)))

    async def _archived(self, request: web.Request) -> web.Response:
        parent = named_channel(self._world, request)
        permissions.require(self._world, BOT_ID, parent, "read_message_history")
        found = [
            thread
            for thread in self._world.threads_of(parent)
            if thread.archived and thread.type is not ChannelType.PRIVATE_THREAD
        ]
        if before := request.query.get("before"):
            moment = datetime.fromisoformat(before)
            found = [each for each in found if datetime.fromtimestamp(each.active_at, UTC) < moment]
        found.sort(key=lambda each: -each.active_at)
        limit = min(int(request.query.get("limit", 50)), 100)
        return answer(self._listing(found[:limit]) | {"has_more": len(found) > limit})

    def _listing(self, threads: list[Channel]) -> Json:
        listed = [payloads.channel(self._world, thread) for thread in threads]
        return {"threads": listed, "members": [t["member"] for t in listed if "member" in t]}
