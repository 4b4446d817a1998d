"""The stand-in as the fault tests use it: acting as any user anywhere, and injecting faults."""

import asyncio
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web
from discord import Permissions

from bot.demo.standin import components, permissions
from bot.demo.standin.address import listen
from bot.demo.standin.records import (
    BOT_ID,
    Attachment,
    Channel,
    ChannelType,
    Emoji,
    Flag,
    Message,
    MessageType,
    Role,
    Server,
    User,
)
from bot.demo.standin.rest.bodies import answer
from bot.demo.standin.server import StandIn
from bot.demo.standin.world import Change, World
from render import every_icon

TOKEN = "not.a-real.token"
SERVER = 2000

_EVERYONE_MODERATES = permissions.USUAL | Permissions(manage_guild=True)
_ONLY_ADDS_PEOPLE = r"(<@\d+> ?)+"  # to a thread, and is then deleted


@dataclass
class Seen:
    """A message as it stood when it was seen, and when it came to be so."""

    message: Message
    at: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        lines = [self.message.content, *components.texts(self.message.components)]
        return "\n".join(filter(None, lines))

    @property
    def controls(self):
        parts = (p for p in components.walk(self.message.components) if not p.get("disabled"))
        return {p.get("label") or p["custom_id"]: p for p in parts if "custom_id" in p}

    @property
    def buttons(self):
        return {label: part["custom_id"] for label, part in self.controls.items()}


@dataclass
class Fault:
    """`what` is a status, or "hang", or "reset": the request is carried out but never answered."""

    path: str
    what: int | str
    times: float = 1
    code: int = 0
    body: dict = field(default_factory=dict)
    hits: int = 0


class Discord(StandIn):
    """A user or a channel comes into being when a test first names it."""

    def __init__(self, server_ids, now=time.time):
        self.ahead = 0  # seconds by which its clock and the bot's have been wound on
        super().__init__(World(lambda: now() + self.ahead), TOKEN, listen())
        self.posts = defaultdict(list)  # by channel, or for a DM by user
        self.faults = []
        self.complaints = []
        self.ack_times = []
        self.uploaded = 0  # bytes
        for server_id in server_ids:
            self.world.put(Role(server_id, server_id, "@everyone", _EVERYONE_MODERATES.value))
            self.world.put(Server(server_id, "Server", {BOT_ID: []}))
        for icon in every_icon():  # as after an earlier start, which saves drawing them
            self.world.put(Emoji(self.world.new_id(), icon.name, "image/png"))
        self.world.watchers.append(self._watch)
        self.world.complain = self.complaints.append
        self.interactions.on_acknowledged = self.ack_times.append
        self.app.middlewares.append(self._misbehave)

    def inject(self, path, what, **details):
        self.faults.append(fault := Fault(path, what, **details))
        return fault

    async def slash(self, user_id, channel_id, name, /, server_id=SERVER, **options):
        """An integer option is a member."""
        for member_id in (user_id, *(v for v in options.values() if type(v) is int)):
            self.member(member_id, server_id)
        typed = {key: str(value) for key, value in options.items()}
        channel = self.channel(channel_id, server_id)
        return _private(await self.interactions.run(user_id, channel, name, typed))

    async def press(self, user_id, seen, label, values=()):
        """The message may have changed since it was seen, as it may for a slow client."""
        if server_id := self.world.channels[seen.message.channel_id].server_id:
            self.member(user_id, server_id)
        control = seen.controls[label]
        pressed = await self.interactions.press(user_id, seen.message, control, values)
        return pressed if pressed.modal else _private(pressed)

    async def submit(self, pressed, text):
        """Fill in the modal that a press opened."""
        modal = pressed.modal
        typed = {label["component"]["custom_id"]: text for label in modal["components"]}
        sending = pressed.user_id, pressed.pressed, modal["custom_id"], typed
        return _private(await self.interactions.submit(*sending))

    def member(self, user_id, server_id=SERVER):
        self.world.users.setdefault(user_id, User(user_id, f"user{user_id}"))
        self.world.servers[server_id].members.setdefault(user_id, [])

    def channel(self, channel_id, server_id=SERVER):
        blank = Channel(channel_id, ChannelType.TEXT, "games", server_id)
        return self.world.channels.setdefault(channel_id, blank)

    def as_thread(self, channel_id):
        """Make a channel into a thread, without telling the bot."""
        thread = self.channel(channel_id)
        thread.type, thread.owner_id = ChannelType.PUBLIC_THREAD, BOT_ID
        thread.parent_id, thread.members = self.channel(1).id, [BOT_ID]
        return thread

    def _watch(self, record, change):
        if isinstance(record, Attachment) and change is Change.ADDED:
            self.uploaded += record.size
        if not isinstance(record, Message) or record.type is MessageType.THREAD_CREATED:
            return
        if record.flags & Flag.EPHEMERAL or re.fullmatch(_ONLY_ADDS_PEOPLE, record.content):
            return
        channel = self.world.channels[record.channel_id]
        posts = self.posts[channel.id if channel.server_id else channel.members[-1]]
        if change is Change.ADDED:
            posts.append(Seen(record))
        elif change is Change.EDITED:
            seen = next(seen for seen in posts if seen.message.id == record.id)
            seen.message, seen.at = record, time.monotonic()

    @web.middleware
    async def _misbehave(self, request, handler):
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
                usual = {"code": fault.code, "message": "", "retry_after": 0.3}
                return answer(usual | fault.body, fault.what)
        except ConnectionError:
            pass  # the bot was killed in mid-request
        return web.Response()


def _private(interaction):
    reply = interaction.reply
    in_dm = interaction.channel.server_id is None
    assert reply.flags & Flag.EPHEMERAL or in_dm, "a reply was public"
    return Seen(reply)


@asynccontextmanager
async def serving(server_ids=(SERVER,)):
    discord = Discord(server_ids)
    async with discord.serving():
        yield discord
    assert discord.complaints == []
