"""The world as one member's client would show it."""

from itertools import islice, takewhile
from typing import get_args

from discord import Locale, Permissions

from bot import languages
from bot.demo import club
from bot.demo.standin import commands, payloads, permissions
from bot.demo.standin.records import Channel, Flag, Json, Message, Notification, Overwrite
from bot.demo.standin.world import World
from bot.demo.web.requests import Permission

_PAGE = 30  # messages
_MOST_COUNTED = 100  # unread messages
_MOST_IN_TRAY = 60

# One of Discord's locales for each of our languages, with its name.
_LOCALE_OF = {languages.closest(each.value): each.value for each in reversed(Locale)}
LOCALES = {locale: languages.own_name(language) for language, locale in _LOCALE_OF.items()}


def overview(world: World, user_id: int) -> Json:
    """Everything but the messages. It does not grow with them."""
    server = world.servers[club.SERVER_ID]
    seen = [each for each in world.channels.values() if permissions.sees(world, user_id, each)]
    dms = {c.members[-1]: str(c.id) for c in world.channels.values() if c.server_id is None}
    latest = islice(reversed(world.notifications.values()), _MOST_IN_TRAY)
    return {
        "me": str(user_id),
        "server": {"id": str(server.id), "name": server.name, "notifiesAll": server.notifies_all},
        "users": [
            {
                "id": str(user.id),
                "name": user.name,
                "bot": user.id not in club.MEMBER_IDS,
                "moderator": user.id == club.MODERATOR_ID,
                "acceptsDms": user.accepts_dms,
                "locale": user.locale,
                "onServer": user.id in server.members,
                "dm": dms.get(user.id),
            }
            for user in world.users.values()
        ],
        "locales": LOCALES,
        "roles": [payloads.role(role) for role in world.roles.values()],
        "channels": [_channel(world, user_id, channel) for channel in seen],
        "tray": [_notification(world, notification) for notification in latest],
    }


def details(world: World, user_id: int, channel: Channel) -> Json:
    """What the page needs of the channel that it is showing."""
    held = permissions.held(world, user_id, channel)
    return {
        "held": [name for name, has in held if has],
        "overwrites": {
            str(role_id): _settings(channel.overwrites.get(role_id, Overwrite()))
            for role_id in (club.BOT_ROLE_ID, club.SERVER_ID)
        },
    }


def offered_commands(world: World, user_id: int, channel: Channel) -> list[Json]:
    locale = world.users[user_id].locale
    return [
        _described(usable.definition, locale) | {"name": usable.name, "id": str(usable.top.id)}
        for usable in sorted(commands.offered(world, user_id, channel), key=lambda each: each.name)
    ]


def _described(definition: Json, locale: str) -> Json:
    """A command or an option, as a client in that language shows it."""
    translated = definition.get("description_localizations") or {}
    return definition | {
        "description": translated.get(locale, definition["description"]),
        "options": [_described(option, locale) for option in definition.get("options", ())],
    }


def history(
    world: World, user_id: int, channel: Channel, before: int = 2**64, back_to: int | None = None
) -> Json:
    """A page of messages, or as many as it takes to reach `back_to`."""
    newest_first = reversed(world.history[channel.id].values())
    shown = [each for each in newest_first if each.id < before and each.shows_to(user_id)]
    count = max(_PAGE, sum(each.id >= back_to for each in shown)) if back_to else _PAGE
    page = [message(world, each) for each in reversed(shown[:count])]
    return {"messages": page, "more": len(shown) > count}


def message(world: World, record: Message) -> Json:
    return payloads.message(world, record) | {
        "at": record.at,
        "edited": record.edited,
        "asker": str(record.asker_id or ""),
        "command": record.command,
    }


def _channel(world: World, user_id: int, channel: Channel) -> Json:
    read = channel.read.get(user_id, 0)
    newest = islice(reversed(world.history[channel.id].values()), _MOST_COUNTED)
    since = takewhile(lambda each: each.id > read, newest)
    unread = [m for m in since if not m.flags & Flag.EPHEMERAL and m.author_id != user_id]
    calls = [each for each in unread if user_id in each.mentioned or channel.server_id is None]
    forum = world.channels[channel.parent_id or channel.id]
    return {
        "id": str(channel.id),
        "type": channel.type,
        "name": channel.name,
        "topic": channel.topic,
        "parent": str(channel.parent_id or ""),
        "archived": channel.archived,
        "locked": channel.locked,
        "members": [str(member_id) for member_id in channel.members],
        "tags": [
            {"id": str(tag.id), "name": tag.name}
            for tag in forum.tags
            if channel is forum or tag.id in channel.applied_tags
        ],
        "unread": bool(unread),
        "mentions": len(calls),
    }


def _notification(world: World, record: Notification) -> Json:
    """Its title is a phone's: who wrote, and where unless it is a DM."""
    title = world.users[record.author_id].name
    if (channel := world.channels.get(record.channel_id)) and channel.server_id:
        title += f" (#{channel.name}, {world.servers[channel.server_id].name})"
    return {
        "id": str(record.id),
        "user": str(record.user_id),
        "channel": str(record.channel_id),
        "message": str(record.message_id),
        "title": title,
        "content": record.content,
        "at": record.at,
    }


def _settings(overwrite: Overwrite) -> dict[str, str]:
    settings = dict.fromkeys(get_args(Permission), "inherit")
    for name in settings:
        if getattr(Permissions(overwrite.allow), name):
            settings[name] = "allow"
        elif getattr(Permissions(overwrite.deny), name):
            settings[name] = "deny"
    return settings
