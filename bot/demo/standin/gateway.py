"""The gateway: hello, ready, resume, heartbeats, and the events of the GUILDS intent."""

import asyncio
import json
import math
import secrets
from collections import deque
from contextlib import suppress
from enum import IntEnum

from aiohttp import WSMsgType, web

from bot.demo.standin import payloads, permissions
from bot.demo.standin.records import BOT_ID, Channel, Json, Record, Role, Server
from bot.demo.standin.world import Change, World

_WRONG_TOKEN = 4004
_EVENTS_KEPT = 1000  # for a bot that resumes
_SECONDS_TO_RESUME = 60  # Discord gives no figure
_VERBS = {Change.ADDED: "CREATE", Change.EDITED: "UPDATE", Change.REMOVED: "DELETE"}


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Gateway:
    def __init__(self, world: World, token: str) -> None:
        self.ready = asyncio.Event()
        self.sessions: list[Op] = []  # how each connection began
        self._world = world
        self._token = token
        self._session_id = ""
        self._resumable_until = math.inf
        self._obfuscated: set[int] = set()  # the channels that were last sent so
        self._sequence = 0
        self._events: deque[tuple[int, str]] = deque(maxlen=_EVENTS_KEPT)
        self._outgoing: asyncio.Queue[str] | None = None
        self._transport: asyncio.Transport | None = None
        world.watchers.append(self._announce)

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        outgoing: asyncio.Queue[str] = asyncio.Queue()
        outgoing.put_nowait(json.dumps({"op": Op.HELLO, "d": {"heartbeat_interval": 41250}}))
        writing = asyncio.create_task(_write(socket, outgoing))
        try:
            async for frame in socket:
                said = frame.json() if frame.type is WSMsgType.TEXT else {}
                if said.get("op") == Op.HEARTBEAT:
                    outgoing.put_nowait(json.dumps({"op": Op.HEARTBEAT_ACK}))
                elif said.get("op") in (Op.IDENTIFY, Op.RESUME):
                    if said["d"]["token"] != self._token:
                        await socket.close(code=_WRONG_TOKEN)
                        break
                    if said["op"] == Op.RESUME and not self._can_resume(said["d"]):
                        outgoing.put_nowait(json.dumps({"op": Op.INVALID_SESSION, "d": False}))
                        continue
                    self._outgoing, self._transport = outgoing, request.transport
                    self._begin(Op(said["op"]), said["d"], outgoing)
        finally:
            writing.cancel()
            if self._outgoing is outgoing:
                self._outgoing = None
                self._resumable_until = self._world.now() + _SECONDS_TO_RESUME
                self.ready.clear()
        return socket

    def dispatch(self, event: str, data: Json) -> None:
        self._sequence += 1
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._events.append((self._sequence, frame))
        if self._outgoing:
            self._outgoing.put_nowait(frame)

    def drop(self) -> None:
        """Cut the connection, as a failing network would."""
        self.ready.clear()
        if self._transport:
            self._transport.abort()

    def end_session(self) -> None:
        """Cut the connection so that it cannot be resumed. The bot misses what happens next."""
        self._session_id, self._outgoing = "", None
        self.drop()

    def _can_resume(self, data: Json) -> bool:
        known = data["session_id"] == self._session_id
        kept = self._sequence - data["seq"] <= _EVENTS_KEPT
        return known and kept and self._world.now() < self._resumable_until

    def _begin(self, op: Op, data: Json, outgoing: asyncio.Queue[str]) -> None:
        self.sessions.append(op)
        self._resumable_until = math.inf
        if op is Op.IDENTIFY:
            self._greet()
        else:
            for sequence, frame in self._events:
                if sequence > data["seq"]:
                    outgoing.put_nowait(frame)
            self.dispatch("RESUMED", {})
        self.ready.set()

    def _greet(self) -> None:
        world = self._world
        self._session_id, self._obfuscated = secrets.token_hex(), self._hidden()
        ready = {
            "user": payloads.user(world.users[BOT_ID]),
            "application": {"id": str(BOT_ID), "flags": 0},
            "guilds": [{"id": str(server_id), "unavailable": True} for server_id in world.servers],
            "session_id": self._session_id,
            "resume_gateway_url": address(world),
            "shard": [0, 1],
        }
        self.dispatch("READY", ready)
        for server in world.servers.values():
            self.dispatch("GUILD_CREATE", payloads.whole_server(world, server))

    def _announce(self, record: Record, change: Change) -> None:
        if change not in _VERBS or not self.sessions:
            return
        world, verb = self._world, _VERBS[change]
        match record:
            case Server():
                form = payloads.whole_server if change is Change.ADDED else payloads.server
                self.dispatch(f"GUILD_{verb}", form(world, record))
                self._announce_access()
            case Role():
                ids = {"guild_id": str(record.server_id), "role_id": str(record.id)}
                self.dispatch(f"GUILD_ROLE_{verb}", ids | {"role": payloads.role(record)})
                self._announce_access()
            case Channel(is_thread=False):
                removed = change is Change.REMOVED
                shown = payloads.channel if removed else payloads.channel_for_bot
                self.dispatch(f"CHANNEL_{verb}", shown(world, record))
                self._obfuscated = self._hidden()
            case Channel() if permissions.sees(world, BOT_ID, record):
                self.dispatch(f"THREAD_{verb}", payloads.channel(world, record))

    def _announce_access(self) -> None:
        """A change of roles sends again each channel that it hides from the bot, or reveals."""
        world, before, self._obfuscated = self._world, self._obfuscated, self._hidden()
        for channel in world.channels.values():
            if channel.id in before ^ self._obfuscated and channel.server_id in world.servers:
                self.dispatch("CHANNEL_UPDATE", payloads.channel_for_bot(world, channel))

    def _hidden(self) -> set[int]:
        world = self._world
        ours = (c for c in world.channels.values() if c.server_id in world.servers)
        return {c.id for c in ours if not c.is_thread and not permissions.sees(world, BOT_ID, c)}


def address(world: World) -> str:
    return f"ws{world.address.removeprefix('http')}/gateway"


async def _write(socket: web.WebSocketResponse, outgoing: asyncio.Queue[str]) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outgoing.get())
