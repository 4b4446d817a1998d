"""Opening, changing and deleting threads, forum posts, DMs and channels."""

from bot.demo.standin import limits, payloads, permissions
from bot.demo.standin.chat import messages
from bot.demo.standin.chat.drafts import Draft
from bot.demo.standin.errors import Error, Refused, require_valid
from bot.demo.standin.records import BOT_ID, Channel, ChannelType, Json, Message, MessageType, Tag
from bot.demo.standin.world import Change, World

_THREAD_FIELDS = {
    "name": "name",
    "archived": "archived",
    "locked": "locked",
    "auto_archive_duration": "idle_minutes",
}


def dm_with(world: World, user_id: int) -> Channel:
    for channel in world.channels.values():
        if channel.type is ChannelType.DM and user_id in channel.members:
            return channel
    members = [BOT_ID, world.user(user_id).id]
    world.put(dm := Channel(world.new_id(), ChannelType.DM, "", members=members), Change.TOUCHED)
    return dm


def open_thread(world: World, user_id: int, parent: Channel, body: Json) -> Channel:
    """A thread in a text or announcement channel."""
    kind = _thread_type(parent, body)
    private = kind is ChannelType.PRIVATE_THREAD
    needed = "create_private_threads" if private else "create_public_threads"
    permissions.require(world, user_id, parent, needed)
    world.put(thread := _new_thread(world, user_id, parent, kind, body))
    if not private:
        world.put(Message(thread.id, parent.id, user_id, world.now(), MessageType.THREAD_CREATED))
    return thread


def open_post(world: World, user_id: int, forum: Channel, draft: Draft) -> Channel:
    """A forum's thread, whose first message has the same id."""
    needed = ["send_messages", "attach_files"] if draft.uploads else ["send_messages"]
    permissions.require(world, user_id, forum, *needed)
    thread = _new_thread(world, user_id, forum, ChannelType.PUBLIC_THREAD, draft.body)
    thread.applied_tags = _tags(world, user_id, thread, draft.body.get("applied_tags") or [])
    blank = Message(thread.id, thread.id, user_id, world.now())
    opening = Draft(draft.body.get("message", {}), draft.uploads)
    first = messages.composed(world, thread, blank, opening)
    world.put(thread)
    messages.publish(world, thread, first)
    return thread


def edit(world: World, user_id: int, channel: Channel, body: Json) -> None:
    require_valid(limits.channel_faults(body))
    if channel.is_thread:
        _edit_thread(world, user_id, channel, body)
    else:
        permissions.require(world, user_id, channel, "manage_channels")
        if "available_tags" in body:
            _set_tags(world, channel, body["available_tags"])
        channel.name = body.get("name", channel.name)
        channel.topic = body.get("topic", channel.topic) or ""
        if "flags" in body:
            channel.requires_tag = bool(body["flags"] & payloads.REQUIRE_TAG)
    world.put(channel)


def delete(world: World, user_id: int, channel: Channel) -> None:
    needed = "manage_threads" if channel.is_thread else "manage_channels"
    permissions.require(world, user_id, channel, needed)
    for each in (*world.threads_of(channel), channel):
        for message in list(world.history[each.id].values()):
            messages.discard(world, message)
        world.remove(each)


def archive_idle(world: World) -> None:
    for thread in list(world.channels.values()):
        idle = world.now() - thread.active_at >= 60 * thread.idle_minutes
        if thread.is_thread and idle and not thread.archived:
            thread.archived = True
            world.put(thread)


def _thread_type(parent: Channel, body: Json) -> ChannelType:
    if parent.type is ChannelType.ANNOUNCEMENT:
        kinds = [ChannelType.ANNOUNCEMENT_THREAD]
    elif parent.type is ChannelType.TEXT:
        kinds = [ChannelType.PUBLIC_THREAD, ChannelType.PRIVATE_THREAD]
    else:
        raise Refused(Error.WRONG_CHANNEL_TYPE)
    kind = body.get("type", ChannelType.PRIVATE_THREAD)
    if kind not in kinds:
        raise Refused(Error.WRONG_CHANNEL_TYPE)
    return ChannelType(kind)


def _new_thread(
    world: World, user_id: int, parent: Channel, kind: ChannelType, body: Json
) -> Channel:
    require_valid(limits.channel_faults({"name": ""} | body))
    return Channel(
        world.new_id(),
        kind,
        body["name"],
        parent.server_id,
        members=[user_id],
        parent_id=parent.id,
        owner_id=user_id,
        idle_minutes=body.get("auto_archive_duration") or parent.idle_minutes,
        active_at=world.now(),
    )


def _edit_thread(world: World, user_id: int, thread: Channel, body: Json) -> None:
    permissions.require(world, user_id, thread)
    permissions.require_unlocked(world, user_id, thread)
    if thread.archived and body.get("archived") is not False:
        raise Refused(Error.ARCHIVED)
    only_reopening = body == {"archived": False}
    if "locked" in body or not (only_reopening or user_id == thread.owner_id):
        permissions.require(world, user_id, thread, "manage_threads")
    if "applied_tags" in body:
        thread.applied_tags = _tags(world, user_id, thread, body["applied_tags"])
    if thread.archived or "auto_archive_duration" in body:
        thread.active_at = world.now()
    for key in body.keys() & _THREAD_FIELDS.keys():
        setattr(thread, _THREAD_FIELDS[key], body[key])


def _set_tags(world: World, forum: Channel, wanted: list[Json]) -> None:
    """A tag that is left out is deleted, and comes off the posts that had it."""
    if len({tag["name"] for tag in wanted}) < len(wanted):
        raise Refused(Error.REPEATED_TAG)
    forum.tags = [
        Tag(int(tag.get("id") or world.new_id()), tag["name"], tag.get("moderated", False))
        for tag in wanted
    ]
    known = {tag.id for tag in forum.tags}
    for post in world.threads_of(forum):
        if not known.issuperset(post.applied_tags):
            post.applied_tags = [tag_id for tag_id in post.applied_tags if tag_id in known]
            world.put(post, Change.TOUCHED)


def _tags(world: World, user_id: int, post: Channel, wanted: list[str]) -> list[int]:
    forum = world.channels[post.parent_id or 0]
    known, ids = {tag.id: tag for tag in forum.tags}, [int(tag_id) for tag_id in wanted]
    if not known.keys() >= set(ids):
        raise Refused(Error.INVALID, "unknown tag")
    if forum.requires_tag and not ids:
        raise Refused(Error.TAG_REQUIRED)
    if any(known[tag_id].moderated for tag_id in set(ids) ^ set(post.applied_tags)):
        permissions.require(world, user_id, forum, "manage_threads")
    return ids
