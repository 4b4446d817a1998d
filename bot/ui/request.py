"""An interaction, read as what a handler needs: the manager, and who is asking."""

import asyncio
from collections.abc import MutableMapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import discord

from bot.jobs.sender import Sender
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.names import tidy
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.throttle import Throttle
from bot.ui.cards.words import literal
from bot.ui.network import if_possible, promptly
from bot.ui.updates import Updates
from rules.text import tr


class Client(discord.AutoShardedClient):
    """As much of the bot as an interaction may reach."""

    manager: Manager
    sender: Sender
    throttle: Throttle
    showings: Throttle  # of boards to the table
    just_shown: MutableMapping[object, None]  # the taps that asked for those
    hints: Throttle
    updates: Updates
    answering: set[asyncio.Task[Any]]


Interaction = discord.Interaction[Client]


@dataclass(frozen=True)
class Request:
    interaction: Interaction
    manager: Manager
    member: Member


def read(interaction: Interaction) -> Request:
    manages = interaction.guild_id is not None and interaction.permissions.manage_guild
    member = _member(interaction, interaction.user, interaction.guild_id, manages)
    return Request(interaction, interaction.client.manager, member)


async def on_server(request: Request, server_id: int | None) -> Request:
    """A press in a DM, as from a member of that server. Unchanged unless they are one."""
    server = request.interaction.client.get_guild(server_id or 0)
    if request.member.server_id is None and server:
        with if_possible(f"look up user {request.member.id}"):
            user = await promptly(
                request.interaction.client, server.fetch_member(request.member.id)
            )
            manages = user.guild_permissions.manage_guild
            member = _member(request.interaction, user, server.id, manages)
            return replace(request, member=replace(member, acts=request.member.acts))
    return request


def _member(
    interaction: Interaction,
    user: discord.User | discord.Member,
    server_id: int | None,
    manages_server: bool,
) -> Member:
    roles = user.roles if isinstance(user, discord.Member) else []
    return Member(
        person=as_person(user),
        server_id=server_id,
        channel_id=interaction.channel_id or 0,
        manages_server=manages_server,
        role_ids=frozenset(role.id for role in roles),
        can_view=partial(_can_view, user),
    )


def _can_view(user: discord.User | discord.Member, channel_id: int) -> bool | None:
    """A channel that the bot cannot view arrives closed to everyone."""
    if not isinstance(user, discord.Member):
        return False
    channel = user.guild.get_channel_or_thread(channel_id)
    if channel is None:
        return None
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return channel is not None and channel.permissions_for(user).view_channel


def as_member(request: Request, user: discord.Member) -> Member:
    """Someone whom the asker has named, with their own rights. They stand in no channel."""
    manages = user.guild_permissions.manage_guild
    return replace(_member(request.interaction, user, user.guild.id, manages), channel_id=0)


def as_player(
    request: Request, member: discord.Member, place: discord.abc.GuildChannel | None = None
) -> Person:
    """Someone who is to be seated in that place, or else in the channel of the request."""
    person, channel = as_person(member), place or request.interaction.channel
    held = None if place else member.resolved_permissions
    if held is None and channel:
        held = channel.permissions_for(member)
    if held is not None and not held.view_channel:
        raise Refusal(
            tr(
                "**{name}** can't view that channel, so they would never see a turn. Let them in, "
                "or play where they can.",
                name=literal(person.name),
            )
        )
    return person


def as_person(user: discord.User | discord.Member) -> Person:
    if user.bot:
        raise Refusal(tr("A bot can't take a seat. Choose a person, or add a computer player."))
    return Person(user.id, tidy(user.display_name) or user.name, user.name)
