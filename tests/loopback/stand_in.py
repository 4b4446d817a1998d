"""The stand-in's REST side, and the means for a test to act as a user or to inject a fault."""

import asyncio
import itertools
import json
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from tests.loopback import limits, payloads
from tests.loopback.gateway import Gateway

HOST = "127.0.0.1"
TOKEN = "not.a-real.token"
SERVER = 2000
EPHEMERAL = 64


@dataclass
class Message:
    id: int
    channel_id: int
    flags: int
    components: list
    at: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        return "\n".join(p["content"] for p in limits.walk(self.components) if "content" in p)

    @property
    def buttons(self):
        parts = limits.walk(self.components)
        return {part["label"]: part["custom_id"] for part in parts if "custom_id" in part}


@dataclass
class Exchange:
    """One interaction, from its dispatch to its reply."""

    channel_id: int
    private: bool
    reply: asyncio.Future
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged: bool = False


@dataclass
class Fault:
    """`what` is a status, or "hang", or "reset": the request is carried out but never answered."""

    path: str
    what: int | str
    times: float = 1
    code: int = 0
    hits: int = 0


def answer(data, status=200):
    # discord.py wants this exact content type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def refuse(status, code, message=""):
    return answer({"code": code, "message": message, "retry_after": 0.3}, status)


class StandIn:
    def __init__(self, server_ids):
        self.gateway = Gateway(server_ids)
        self.posts = defaultdict(list)
        self.faults = []
        self.violations = []
        self.ack_times = []
        self.syncs = 0
        self.repeats_dropped = 0
        self.nonce_window = 180
        self.threads = {}  # id: [archived, locked]
        self._ids = itertools.count(10**15)
        self._nonces = {}
        self._exchanges = {}

    def inject(self, path, what, **details):
        self.faults.append(fault := Fault(path, what, **details))
        return fault

    async def slash(self, user_id, channel_id, name, server_id=SERVER, **options):
        data = payloads.command(name, options)
        return await self._interact(2, data, server_id, channel_id, user_id)

    async def press(self, user_id, message, label, server_id=SERVER):
        data = {"component_type": limits.BUTTON, "custom_id": message.buttons[label]}
        return await self._interact(3, data, server_id, message.channel_id, user_id, message)

    async def _interact(self, kind, data, server_id, channel_id, user_id, message=None):
        number = next(self._ids)
        event = payloads.interaction(number, kind, data, server_id, channel_id, user_id)
        event |= {"message": payloads.message(message)} if message else {}
        private = bool(message and message.flags & EPHEMERAL)
        exchange = Exchange(channel_id, private, asyncio.get_running_loop().create_future())
        self._exchanges[event["token"]] = exchange
        try:
            await self.gateway.dispatch("INTERACTION_CREATE", event)
            async with asyncio.timeout(90):  # not wait_for, which can swallow a cancellation
                return await exchange.reply
        finally:
            del self._exchanges[event["token"]]

    def application(self):
        app = web.Application(middlewares=[self._guard], client_max_size=25 * 2**20)
        app.add_routes(
            [
                web.get("/gateway", self.gateway.handle),
                web.get("/api/gateway/bot", self._gateway_address),
                web.get("/api/users/@me", _always(payloads.user(payloads.APPLICATION))),
                web.get("/api/oauth2/applications/@me", _always(payloads.application())),
                web.get("/api/guilds/{server}/members/{user}", _always(payloads.member(1))),
                web.put("/api/applications/{application}/commands", self._sync),
                web.post("/api/users/@me/channels", self._open_dm),
                web.route("*", "/api/channels/{channel}", self._thread),
                web.post("/api/channels/{channel}/messages", self._post),
                web.post("/api/interactions/{id}/{token}/callback", self._acknowledge),
                web.patch("/api/webhooks/{application}/{token}/messages/@original", self._reply),
                web.post("/api/webhooks/{application}/{token}", self._reply),
            ]
        )
        return app

    @web.middleware
    async def _guard(self, request, handler):
        open_to_all = request.path.startswith(("/gateway", "/api/interactions", "/api/webhooks"))
        if not open_to_all and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return refuse(401, 0, "401: Unauthorized")
        live = (f for f in self.faults if f.hits < f.times and re.search(f.path, request.path))
        try:
            if (fault := next(live, None)) is None:
                return await handler(request)
            fault.hits += 1
            if fault.what == "reset":
                await handler(request)
                request.transport.abort()
            elif fault.what == "hang":
                await asyncio.sleep(120)
            else:
                await request.read()
                return refuse(fault.what, fault.code)
        except ConnectionError:
            pass  # the bot was killed in mid-request
        return web.Response()

    async def _gateway_address(self, request):
        url = f"ws://{request.host}/gateway"
        return answer({"url": url, "shards": 1, "session_start_limit": {}})

    async def _sync(self, request):
        self.syncs += 1
        self.violations += [f for c in await request.json() for f in limits.command_faults(c)]
        return answer([])

    async def _open_dm(self, request):
        user_id = (await request.json())["recipient_id"]
        return answer({"id": str(user_id), "type": 1, "recipients": [payloads.user(user_id)]})

    async def _thread(self, request):
        channel_id = int(request.match_info["channel"])
        if request.method == "PATCH":
            self.threads[channel_id][0] = (await request.json())["archived"]
        return answer(payloads.thread(channel_id, SERVER, *self.threads[channel_id]))

    async def _post(self, request):
        channel_id = int(request.match_info["channel"])
        if (body := await self._checked_body(request)) is None:
            return refuse(400, 50035, "Invalid Form Body")
        if thread := self.threads.get(channel_id):
            if thread[1]:
                return refuse(403, 160005, "Thread is locked")
            thread[0] = False
        first = self._nonces.get(body["nonce"]) if body.get("enforce_nonce") else None
        if first and time.monotonic() - first.at < self.nonce_window:
            self.repeats_dropped += 1
            return answer(payloads.message(first))
        message = Message(next(self._ids), channel_id, body["flags"], body["components"])
        self._nonces[body["nonce"]] = message
        self.posts[channel_id].append(message)
        return answer(payloads.message(message))

    async def _acknowledge(self, request):
        exchange, body = self._exchanges.get(request.match_info["token"]), await request.json()
        if exchange is None:
            return refuse(404, 10062, "Unknown interaction")
        if exchange.acknowledged:
            return refuse(400, 40060, "Already acknowledged")
        self.ack_times.append(time.monotonic() - exchange.sent_at)
        if self.ack_times[-1] > 3:
            exchange.reply.set_exception(TimeoutError("not acknowledged within three seconds"))
            return refuse(404, 10062, "Unknown interaction")
        exchange.acknowledged = True
        exchange.private |= bool((body.get("data") or {}).get("flags", 0) & EPHEMERAL)
        return answer({"interaction": {"id": request.match_info["id"], "type": body["type"]}})

    async def _reply(self, request):
        body = await self._checked_body(request)
        exchange = self._exchanges.get(request.match_info["token"])
        if body is None or exchange is None or not exchange.acknowledged:
            return refuse(400, 50035) if body is None else refuse(404, 10015, "Unknown Webhook")
        if not (body["flags"] & EPHEMERAL if request.method == "POST" else exchange.private):
            self.violations.append("a reply was public")
        flags = body["flags"] | EPHEMERAL
        message = Message(next(self._ids), exchange.channel_id, flags, body["components"])
        if not exchange.reply.done():
            exchange.reply.set_result(message)
        return answer(payloads.message(message))

    async def _checked_body(self, request):
        files = {}
        if request.content_type == "application/json":
            body = await request.json()
        else:
            async for part in await request.multipart():
                data = await part.read()
                if part.filename:
                    files[part.filename] = len(data)
                else:
                    body = json.loads(data)
        self.violations += (faults := limits.message_faults(body, files))
        return None if faults else body


def _always(data):
    async def handler(request):
        return answer(data)

    return handler


@asynccontextmanager
async def serving(server_ids=(SERVER,)):
    stand_in = StandIn(server_ids)
    runner = web.AppRunner(stand_in.application(), handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, HOST, 0).start()
    stand_in.port = runner.addresses[0][1]
    try:
        yield stand_in
    finally:
        await runner.cleanup()
    assert stand_in.violations == []
