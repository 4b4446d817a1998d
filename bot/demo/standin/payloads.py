"""Records in the form in which Discord sends them."""

from datetime import UTC, datetime
from urllib.parse import quote

from discord import Permissions

from bot.demo.standin import permissions
from bot.demo.standin.records import (
    BOT_ID,
    Attachment,
    Channel,
    ChannelType,
    Command,
    Emoji,
    Json,
    Message,
    Role,
    Server,
    User,
)
from bot.demo.standin.world import World

REQUIRE_TAG = 1 << 4
OBFUSCATED = 1 << 17

_LONG_AGO = "2026-01-01T00:00:00+00:00"


def user(record: User) -> Json:
    return {
        "id": str(record.id),
        "username": record.name.lower(),
        "global_name": record.name,
        "discriminator": "0",
        "avatar": None,
        "bot": record.id == BOT_ID,
    }


def member(world: World, server_id: int, user_id: int, within: Channel | None = None) -> Json:
    """An interaction also says what the member may do `within` its channel."""
    data = {
        "user": user(world.users[user_id]),
        "roles": [str(role_id) for role_id in world.servers[server_id].members[user_id]],
        "joined_at": _LONG_AGO,
        "flags": 0,
    }
    return data | resolved_permissions(world, user_id, within) if within else data


def resolved_permissions(world: World, user_id: int, within: Channel) -> Json:
    return {"permissions": str(permissions.held(world, user_id, within).value)}


def application(world: World) -> Json:
    bot = world.users[BOT_ID]
    return {
        "id": str(BOT_ID),
        "name": bot.name,
        "description": "",
        "icon": None,
        "owner": user(world.users[world.owner_id]),
        "privacy_policy_url": world.privacy_policy_url,
        "verify_key": "",
        "flags": 0,
        "bot_public": True,
        "bot_require_code_grant": False,
    }


def role(record: Role) -> Json:
    return {
        "id": str(record.id),
        "name": record.name,
        "permissions": str(record.permissions),
        "position": 0 if record.id == record.server_id else 1,
        "mentionable": True,
    }


def server(world: World, record: Server) -> Json:
    return {
        "id": str(record.id),
        "name": record.name,
        "roles": [role(each) for each in world.roles.values() if each.server_id == record.id],
        "default_message_notifications": 0 if record.notifies_all else 1,
    }


def whole_server(world: World, record: Server) -> Json:
    """As it is sent on connecting: with no archived thread, and no member but the bot."""
    here = [each for each in world.channels.values() if each.server_id == record.id]
    active = permissions.active_threads(world, BOT_ID, record.id)
    return server(world, record) | {
        "unavailable": False,
        "member_count": len(record.members),
        "members": [member(world, record.id, BOT_ID)],
        "channels": [channel_for_bot(world, each) for each in here if not each.is_thread],
        "threads": [channel(world, thread) for thread in active],
    }


def channel(world: World, record: Channel) -> Json:
    data: Json = {"id": str(record.id), "type": record.type}
    if record.type is ChannelType.DM:
        return data | {"recipients": [user(world.users[i]) for i in record.members if i != BOT_ID]}
    data |= {"guild_id": str(record.server_id), "name": record.name}
    if record.is_thread:
        return data | _thread(world, record)
    return data | {
        "position": 0,
        "topic": record.topic,
        "flags": REQUIRE_TAG if record.requires_tag else 0,
        "permission_overwrites": [
            {
                "id": str(holder),
                "type": 0 if holder in world.roles else 1,
                "allow": str(overwrite.allow),
                "deny": str(overwrite.deny),
            }
            for holder, overwrite in record.overwrites.items()
        ],
        "available_tags": [
            {"id": str(tag.id), "name": tag.name, "moderated": tag.moderated}
            | {"emoji_id": None, "emoji_name": None}
            for tag in record.tags
        ],
    }


def channel_for_bot(world: World, record: Channel) -> Json:
    """As the gateway sends it. One that the bot cannot view seems to be hidden from everyone."""
    if permissions.sees(world, BOT_ID, record):
        return channel(world, record)
    view = Permissions(view_channel=True).value
    everyone = {"id": str(record.server_id), "type": 0, "allow": "0", "deny": str(view)}
    return channel(world, record) | {
        "name": "___hidden___",
        "topic": None,
        "flags": OBFUSCATED,
        "permission_overwrites": [everyone],
        "available_tags": [],
    }


def attachment(world: World, record: Attachment) -> Json:
    url = f"{world.address}/attachments/{record.id}/{quote(record.name, safe='')}"
    return {
        "id": str(record.id),
        "filename": record.name,
        "description": record.description,
        "size": record.size,
        "url": url,
        "proxy_url": url,
        "content_type": record.media_type,
        "width": record.width,
        "height": record.height,
    }


def message(world: World, record: Message) -> Json:
    files = [world.attachments[i] for i in record.attachments if i in world.attachments]
    return {
        "id": str(record.id),
        "channel_id": str(record.channel_id),
        "author": user(world.users[record.author_id]),
        "type": record.type,
        "timestamp": _moment(record.at),
        "flags": record.flags,
        "content": record.content,
        "components": record.components,
        "attachments": [attachment(world, file) for file in files],
        "mentions": [user(world.users[user_id]) for user_id in record.mentioned],
    }


def emoji(record: Emoji) -> Json:
    return {"id": str(record.id), "name": record.name, "animated": False, "available": True}


def command(record: Command) -> Json:
    return record.definition | {"id": str(record.id), "application_id": str(BOT_ID)}


def _thread(world: World, record: Channel) -> Json:
    data = {
        "parent_id": str(record.parent_id),
        "owner_id": str(record.owner_id),
        "message_count": len(world.history[record.id]),
        "member_count": len(record.members),
        "applied_tags": [str(tag_id) for tag_id in record.applied_tags],
        "thread_metadata": {
            "archived": record.archived,
            "locked": record.locked,
            "auto_archive_duration": record.idle_minutes,
            "archive_timestamp": _moment(record.active_at),
        },
    }
    member = {"id": str(record.id), "user_id": str(BOT_ID), "join_timestamp": _LONG_AGO, "flags": 0}
    return data | {"member": member} if BOT_ID in record.members else data


def _moment(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat()
