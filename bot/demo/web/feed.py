"""What one open tab is looking at, and the news that it has yet to be sent."""

import asyncio

from bot.demo import club
from bot.demo.standin import permissions
from bot.demo.standin.records import Channel, Json, Message, Record
from bot.demo.standin.world import Change, World
from bot.demo.web import views


class Feed:
    def __init__(self, world: World) -> None:
        self.user_id = club.MODERATOR_ID
        self._world = world
        self._channel_id: int | None = None
        self._visit: Json | None = None
        self._changed: set[int] = set()  # messages
        self._replies: list[Json] = []
        self._news = asyncio.Event()

    @property
    def channel(self) -> Channel | None:
        """None on the first screen, and once the member can no longer see it."""
        channel = self._world.channels.get(self._channel_id or 0)
        return channel if channel and permissions.sees(self._world, self.user_id, channel) else None

    def visit(self, user_id: int, channel_id: int | None, message_id: int | None) -> None:
        self.user_id, self._channel_id = user_id, channel_id
        self._changed.clear()
        self._visit = {"messages": [], "more": False, "commands": []}
        if channel := self.channel:
            self._visit = views.history(self._world, user_id, channel, back_to=message_id)
            self._visit["commands"] = views.offered_commands(self._world, user_id, channel)

    def notice(self, record: Record, change: Change) -> None:
        if (
            isinstance(record, Message)
            and record.channel_id == self._channel_id
            and record.shows_to(self.user_id)
        ):
            self._changed.add(record.id)
        self._news.set()

    def reply(self, reply: Json) -> None:
        self._replies.append(reply)
        self._news.set()

    async def next(self) -> Json:
        """All that has happened, in one piece, so that no reply arrives before its effects."""
        await self._news.wait()
        world, channel = self._world, self.channel
        if channel:
            self._mark_read(channel)
        changed = sorted(self._changed) if channel else []
        news = {
            "now": world.now(),
            "overview": views.overview(world, self.user_id),
            "here": channel
            and {"id": str(channel.id)} | views.details(world, self.user_id, channel),
            "visit": self._visit,
            "changed": [
                views.message(world, world.messages[i]) for i in changed if i in world.messages
            ],
            "removed": [str(i) for i in changed if i not in world.messages],
            "replies": self._replies,
        }
        self._visit, self._changed, self._replies = None, set(), []
        self._news.clear()
        return news

    def _mark_read(self, channel: Channel) -> None:
        last = next(reversed(self._world.history[channel.id]), 0)
        if last > channel.read.get(self.user_id, 0):
            channel.read[self.user_id] = last
            self._world.put(channel, Change.TOUCHED)
