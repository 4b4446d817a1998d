"""/match config: a server's moderators and defaults."""

import logging
from contextlib import suppress
from typing import Literal

import discord
from discord import app_commands

from bot.matches import options, when
from bot.matches.refusal import Refusal
from bot.storage import servers
from bot.storage.records import Overdue
from bot.storage.servers import Config
from bot.ui import access
from bot.ui.card import Card
from bot.ui.commands.settings import Short
from bot.ui.replies import NETWORK_FAULTS, Interaction, command
from rules.game import clone

logger = logging.getLogger(__name__)


@command(description="This server's moderators, reminders and turn limits")
@app_commands.describe(
    role="Moderators, besides members with Manage Server. Choose @everyone for no role",
    starters="Who may start matches",
    practice="Allow practice matches against computers",
    first_reminder="Such as 24h, for players who have not chosen their own",
    turn_limit="For new matches: such as 3d, or none",
    overdue="For new matches: at the limit, call the moderators or skip the turn",
)
async def config(
    interaction: Interaction,
    role: discord.Role | None = None,
    starters: Literal["moderators", "anyone"] | None = None,
    practice: bool | None = None,
    first_reminder: Short | None = None,
    turn_limit: Short | None = None,
    overdue: Literal["call", "skip"] | None = None,
) -> Card:
    await access.require_moderator(interaction)
    if role is not None and not interaction.permissions.manage_guild:
        raise Refusal("Only a member with Manage Server can change who the moderators are.")
    database = interaction.client.manager.database
    async with servers.editing(database, interaction.guild_id or 0) as chosen:
        before = clone(chosen)
        if role is not None:
            chosen.role_id = None if role.is_default() else role.id
        if starters is not None:
            chosen.anyone_starts = starters == "anyone"
        if practice is not None:
            chosen.practice = practice
        if first_reminder is not None:
            chosen.first_reminder = when.duration(first_reminder)
        if turn_limit is not None:
            chosen.turn_limit = options.turn_limit(turn_limit)
        if overdue is not None:
            chosen.overdue = Overdue(overdue)
    if chosen != before:
        await _announce(interaction, chosen)
    card = _summary(chosen)
    if role is not None and chosen.role_id and not role.mentionable:
        card.text("⚠️ Allow anyone to @mention that role, or my calls will not notify it.")
    return card


async def _announce(interaction: Interaction, chosen: Config) -> None:
    """This belongs to no match, so it has no outbox: the operator's log is its lasting record."""
    logger.info("User %s set server %s to %s", interaction.user.id, interaction.guild_id, chosen)
    view, _ = _summary(chosen).text(f"-# Changed by {interaction.user.mention}").build()
    with suppress(*NETWORK_FAULTS):
        await interaction.client.get_partial_messageable(interaction.channel_id or 0).send(
            view=view
        )


def _summary(chosen: Config) -> Card:
    role = f", and <@&{chosen.role_id}>" if chosen.role_id else ""
    limit = when.spoken(chosen.turn_limit) if chosen.turn_limit else "none"
    then = "skip the turn" if chosen.overdue is Overdue.SKIP else "call the moderators"
    return Card().text(
        "### Longtable on this server",
        f"**Moderators:** members with Manage Server{role}",
        f"**Matches are started by:** {'anyone' if chosen.anyone_starts else 'moderators'}",
        f"**Practice matches:** {'allowed' if chosen.practice else 'off'}",
        f"**First reminder:** after {when.spoken(chosen.first_reminder)}",
        f"**Turn limit for new matches:** {limit}",
        f"**At the limit:** {then}",
    )
