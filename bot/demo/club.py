"""The demo's server: its members, roles and channels."""

from zlib import crc32

from discord import Permissions

from bot.demo.standin import permissions
from bot.demo.standin.chat import channels
from bot.demo.standin.records import (
    BOT_ID,
    Channel,
    ChannelType,
    Overwrite,
    Role,
    Server,
    Tag,
    User,
)
from bot.demo.standin.world import World
from bot.ui.channels.threads import STATES
from rules import GAMES

# A database of release 1.0.0 knows the first five members, the server, the moderators' role and
# the first four games' channels by these ids.
_FIRST_ID = 1456074448175104000
SERVER_ID = _FIRST_ID + 5
_MODERATOR_ROLE_ID = _FIRST_ID + 8
GAME_CHANNEL_IDS = {key: _FIRST_ID + 9 + place for place, key in enumerate(list(GAMES)[:4])}

NAMES = ("Amber", "Basil", "Coral", "Dune", "Elm", "Fern", "Gorse", "Hazel", "Iris")
MEMBER_IDS = [*range(_FIRST_ID, _FIRST_ID + 5), *range(_FIRST_ID + 100, _FIRST_ID + 104)]
MODERATOR_ID, MODERATOR_NAME = MEMBER_IDS[0], NAMES[0]
BOT_ROLE_ID = _FIRST_ID + 6
_FIRST_CHANNEL_ID = _FIRST_ID + 200
_FIRST_OTHER_ID = _FIRST_ID + 1000  # for the channels of any other games
_FIRST_TAG_ID = _FIRST_ID + 300


def populate(world: World) -> None:
    """Only once, so that whatever the moderator changes or deletes stays so."""
    if SERVER_ID in world.servers:
        return
    for user_id, name in zip(MEMBER_IDS, NAMES, strict=True):
        world.put(User(user_id, name))
        channels.dm_with(world, user_id)
    everything = Permissions(administrator=True).value
    world.put(Role(SERVER_ID, SERVER_ID, "@everyone", permissions.USUAL.value))
    world.put(Role(_MODERATOR_ROLE_ID, SERVER_ID, "Moderator", everything))
    invite_bot(world, Permissions.none())
    for channel in _channels():
        world.put(channel)
    for key in GAMES:
        channel_for(world, key)
    members = {user_id: roles_of(user_id) for user_id in MEMBER_IDS} | {BOT_ID: [BOT_ROLE_ID]}
    world.put(Server(SERVER_ID, "Longtable demo", members))


def invite_bot(world: World, asked: Permissions) -> None:
    world.put(Role(BOT_ROLE_ID, SERVER_ID, "Longtable", asked.value))


def roles_of(user_id: int) -> list[int]:
    return [_MODERATOR_ROLE_ID] if user_id == MODERATOR_ID else []


def channel_for(world: World, key: str) -> Channel:
    """A game's own channel, made again if it was deleted."""
    channel_id = GAME_CHANNEL_IDS.get(key) or _FIRST_OTHER_ID + crc32(key.encode()) % 2**21
    if channel_id not in world.channels:
        world.put(Channel(channel_id, ChannelType.TEXT, key, SERVER_ID, str(GAMES[key].credit)))
    return world.channels[channel_id]


def _channels() -> list[Channel]:
    general, forum, news, staff = (
        Channel(_FIRST_CHANNEL_ID + place, kind, name, SERVER_ID, topic)
        for place, (kind, name, topic) in enumerate(
            [
                (ChannelType.TEXT, "general", "Chat, or try /learn and /practice"),
                (ChannelType.FORUM, "tables", "A forum, where each post is a thread"),
                (ChannelType.ANNOUNCEMENT, "news", "Only the moderator and the bot post here"),
                (ChannelType.TEXT, "moderators", "Only the moderator and the bot see this"),
            ]
        )
    )
    tags = [*(game.title[:20] for game in GAMES.values()), *STATES]
    forum.tags = [Tag(_FIRST_TAG_ID + place, name) for place, name in enumerate(tags)]
    news.overwrites = _reserved(Permissions(send_messages=True, create_public_threads=True))
    staff.overwrites = _reserved(Permissions(view_channel=True))
    return [general, forum, news, staff]


def _reserved(rights: Permissions) -> dict[int, Overwrite]:
    return {SERVER_ID: Overwrite(deny=rights.value), BOT_ROLE_ID: Overwrite(allow=rights.value)}
