"""Who may do what, and where: roles, then overwrites, then a thread's own rules."""

from discord import Permissions

from bot.demo.standin.errors import Error, Refused
from bot.demo.standin.records import Channel, ChannelType, Overwrite
from bot.demo.standin.world import World

_IN_A_DM = Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
)

# What @everyone has on a new server, as far as text goes.
USUAL = _IN_A_DM | Permissions(
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    mention_everyone=True,
)


def held(world: World, user_id: int, channel: Channel) -> Permissions:
    if channel.server_id is None:
        return _IN_A_DM if user_id in channel.members else Permissions.none()
    roles = world.servers[channel.server_id].members.get(user_id)
    if roles is None:
        return Permissions.none()
    value = 0
    for role_id in (channel.server_id, *roles):
        value |= world.roles[role_id].permissions
    if Permissions(value).administrator:
        return Permissions.all()

    overwrites = world.channels[channel.parent_id or channel.id].overwrites
    for holders in ([channel.server_id], roles, [user_id]):
        layer = [overwrites.get(holder, Overwrite()) for holder in holders]
        for overwrite in layer:
            value &= ~overwrite.deny
        for overwrite in layer:
            value |= overwrite.allow

    permissions = Permissions(value)
    if not permissions.view_channel:
        return permissions & ~Permissions.all_channel()
    if not getattr(permissions, _sending(channel)):
        permissions.update(attach_files=False, embed_links=False, mention_everyone=False)
    return permissions


def sees(world: World, user_id: int, channel: Channel) -> bool:
    permissions = held(world, user_id, channel)
    if channel.type is ChannelType.PRIVATE_THREAD and user_id not in channel.members:
        return permissions.view_channel and permissions.manage_threads
    return permissions.view_channel


def active_threads(world: World, user_id: int, server_id: int) -> list[Channel]:
    here = [each for each in world.channels.values() if each.server_id == server_id]
    return [t for t in here if t.is_thread and not t.archived and sees(world, user_id, t)]


def require(world: World, user_id: int, channel: Channel, *names: str) -> None:
    if not sees(world, user_id, channel):
        raise Refused(Error.NO_ACCESS)
    permissions = held(world, user_id, channel)
    if not all(getattr(permissions, name) for name in names):
        raise Refused(Error.NO_PERMISSION)


def require_unlocked(world: World, user_id: int, channel: Channel) -> None:
    if channel.locked and not held(world, user_id, channel).manage_threads:
        raise Refused(Error.LOCKED)


def require_to_send(world: World, user_id: int, channel: Channel) -> None:
    require(world, user_id, channel, _sending(channel))
    require_unlocked(world, user_id, channel)


def _sending(channel: Channel) -> str:
    return "send_messages_in_threads" if channel.is_thread else "send_messages"
