"""The least that discord.py needs to be told about each kind of thing."""

APPLICATION = 1000
EVERY_PERMISSION = str(2**50 - 1)
_LONG_AGO = "2026-01-01T00:00:00+00:00"


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def member(user_id):
    details = {"roles": [], "joined_at": _LONG_AGO, "flags": 0, "permissions": EVERY_PERMISSION}
    return {"user": user(user_id), **details}


def application():
    details = {"name": "Longtable", "description": "", "icon": None, "verify_key": "", "flags": 0}
    public = {"bot_public": True, "bot_require_code_grant": False}
    return {"id": str(APPLICATION), "owner": user(1), **details, **public}


def server(server_id):
    everyone = {"id": str(server_id), "name": "@everyone", "permissions": EVERY_PERMISSION}
    return {"id": str(server_id), "name": "Server", "roles": [everyone], "unavailable": False}


def channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": "games", "position": 0}


def thread(channel_id, server_id, archived, locked):
    metadata = {"archived": archived, "locked": locked, "auto_archive_duration": 10080}
    return channel(channel_id) | {
        "type": 11,
        "guild_id": str(server_id),
        "parent_id": "1",
        "owner_id": str(APPLICATION),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": metadata | {"archive_timestamp": _LONG_AGO},
    }


def message(stored):
    return {
        "id": str(stored.id),
        "channel_id": str(stored.channel_id),
        "author": user(APPLICATION),
        "type": 0,
        "content": "",
        "flags": stored.flags,
        "components": stored.components,
    }


def command(name, options):
    """A slash command's data. An integer option is a member."""
    values = [
        {"name": key, "type": 6 if isinstance(value, int) else 3, "value": str(value)}
        for key, value in options.items()
    ]
    named = [value for value in options.values() if isinstance(value, int)]
    resolved = {
        "users": {str(user_id): user(user_id) for user_id in named},
        "members": {str(user_id): member(user_id) for user_id in named},
    }
    group, *sub = name.split()
    values = [{"name": sub[0], "type": 1, "options": values}] if sub else values
    return {"id": "1", "name": group, "type": 1, "options": values, "resolved": resolved}


def interaction(interaction_id, kind, data, server_id, channel_id, user_id):
    return {
        "id": str(interaction_id),
        "token": f"token-{interaction_id}",
        "application_id": str(APPLICATION),
        "type": kind,
        "version": 1,
        "data": data,
        "guild_id": str(server_id),
        "channel": channel(channel_id),
        "member": member(user_id),
        "app_permissions": EVERY_PERMISSION,
        "attachment_size_limit": 10 * 2**20,
    }
