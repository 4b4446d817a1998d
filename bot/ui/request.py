"""An interaction, read as what a handler needs: the manager, and who is asking."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord

from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.ui.cards.words import literal, tidy
from bot.ui.throttle import Throttle
from bot.ui.updates import Updates


class Client(discord.AutoShardedClient):
    """As much of the bot as an interaction may reach."""

    manager: Manager
    throttle: Throttle
    showings: Throttle  # of boards to the table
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
    user = interaction.user
    roles = user.roles if isinstance(user, discord.Member) else []
    member = Member(
        person=as_person(user),
        server_id=interaction.guild_id,
        channel_id=interaction.channel_id or 0,
        manages_server=interaction.guild_id is not None and interaction.permissions.manage_guild,
        role_ids=frozenset(role.id for role in roles),
        is_barred_from=partial(_is_barred, user),
    )
    return Request(interaction, interaction.client.manager, member)


def _is_barred(user: discord.User | discord.Member, channel_id: int) -> bool:
    if not isinstance(user, discord.Member):
        return False
    channel = user.guild.get_channel_or_thread(channel_id)
    if isinstance(channel, discord.Thread):
        if channel.is_private():
            return True
        channel = channel.parent
    return channel is not None and not channel.permissions_for(user).view_channel


def as_player(request: Request, member: discord.Member) -> Person:
    """Someone named in a command, to be seated in the channel where it was used."""
    person, held, channel = (
        as_person(member),
        member.resolved_permissions,
        request.interaction.channel,
    )
    if held is None and channel:
        held = channel.permissions_for(member)
    if held is not None and not held.view_channel:
        raise Refusal(
            f"**{literal(person.name)}** can't view this channel, so would never see a turn. "
            "Let them in, or play where they can."
        )
    return person


def as_person(user: discord.User | discord.Member) -> Person:
    if user.bot:
        raise Refusal("A bot can't take a seat. For a computer player, use `computers=1`.")
    return Person(user.id, tidy(user.display_name) or user.name, user.name)
