"""Whom a message mentions, and whose phone it wakes."""

import re

from bot.demo.standin import components, permissions
from bot.demo.standin.records import BOT_ID, Channel, Flag, Json, Message, Notification
from bot.demo.standin.world import World

_MOST_KEPT = 200
_EVERYTHING = {"parse": ["users", "roles", "everyone"]}


def mentioned(world: World, channel: Channel, message: Message, allowed: Json | None) -> list[int]:
    """Those who are named, whom `allowed` lets through, and who may view the channel."""
    if channel.server_id is None:
        return []
    allowed = _EVERYTHING if allowed is None else allowed
    parse = allowed.get("parse", ())
    text = "\n".join([message.content, *components.texts(message.components)])
    text = re.sub(r"(?s)\\.|```.+?```|`[^`]+`", " ", text)  # escapes and code mention nobody

    def named(pattern: str, kind: str) -> set[int]:
        ids = set(map(int, re.findall(pattern, text)))
        return ids if kind in parse else ids & set(map(int, allowed.get(kind, ())))

    members = world.servers[channel.server_id].members
    users = named(r"<@!?(\d{1,20})>", "users")
    if roles := named(r"<@&(\d{1,20})>", "roles"):
        users |= {user_id for user_id, held in members.items() if roles.intersection(held)}
    may_call_all = permissions.held(world, message.author_id, channel).mention_everyone
    if may_call_all and "everyone" in parse and re.search("@everyone|@here", text):
        users |= set(channel.members if channel.is_thread else members)
    return sorted(user for user in users if permissions.held(world, user, channel).view_channel)


def notify(world: World, channel: Channel, message: Message) -> None:
    """A phone shows only `content`, so a message made of components comes up blank."""
    if message.flags & (Flag.SILENT | Flag.EPHEMERAL):
        return
    for user_id in sorted(_listeners(world, channel, message) - {message.author_id, BOT_ID}):
        if permissions.sees(world, user_id, channel):
            about = message.author_id, channel.id, message.id, message.content, message.at
            world.put(Notification(world.new_id(), user_id, *about))
    while len(world.notifications) > _MOST_KEPT:
        world.remove(next(iter(world.notifications.values())))


def _listeners(world: World, channel: Channel, message: Message) -> set[int]:
    if channel.server_id is None:
        return set(channel.members)
    server = world.servers[channel.server_id]
    if not server.notifies_all:
        return set(message.mentioned)
    return {*message.mentioned, *(channel.members if channel.is_thread else server.members)}
