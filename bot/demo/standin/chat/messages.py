"""Sending, editing and deleting messages, by the bot or by a member."""

from bot.demo.standin import permissions
from bot.demo.standin.chat import drafts, notifications
from bot.demo.standin.chat.drafts import Draft
from bot.demo.standin.errors import Error, Refused
from bot.demo.standin.records import BOT_ID, Channel, ChannelType, Flag, Message
from bot.demo.standin.world import Change, World


def find(world: World, channel: Channel, message_id: int) -> Message:
    """A private reply is in no channel, as far as the channel's routes go."""
    message = world.history[channel.id].get(message_id)
    if message is None or message.flags & Flag.EPHEMERAL:
        raise Refused(Error.UNKNOWN_MESSAGE)
    return message


def send(world: World, author_id: int, channel: Channel, draft: Draft) -> Message:
    if channel.type is ChannelType.FORUM:
        raise Refused(Error.SENT_TO_FORUM)
    permissions.require_to_send(world, author_id, channel)
    if draft.uploads:
        permissions.require(world, author_id, channel, "attach_files")
    if channel.type is ChannelType.DM and author_id == BOT_ID:
        _require_open_dms(world, channel)
    blank = Message(world.new_id(), channel.id, author_id, world.now())
    return publish(world, channel, composed(world, channel, blank, draft))


def composed(world: World, channel: Channel, blank: Message, draft: Draft) -> Message:
    blank.flags |= draft.flags & Flag.SILENT
    message = drafts.applied(world, blank, draft)
    allowed = draft.body.get("allowed_mentions")
    if message.author_id == BOT_ID and (allowed is None or allowed.get("parse")):
        world.complain("mentions not restricted")
    message.mentioned = notifications.mentioned(world, channel, message, allowed)
    return message


def publish(world: World, channel: Channel, message: Message) -> Message:
    if channel.is_thread and not message.flags & Flag.EPHEMERAL:
        # An answer needs no access to its thread, and earns the bot none.
        _stir(world, channel, [message.asker_id or message.author_id, *message.mentioned])
    world.put(message)
    notifications.notify(world, channel, message)
    return message


def edit(world: World, channel: Channel, message: Message, draft: Draft) -> Message:
    permissions.require(world, BOT_ID, channel)
    if message.author_id != BOT_ID:
        raise Refused(Error.NOT_THE_AUTHOR)
    permissions.require_unlocked(world, BOT_ID, channel)
    if draft.uploads:
        permissions.require(world, BOT_ID, channel, "attach_files")
    return rewrite(world, channel, message, draft)


def rewrite(world: World, channel: Channel, before: Message, draft: Draft) -> Message:
    """An edit, once it is known to be allowed. It notifies nobody."""
    if channel.archived and not before.flags & Flag.EPHEMERAL:
        raise Refused(Error.ARCHIVED)
    if draft.uploads and world.refuses_files_in_edits:
        raise Refused(Error.UPLOAD_REFUSED)
    message = drafts.applied(world, before, draft)
    message.edited = not before.flags & Flag.LOADING
    allowed = draft.body.get("allowed_mentions")
    message.mentioned = notifications.mentioned(world, channel, message, allowed)
    world.put(message)
    return message


def delete(world: World, user_id: int, channel: Channel, message: Message) -> None:
    needed = [] if message.author_id == user_id else ["manage_messages"]
    permissions.require(world, user_id, channel, *needed)
    discard(world, message)


def discard(world: World, message: Message) -> None:
    world.remove(message)
    for file_id in message.attachments & world.attachments.keys():
        world.remove(world.attachments[file_id])


def _require_open_dms(world: World, channel: Channel) -> None:
    if world.quarantined:
        raise Refused(Error.QUARANTINED)
    (user_id,) = set(channel.members) - {BOT_ID}
    if not any(user_id in server.members for server in world.servers.values()):
        raise Refused(Error.NO_SHARED_SERVER)
    if not world.users[user_id].accepts_dms:
        raise Refused(Error.DMS_CLOSED)


def _stir(world: World, thread: Channel, user_ids: list[int]) -> None:
    """A message reopens its thread, and brings in its author and whoever it mentions."""
    newcomers = [user_id for user_id in dict.fromkeys(user_ids) if user_id not in thread.members]
    change = Change.EDITED if thread.archived else Change.TOUCHED
    if BOT_ID in newcomers and not thread.archived:
        change = Change.ADDED  # the bot may be hearing of it for the first time
    thread.members += newcomers
    thread.archived, thread.active_at = False, world.now()
    world.put(thread, change)
