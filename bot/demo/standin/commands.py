"""The bot's slash commands: keeping them, and checking a member's use of one as a client does."""

import zlib
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

from bot.demo.standin import limits, payloads, permissions
from bot.demo.standin.errors import Declined, Error, Refused, require_valid
from bot.demo.standin.records import Channel, Command, Json, Role, User
from bot.demo.standin.world import World

_FIRST_ID = 10**18
_IN_A_SERVER, _IN_THE_BOTS_DM = 0, 1
_ENTRY_POINT = 4  # the type of command that launches an Activity


class OptionType(IntEnum):
    SUBCOMMAND = 1
    GROUP = 2
    STRING = 3
    INTEGER = 4
    BOOLEAN = 5
    USER = 6
    CHANNEL = 7
    ROLE = 8
    NUMBER = 10


class Usable(NamedTuple):
    """A command or subcommand that can be run, under its full name."""

    name: str
    definition: Json
    top: Command


def id_of(name: str) -> int:
    """A command's id comes from its name, so that a mention of it outlasts every sync."""
    return _FIRST_ID + zlib.crc32(name.encode())


def sync(world: World, definitions: list[Json]) -> None:
    faults = [fault for definition in definitions for fault in limits.command_faults(definition)]
    require_valid([*faults, "over 100 commands"] if len(definitions) > 100 else faults)
    held = [command.definition for command in world.commands.values()]
    if any(map(_is_entry_point, held)) and not any(map(_is_entry_point, definitions)):
        raise Refused(Error.ENTRY_POINT_OMITTED)
    for command in list(world.commands.values()):
        world.remove(command)
    for definition in definitions:
        world.put(Command(id_of(definition["name"]), definition))


def add_entry_point(world: World) -> None:
    """As Discord does when Activities are switched on in the developer portal."""
    launch = {"name": "launch", "description": "Launch", "type": _ENTRY_POINT, "handler": 2}
    world.put(Command(id_of("launch"), launch))


def offered(world: World, user_id: int, channel: Channel) -> Iterator[Usable]:
    held = permissions.held(world, user_id, channel)
    sees_all = held.administrator or world.shows_every_command
    for command in world.commands.values():
        contexts = command.definition.get("contexts") or [_IN_A_SERVER, _IN_THE_BOTS_DM]
        needed = command.definition.get("default_member_permissions")
        if channel.server_id is None:
            allowed = _IN_THE_BOTS_DM in contexts
        else:
            entitled = needed is None or 0 < int(needed) == held.value & int(needed)
            allowed = _IN_A_SERVER in contexts and (entitled or sees_all)
        if allowed and held.use_application_commands and not _is_entry_point(command.definition):
            yield from _leaves("", command.definition, command)


def invocation(
    world: World,
    user_id: int,
    channel: Channel,
    name: str,
    typed: Mapping[str, str],
    focused: str | None = None,
) -> Json:
    """An interaction's data. While an option is `focused`, the rest may be wrong or missing."""
    usable = next((each for each in offered(world, user_id, channel) if each.name == name), None)
    if usable is None:
        raise Declined(f"There is no command /{name} here.")
    options = {option["name"]: option for option in usable.definition.get("options", ())}
    if unknown := typed.keys() - options.keys():
        raise Declined(f"/{name} has no option {min(unknown)}.")
    given: list[Json] = []
    picked: list[User | Role | Channel] = []
    for key, option in options.items():
        entry = {"name": key, "type": option["type"]}
        try:
            if key == focused:
                given.append(entry | {"value": typed.get(key, ""), "focused": True})
            elif key in typed:
                value = _value(world, user_id, channel, option, typed[key])
                if isinstance(value, User | Role | Channel):
                    picked.append(value)
                    value = str(value.id)
                given.append(entry | {"value": value})
            elif option.get("required"):
                raise Declined(f"/{name} needs {key}.")
        except Declined:
            if focused is None:
                raise

    top, *below = name.split()
    for word, kind in zip(reversed(below), (OptionType.SUBCOMMAND, OptionType.GROUP), strict=False):
        given = [{"name": word, "type": kind, "options": given}]
    data = {"id": str(usable.top.id), "name": top, "type": 1, "options": given}
    return data | {"resolved": resolved(world, user_id, channel, picked)}


def pick(
    world: World, user_id: int, channel: Channel, option: Json, text: str
) -> User | Role | Channel:
    """The member, role or channel with this id or name."""
    candidates: list[User | Role | Channel]
    if option["type"] == OptionType.USER:
        ids = world.servers[channel.server_id].members if channel.server_id else channel.members
        kind, candidates = "member", [world.users[member_id] for member_id in ids]
    elif option["type"] == OptionType.ROLE:
        kind = "role"
        candidates = [role for role in world.roles.values() if role.server_id == channel.server_id]
    else:
        kind, types = "channel of the right kind", option.get("channel_types")
        candidates = [
            each
            for each in world.channels.values()
            if each.server_id and each.server_id == channel.server_id
            if (not types or each.type in types) and permissions.sees(world, user_id, each)
        ]
    for candidate in candidates:
        if text.lstrip("@#").lower() in (str(candidate.id), candidate.name.lstrip("@").lower()):
            return candidate
    raise Declined(f"{text} is no {kind} here. Pick one from the list.")


def resolved(
    world: World, user_id: int, channel: Channel, picked: list[User | Role | Channel]
) -> Json:
    data: Json = {"users": {}, "members": {}, "roles": {}, "channels": {}}
    for record in picked:
        key = str(record.id)
        if isinstance(record, Role):
            data["roles"][key] = payloads.role(record)
        elif isinstance(record, Channel):
            held = payloads.resolved_permissions(world, user_id, record)
            data["channels"][key] = payloads.channel(world, record) | held
        else:
            data["users"][key] = payloads.user(record)
            if channel.server_id:
                data["members"][key] = payloads.member(world, channel.server_id, record.id, channel)
    return data


def _is_entry_point(definition: Json) -> bool:
    return definition.get("type") == _ENTRY_POINT


def _leaves(above: str, node: Json, top: Command) -> Iterator[Usable]:
    name = f"{above} {node['name']}".strip()
    below = [option for option in node.get("options", ()) if option["type"] <= OptionType.GROUP]
    if not below:
        yield Usable(name, node, top)
    for option in below:
        yield from _leaves(name, option, top)


def _value(world: World, user_id: int, channel: Channel, option: Json, text: str) -> object:
    if option["type"] in (OptionType.USER, OptionType.CHANNEL, OptionType.ROLE):
        return pick(world, user_id, channel, option, text)
    choices = option.get("choices")
    if option["type"] == OptionType.BOOLEAN:
        choices = [{"name": "True", "value": True}, {"name": "False", "value": False}]
    if choices:
        for choice in choices:
            if text.lower() in (choice["name"].lower(), str(choice["value"]).lower()):
                return choice["value"]
        names = ", ".join(choice["name"] for choice in choices)
        raise Declined(f"{option['name']} is one of: {names}.")
    if option["type"] == OptionType.STRING:
        least, most = option.get("min_length") or 1, option.get("max_length") or 6000
        if not least <= len(text) <= most:
            raise Declined(f"{option['name']} takes {least} to {most} characters.")
        return text
    return _number(option, text)


def _number(option: Json, text: str) -> float:
    whole = option["type"] == OptionType.INTEGER
    try:
        number = int(text) if whole else float(text)
    except ValueError:
        raise Declined(f"{option['name']} takes a {'whole ' if whole else ''}number.") from None
    least, most = option.get("min_value", -(2**53)), option.get("max_value", 2**53)
    if not least <= number <= most:
        raise Declined(f"{option['name']} takes a number from {least} to {most}.")
    return number
