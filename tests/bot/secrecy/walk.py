"""Using every command, autocomplete and button that is declared, so that none need be listed."""

import inspect
from itertools import product

import discord
from discord import AppCommandOptionType as Type
from discord import app_commands

from bot.ui.handlers import BUTTONS
from tests.bot.club import Screen

_NUMBERS = 0, 1, -1
_A_MESSAGE = 25  # buttons


class Walk:
    """`aims` are the values to try for a parameter, by its name. Any other gets all of `ids`."""

    def __init__(self, club, member, player, ids, **aims):
        self.club, self.member, self.player = club, member, player
        self.ids = ids
        self.commands = [
            each for each in club.bot.tree.walk_commands() if isinstance(each, app_commands.Command)
        ]
        self.aims = {"game": ["pearls", ""], "user": [str(player.id), ""], **aims}

    async def everything(self, at):
        """Each request, with its answer. `at` is a channel, or "dm"."""
        for command in self.commands:
            contexts = (command.root_parent or command).allowed_contexts
            if at != "dm" or contexts is None or contexts.dm_channel:
                async for step in self._use(command, at):
                    yield step
        async for step in self.buttons(self.member.actor.user.dm_channel if at == "dm" else at):
            yield step

    async def buttons(self, channel, names=BUTTONS):
        custom_ids = list(dict.fromkeys(self._custom_ids(names)))
        for first in range(0, len(custom_ids), _A_MESSAGE):
            message = await self._post(channel, custom_ids[first : first + _A_MESSAGE])
            for label, custom_id in message.buttons.items():
                yield custom_id, await self.member.press(message, label)

    async def _use(self, command, at):
        name, options = command.qualified_name, command.parameters
        needed = {each.display_name: self._values(each)[0] for each in options if each.required}
        yield name, await self.member.use(name, at, **needed)
        for option in options:
            key = option.display_name
            for value in [] if option.required else self._values(option):
                if at != "dm" or option.type is not Type.user:
                    yield f"{name} {key}", await self.member.use(name, at, **needed, **{key: value})
            if option.autocomplete:
                others = {other: value for other, value in needed.items() if other != key}
                actor, where = (
                    (self.member.actor.user, []) if at == "dm" else (self.member.actor, [at])
                )
                yield f"{name} {key}?", await actor.autocomplete(*where, name, key, "", **others)

    def _values(self, option):
        if option.choices:
            return [choice.value for choice in option.choices]
        if option.type is Type.string:
            return [value for value in self.aims.get(option.name, self.ids) if value]
        by_type = {Type.user: [self.player], Type.boolean: [True]}
        return (by_type | {Type.integer: [option.min_value or 1]}).get(option.type, [])

    def _custom_ids(self, names):
        for name in names:
            kind, handler = BUTTONS[name]
            # After the button's values comes what is typed, or a command's options.
            parameters = list(inspect.signature(handler).parameters)[1 : 1 + len(kind.types)]
            aims = dict(self.aims)
            if "ticket" in parameters:  # it runs a command again
                aims["name"] = [
                    command.qualified_name for command in self.commands if self._bare(command)
                ]
            for number in _NUMBERS:
                values = (
                    aims.get(parameter, [number] if type_ is int else self.ids)
                    for parameter, type_ in zip(parameters, kind.types, strict=True)
                )
                for chosen in product(*values):
                    yield ":".join(["lt", name, *map(str, chosen)])

    def _bare(self, command):
        return not any(option.required for option in command.parameters)

    async def _post(self, channel, custom_ids):
        view = discord.ui.View()
        for number, custom_id in enumerate(custom_ids):
            view.add_item(discord.ui.Button(label=str(number), custom_id=custom_id))
        view.stop()
        sent = await self.club.bot.get_partial_messageable(channel.id).send(view=view)
        return Screen(self.club, self.club.env.backend.get_message(channel.id, sent.id))
