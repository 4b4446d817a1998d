"""Routes about threads: opening them, finding them, and their members.

There is none that lists a thread's members, since that needs a privileged intent.
"""

from datetime import UTC, datetime

from aiohttp import web

from bot.demo.standin import payloads, permissions
from bot.demo.standin.chat import channels, messages
from bot.demo.standin.errors import Error, Refused
from bot.demo.standin.records import BOT_ID, Channel, ChannelType, Json
from bot.demo.standin.rest import bodies
from bot.demo.standin.rest.bodies import answer, done, named_channel, named_user, number
from bot.demo.standin.world import World


class ThreadRoutes:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> list[web.RouteDef]:
        channel = r"/api/channels/{channel:\d+}"
        member = channel + r"/thread-members/{user:\d+|@me}"
        return [
            web.post(f"{channel}/threads", self._open),
            web.post(channel + r"/messages/{message:\d+}/threads", self._open),
            web.get(r"/api/guilds/{server:\d+}/threads/active", self._active),
            web.get(channel + "/threads/archived/{kind:public|private}", self._archived),
            web.get(f"{channel}/users/@me/threads/archived/private", self._joined_archived),
            web.get(member, self._member),
            web.put(member, self._change_member),
            web.delete(member, self._change_member),
        ]

    async def _open(self, request: web.Request) -> web.Response:
        draft = await bodies.draft(request)
        world, parent = self._world, named_channel(self._world, request)
        if parent.type is ChannelType.FORUM:
            post = channels.open_post(world, BOT_ID, parent, draft)
            first = payloads.message(world, world.messages[post.id])
            return answer(payloads.channel(world, post) | {"message": first}, 201)
        start = None
        if "message" in request.match_info:
            start = messages.find(world, parent, number(request, "message"))
        thread = channels.open_thread(world, BOT_ID, parent, draft.body, start)
        return answer(payloads.channel(world, thread), 201)

    async def _active(self, request: web.Request) -> web.Response:
        server = self._world.server(number(request, "server"))
        return answer(self._listing(permissions.active_threads(self._world, BOT_ID, server.id)))

    async def _archived(self, request: web.Request) -> web.Response:
        private = request.match_info["kind"] == "private"
        found = self._archive(request, private)
        if private:
            permissions.require(
                self._world, BOT_ID, named_channel(self._world, request), "manage_threads"
            )
        if before := request.query.get("before"):
            moment = datetime.fromisoformat(before)
            found = [each for each in found if datetime.fromtimestamp(each.active_at, UTC) < moment]
        return self._page(request, sorted(found, key=lambda each: -each.active_at))

    async def _joined_archived(self, request: web.Request) -> web.Response:
        before = int(request.query.get("before", 2**64))
        found = self._archive(request, private=True)
        joined = [each for each in found if BOT_ID in each.members and each.id < before]
        return self._page(request, sorted(joined, key=lambda each: -each.id))

    async def _member(self, request: web.Request) -> web.Response:
        thread, user_id = named_channel(self._world, request), named_user(request)
        if user_id not in thread.members:
            raise Refused(Error.UNKNOWN_MEMBER)
        return answer(payloads.thread_member(thread, user_id))

    async def _change_member(self, request: web.Request) -> web.Response:
        change = channels.add_member if request.method == "PUT" else channels.remove_member
        change(self._world, BOT_ID, named_channel(self._world, request), named_user(request))
        return done()

    def _archive(self, request: web.Request, private: bool) -> list[Channel]:
        parent = named_channel(self._world, request)
        permissions.require(self._world, BOT_ID, parent, "read_message_history")
        return [
            thread
            for thread in self._world.threads_of(parent)
            if thread.archived and private == (thread.type is ChannelType.PRIVATE_THREAD)
        ]

    def _page(self, request: web.Request, threads: list[Channel]) -> web.Response:
        limit = min(int(request.query.get("limit", 50)), 100)
        return answer(self._listing(threads[:limit]) | {"has_more": len(threads) > limit})

    def _listing(self, threads: list[Channel]) -> Json:
        listed = [payloads.channel(self._world, thread) for thread in threads]
        return {"threads": listed, "members": [t["member"] for t in listed if "member" in t]}
