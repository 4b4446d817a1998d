"""Commands and presses: sending one to the bot, and waiting for what it answers."""

import asyncio
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from cachetools import TTLCache

from bot.demo.standin import commands, limits, payloads, permissions
from bot.demo.standin.chat.drafts import Upload, examined
from bot.demo.standin.commands import OptionType
from bot.demo.standin.components import Kind
from bot.demo.standin.errors import Declined
from bot.demo.standin.gateway import Gateway
from bot.demo.standin.records import BOT_ID, Channel, Json, Message
from bot.demo.standin.world import World

_TIMEOUT = 90  # seconds from the acknowledgement to the answer
_PICKS = {
    Kind.USER_SELECT: OptionType.USER,
    Kind.ROLE_SELECT: OptionType.ROLE,
    Kind.CHANNEL_SELECT: OptionType.CHANNEL,
}


class InteractionType(IntEnum):
    COMMAND = 2
    PRESS = 3
    AUTOCOMPLETE = 4
    MODAL_SUBMIT = 5


@dataclass
class Interaction:
    id: int
    type: InteractionType
    user_id: int
    channel: Channel
    command: str = ""
    pressed: Message | None = None
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    original_id: int | None = None  # the message that its token edits
    follow_ups: list[int] = field(default_factory=list)
    # What came of it, and how many seconds that took.
    reply: Message | None = None
    choices: list[Json] = field(default_factory=list)
    modal: Json | None = None
    took: float = 0

    def settle(self, reply: Message | None) -> None:
        if not self.answered.is_set():
            self.reply, self.took = reply, time.monotonic() - self.sent_at
            self.answered.set()


class Interactions:
    def __init__(self, world: World, gateway: Gateway) -> None:
        self.by_token: TTLCache[str, Interaction] = TTLCache(10**6, limits.TOKEN_SECONDS, world.now)
        self.on_acknowledged: Callable[[float], None] = lambda seconds: None
        self._world = world
        self._gateway = gateway

    async def run(
        self, user_id: int, channel: Channel, name: str, typed: Mapping[str, str]
    ) -> Interaction:
        data = commands.invocation(self._world, user_id, channel, name, typed)
        asking = Interaction(self._world.new_id(), InteractionType.COMMAND, user_id, channel, name)
        return await self._ask(asking, data)

    async def suggest(
        self, user_id: int, channel: Channel, name: str, typed: Mapping[str, str], focused: str
    ) -> list[Json]:
        data = commands.invocation(self._world, user_id, channel, name, typed, focused)
        asking = Interaction(self._world.new_id(), InteractionType.AUTOCOMPLETE, user_id, channel)
        return (await self._ask(asking, data)).choices

    async def press(
        self, user_id: int, message: Message, control: Json, values: Sequence[str] = ()
    ) -> Interaction:
        """`control` is a button, or a select with the `values` that were chosen."""
        world, channel = self._world, self._world.channel(message.channel_id)
        data = {"component_type": control["type"], "custom_id": control["custom_id"]}
        if control["type"] != Kind.BUTTON:
            data["values"] = list(values)
        if control["type"] in _PICKS:
            option = control | {"type": _PICKS[control["type"]]}
            picked = [commands.pick(world, user_id, channel, option, value) for value in values]
            data["resolved"] = commands.resolved(world, user_id, channel, picked)
        asking = Interaction(world.new_id(), InteractionType.PRESS, user_id, channel, "", message)
        return await self._ask(asking, data)

    async def submit(
        self, user_id: int, message: Message, custom_id: str, given: Mapping[str, str | Upload]
    ) -> Interaction:
        """A modal that a control of `message` opened, with what was given for each input."""
        world, channel = self._world, self._world.channel(message.channel_id)
        inputs: list[Json] = []
        files = {}
        for key, value in given.items():
            if isinstance(value, str):
                inputs.append({"type": Kind.TEXT_INPUT, "custom_id": key, "value": value})
            else:
                world.upload(file := examined(world, value), value.data)
                files[str(file.id)] = payloads.attachment(world, file)
                inputs.append(
                    {"type": Kind.FILE_UPLOAD, "custom_id": key, "values": [str(file.id)]}
                )
        labels = [{"type": Kind.LABEL, "component": each} for each in inputs]
        kind = InteractionType.MODAL_SUBMIT
        asking = Interaction(world.new_id(), kind, user_id, channel, "", message)
        data = {"custom_id": custom_id, "components": labels, "resolved": {"attachments": files}}
        return await self._ask(asking, data)

    async def _ask(self, interaction: Interaction, data: Json) -> Interaction:
        token = secrets.token_urlsafe()
        self.by_token[token] = interaction
        event = self._payload(interaction) | {"token": token, "data": data}
        self._gateway.dispatch("INTERACTION_CREATE", event)
        try:
            async with asyncio.timeout(limits.SECONDS_TO_ACKNOWLEDGE):
                await interaction.acknowledged.wait()
        except TimeoutError:
            self.by_token.pop(token, None)
            raise Declined("The bot did not respond within three seconds.") from None
        try:
            async with asyncio.timeout(_TIMEOUT):
                await interaction.answered.wait()
        except TimeoutError:
            raise Declined("The bot began to answer, but has not finished.") from None
        return interaction

    def _payload(self, interaction: Interaction) -> Json:
        world, channel, user_id = self._world, interaction.channel, interaction.user_id
        data = {
            "id": str(interaction.id),
            "application_id": str(BOT_ID),
            "type": interaction.type,
            "version": 1,
            "locale": world.users[user_id].locale,
            "channel_id": str(channel.id),
            "channel": payloads.channel(world, channel),
            "app_permissions": str(permissions.held(world, BOT_ID, channel).value),
            "attachment_size_limit": limits.MOST_FILE_BYTES,
        }
        if pressed := interaction.pressed:  # as it stands now, whatever a slow client still shows
            data["message"] = payloads.message(world, world.messages.get(pressed.id, pressed))
        if channel.server_id is None:
            return data | {"context": 1, "user": payloads.user(world.users[user_id])}
        member = payloads.member(world, channel.server_id, user_id, channel)
        return data | {"context": 0, "guild_id": str(channel.server_id), "member": member}
