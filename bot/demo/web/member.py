"""What a member does in a channel, with the checks that Discord's own client would make."""

import re
from collections.abc import Mapping, Sequence

from discord import Permissions

from bot.demo.standin import components, limits, permissions
from bot.demo.standin.chat import channels, messages
from bot.demo.standin.chat.drafts import Draft, Upload
from bot.demo.standin.components import Kind
from bot.demo.standin.errors import Declined
from bot.demo.standin.interactions import Interaction
from bot.demo.standin.records import Channel, ChannelType, Flag, Json, Message, Overwrite
from bot.demo.standin.server import StandIn
from bot.demo.web.requests import OpenThread, Permit


class Member:
    def __init__(self, stand_in: StandIn, user_id: int, channel: Channel) -> None:
        self._world = stand_in.world
        self._interactions = stand_in.interactions
        self._id = user_id
        self._channel = channel

    def say(self, text: str) -> None:
        messages.send(self._world, self._id, self._channel, Draft(self._chat(text)))

    async def run(self, command: str, options: Mapping[str, str]) -> Interaction:
        self._require_commands()
        return await self._interactions.run(self._id, self._channel, command, options)

    async def suggest(self, command: str, options: Mapping[str, str], focused: str) -> list[Json]:
        self._require_commands()
        return await self._interactions.suggest(self._id, self._channel, command, options, focused)

    async def press(self, message_id: int, custom_id: str, values: Sequence[str]) -> Interaction:
        permissions.require_unlocked(self._world, self._id, self._channel)
        message = self._message(message_id)
        for part in components.walk(message.components):
            if part.get("custom_id") == custom_id and not part.get("disabled"):
                if part["type"] != Kind.BUTTON:
                    _require_on_menu(part, values)
                return await self._interactions.press(self._id, message, part, values)
        raise Declined("That message has changed. Try again.")

    async def submit(
        self, message_id: int, custom_id: str, given: Mapping[str, str | Upload]
    ) -> None:
        await self._interactions.submit(self._id, self._message(message_id), custom_id, given)

    def delete(self, message_id: int) -> None:
        message = self._message(message_id)
        if message.flags & Flag.EPHEMERAL:
            messages.discard(self._world, message)
        else:
            messages.delete(self._world, self._id, self._channel, message)

    def open_thread(self, asked: OpenThread) -> Channel:
        world, parent = self._world, self._channel
        if limits.channel_faults({"name": asked.name}):
            raise Declined("A name has 1 to 100 characters.")
        if parent.type is ChannelType.FORUM:
            body = {
                "name": asked.name,
                "applied_tags": asked.tags,
                "message": self._chat(asked.text),
            }
            return channels.open_post(world, self._id, parent, Draft(body))
        kind = ChannelType.PRIVATE_THREAD if asked.private else ChannelType.PUBLIC_THREAD
        if parent.type is ChannelType.ANNOUNCEMENT:
            kind = ChannelType.ANNOUNCEMENT_THREAD
        return channels.open_thread(world, self._id, parent, {"name": asked.name, "type": kind})

    def edit_thread(self, archived: bool, locked: bool) -> None:
        thread = self._channel
        permissions.require(self._world, self._id, thread, "manage_threads")
        if not thread.is_thread:
            raise Declined("Only a thread can be archived or locked.")
        thread.archived, thread.locked, thread.active_at = archived, locked, self._world.now()
        self._world.put(thread)

    def permit(self, asked: Permit) -> None:
        channel, bit = self._channel, Permissions(**{asked.permission: True}).value
        permissions.require(self._world, self._id, channel, "manage_roles")
        if channel.is_thread or asked.role not in self._world.roles:
            raise Declined("Permissions are set for a role, on a channel.")
        overwrite = channel.overwrites.setdefault(asked.role, Overwrite())
        overwrite.allow &= ~bit
        overwrite.deny &= ~bit
        if asked.setting == "allow":
            overwrite.allow |= bit
        elif asked.setting == "deny":
            overwrite.deny |= bit
        self._world.put(channel)

    def delete_channel(self) -> None:
        channels.delete(self._world, self._id, self._channel)

    def _require_commands(self) -> None:
        if self._channel.type is ChannelType.FORUM:
            raise Declined("Open a post to use a command.")
        permissions.require_to_send(self._world, self._id, self._channel)
        if self._channel.archived:
            raise Declined("Commands do not work in an archived thread. A message reopens it.")

    def _message(self, message_id: int) -> Message:
        message = self._world.history[self._channel.id].get(message_id)
        if message is None or not message.shows_to(self._id):
            raise Declined("That message is gone.")
        return message

    def _chat(self, text: str) -> Json:
        """@Name becomes a mention."""
        ids = {user.name.lower(): user.id for user in self._world.users.values()}

        def mention(found: re.Match[str]) -> str:
            return f"<@{ids[name]}>" if (name := found[1].lower()) in ids else found[0]

        content = re.sub(r"(?<![\w<])@(\w+)", mention, text.strip())
        if not 1 <= len(content) <= limits.MOST_CONTENT:
            raise Declined(f"A message has 1 to {limits.MOST_CONTENT:,} characters.")
        return {"content": content}


def _require_on_menu(select: Json, values: Sequence[str]) -> None:
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    if not least <= len(values) <= most:
        raise Declined(f"Choose {least} to {most} of them.")
    if "options" in select and not {o["value"] for o in select["options"]} >= set(values):
        raise Declined("That message has changed. Try again.")
