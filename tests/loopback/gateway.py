"""The stand-in's gateway: hello, ready, resume, heartbeats and dispatches."""

import asyncio
import itertools

from aiohttp import WSMsgType, web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, server_ids):
        self.server_ids = server_ids
        self.ready = asyncio.Event()
        self.sessions = []  # IDENTIFY or RESUME, for each connection
        self._sequence = itertools.count(1)
        self._socket = self._transport = None

    async def handle(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self._socket, self._transport = socket, request.transport
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            op = frame.json()["op"] if frame.type is WSMsgType.TEXT else None
            if op == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif op in (IDENTIFY, RESUME):
                self.sessions.append(op)
                await (self._greet(request) if op == IDENTIFY else self.dispatch("RESUMED", {}))
                self.ready.set()
        if self._socket is socket:
            self.ready.clear()
        return socket

    async def dispatch(self, event, data):
        frame = {"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data}
        await self._socket.send_json(frame)

    def drop(self):
        self.ready.clear()
        self._transport.abort()

    async def _greet(self, request):
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "application": {"id": str(payloads.APPLICATION), "flags": 0},
            "guilds": [{"id": str(server), "unavailable": True} for server in self.server_ids],
            "session_id": "session",
            "resume_gateway_url": f"ws://{request.host}/gateway",
            "shard": [0, 1],
        }
        await self.dispatch("READY", ready)
        for server_id in self.server_ids:
            await self.dispatch("GUILD_CREATE", payloads.server(server_id))
