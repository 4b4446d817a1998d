"""The stand-in as a whole: its parts, and who may reach it."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.demo.standin import limits
from bot.demo.standin.address import HOST
from bot.demo.standin.errors import Error, Refused
from bot.demo.standin.gateway import Gateway
from bot.demo.standin.interactions import Interactions
from bot.demo.standin.rate_limits import RateLimits, TooFast
from bot.demo.standin.records import BOT_ID
from bot.demo.standin.rest.application import ApplicationRoutes
from bot.demo.standin.rest.bodies import answer
from bot.demo.standin.rest.channels import ChannelRoutes
from bot.demo.standin.rest.files import FileRoutes
from bot.demo.standin.rest.replies import ReplyRoutes
from bot.demo.standin.rest.threads import ThreadRoutes
from bot.demo.standin.world import World

_BY_INTERACTION_TOKEN = ("/api/interactions/", "/api/webhooks/")


class StandIn:
    def __init__(self, world: World, token: str, listener: socket.socket) -> None:
        self.world = world
        self.token = token
        self.port: int = listener.getsockname()[1]
        self.gateway = Gateway(world, token)
        self.interactions = Interactions(world, self.gateway)
        self.application_routes = ApplicationRoutes(world)
        self.channel_routes = ChannelRoutes(world)
        self.rate_limits = RateLimits(world.now)
        self.rate_limited = 0  # requests refused for coming too fast
        self._listener = listener
        world.address = f"http://{HOST}:{self.port}"

        # More routes and middlewares can be added to it, until it is served.
        self.app = web.Application(
            middlewares=[self._only_local, self._as_discord],
            client_max_size=limits.MOST_REQUEST_BYTES,
        )
        self.app.add_routes(
            [
                web.get("/gateway", self.gateway.handle),
                *self.application_routes.routes(),
                *self.channel_routes.routes(),
                *ThreadRoutes(world).routes(),
                *ReplyRoutes(world, self.interactions).routes(),
                *FileRoutes(world).routes(),
            ]
        )

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        runner = web.AppRunner(
            self.app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None
        )
        await runner.setup()
        try:
            await web.SockSite(runner, self._listener).start()
            yield
        finally:
            await runner.cleanup()

    @web.middleware
    async def _only_local(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Any site open in the browser can send to loopback, so ask where a request is from."""
        host = request.headers.get("Host", "")
        if host not in (f"{HOST}:{self.port}", f"localhost:{self.port}"):
            raise web.HTTPForbidden(text=f"The demo answers only at {self.world.address}")
        if request.headers.get("Origin") not in (None, f"http://{host}"):
            raise web.HTTPForbidden(text="The demo answers only its own page.")
        return await handler(request)

    @web.middleware
    async def _as_discord(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not request.path.startswith("/api/"):
            return await handler(request)
        headers = {}
        try:
            headers = self._admit(request)
            response = await handler(request)
        except TooFast as refusal:
            self.rate_limited += 1
            await request.read()
            response, headers = answer(refusal.body, 429), refusal.headers
        except Refused as refusal:
            if refusal.error in (Error.INVALID, Error.TOO_LARGE):
                self.world.complain(str(refusal))
            response = answer({"code": refusal.code, "message": str(refusal)}, refusal.status)
        response.headers.update(headers)
        return response

    def _admit(self, request: web.Request) -> dict[str, str]:
        """Check a request's token and route, and count it. Returns its rate limit headers."""
        as_bot, named = not request.path.startswith(_BY_INTERACTION_TOKEN), request.match_info
        if as_bot and request.headers.get("Authorization") != f"Bot {self.token}":
            raise Refused(Error.UNAUTHORISED)
        if named.route.resource is None:
            raise Refused(Error.INVALID, f"the stand-in has no {request.method} {request.path}")
        path = named.route.resource.canonical.replace(str(BOT_ID), "{application}")
        route = f"{request.method} {path.removeprefix('/api')}"
        resource = named.get("channel") or named.get("server") or named.get("token", "")
        return self.rate_limits.count(route, resource, is_global=as_bot)
