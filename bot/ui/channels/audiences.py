"""Who can read a channel, from roles and overwrites, since members are not listed."""

from collections.abc import Iterator

import discord

Channel = discord.abc.GuildChannel


def viewers(channel: Channel) -> list[int]:
    """The roles that can view it. If @everyone can, the others are left out."""
    server = channel.guild
    if channel.permissions_for(server.default_role).view_channel:
        return [server.default_role.id]
    return [role.id for role in server.roles if channel.permissions_for(role).view_channel]


def all_may_view(hall: Channel | None, channel_id: int) -> bool:
    """Whether everyone who can read one channel can view another. False when in doubt.

    A channel that the bot cannot view arrives closed to everyone, and so gets False too.
    """
    if hall is None or (channel := _deciding_channel(hall.guild, channel_id)) is None:
        return False
    server = hall.guild
    here, there = _overwrites(hall), _overwrites(channel)
    users = (here.keys() | there.keys()) - {server.me.id, *(role.id for role in server.roles)}
    kinds = {(here.get(user_id), there.get(user_id)) for user_id in users} | {(None, None)}
    return all(
        _views(server, there, roles, own_there)
        for roles in _roles_to_try(server, there)
        for own_here, own_there in kinds
        if _views(server, here, roles, own_here)
    )


def _deciding_channel(server: discord.Guild, channel_id: int) -> Channel | None:
    """The channel whose permissions decide, unless it is a private thread."""
    found = server.get_channel_or_thread(channel_id)
    if isinstance(found, discord.Thread):
        return None if found.is_private() else found.parent
    return found


def _overwrites(channel: Channel) -> dict[int, bool]:
    """By role or member: whether an overwrite allows View Channel, or denies it."""
    found = {holder.id: each.view_channel for holder, each in channel.overwrites.items()}
    return {holder: allowed for holder, allowed in found.items() if allowed is not None}


def _roles_to_try(
    server: discord.Guild, overwrites: dict[int, bool]
) -> Iterator[list[discord.Role]]:
    """If any set of roles lets someone in here and not there, one that does each is enough."""
    roles = [
        role
        for role in server.roles
        if not (role.permissions.administrator or role.is_bot_managed() or role.is_default())
    ]
    barred = [[role] for role in roles if overwrites.get(role.id) is False]
    for admitting in ([], *([role] for role in roles)):
        for barring in ([], *barred):
            yield admitting + barring


def _views(
    server: discord.Guild, overwrites: dict[int, bool], roles: list[discord.Role], own: bool | None
) -> bool:
    """`own` is the member's own overwrite, which outranks their roles'."""
    if own is not None:
        return own
    if by_role := [overwrites[role.id] for role in roles if role.id in overwrites]:
        return any(by_role)
    granted = any(role.permissions.view_channel for role in (server.default_role, *roles))
    return overwrites.get(server.id, granted)
