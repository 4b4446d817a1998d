"""/match config: a server's moderators and defaults."""

from typing import Literal

import discord
from discord import app_commands

from bot.actions.config import Changes, Hall, change
from bot.model.match import Overdue
from bot.model.refusals import Refusal
from bot.model.saving import Report
from bot.model.servers import Config
from bot.ui import buttons
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.settings import saving, server
from bot.ui.channels.threads import Parent
from bot.ui.channels.venues import HallOption
from bot.ui.commands.settings import Short
from bot.ui.handlers import command, pressed
from bot.ui.language import CHOICES, for_posts, language_code
from bot.ui.network import post_if_possible
from bot.ui.request import Request

HallChannel = app_commands.Transform[app_commands.AppCommandChannel, HallOption]


@command(description="This server's moderators, reminders and turn limits")
@app_commands.describe(
    role="Moderators, besides members with Manage Server. Choose @everyone for no role",
    starters="Who may start matches",
    hall="The channel or forum where anyone may open a table, and results go",
    practice="Allow practice matches against computers",
    first_reminder="Such as 24h, for players who have not chosen their own",
    turn_limit="For new matches: such as 3d, or none",
    overdue="For new matches: at the limit, call the moderators or skip the turn",
    tidy="Delete each turn's post when the next arrives. /log and /replay keep everything",
    language="The language of posts that everyone reads",
)
@app_commands.choices(language=CHOICES)
async def config(
    request: Request,
    role: discord.Role | None = None,
    starters: Literal["moderators", "anyone"] | None = None,
    practice: bool | None = None,
    first_reminder: Short | None = None,
    turn_limit: Short | None = None,
    overdue: Literal["call", "skip"] | None = None,
    hall: HallChannel | None = None,
    tidy: bool | None = None,
    language: str | None = None,
) -> Card:
    changes = Changes(
        role_id=role_chosen(role),
        hall=hall_in(hall) if hall else None,
        anyone_starts=starters and starters == "anyone",
        practice=practice,
        first_reminder=first_reminder,
        turn_limit=turn_limit,
        overdue=overdue and Overdue(overdue),
        tidy=tidy,
        language=language_code(language),
    )
    chosen, report = await save(request, changes)
    card = server.summary(chosen, report)
    if hall:
        card.text("/setup tries my permissions there, and can take the hall away again.")
    if role is not None and chosen.role_id == role.id and not role.mentionable:
        card.text("⚠️ Allow anyone to @mention that role, or my calls will not notify it.")
    return card


@pressed(buttons.SERVER_SETTING)
async def answer(request: Request, setting: str, typed: str) -> Card:
    match setting:
        case "first_reminder":
            changes = Changes(first_reminder=typed)
        case "turn_limit":
            changes = Changes(turn_limit=typed)
        case _:
            raise Refusal("I don't know that setting. /match config shows them all.")
    chosen, report = await save(request, changes)
    report = saving.still_open(report, request.interaction.message, buttons.SERVER_SETTING)
    return server.summary(chosen, report)


def role_chosen(role: discord.Role | None) -> int | None:
    if role is None:
        return None
    return 0 if role.is_default() else role.id


def hall_in(channel: HallChannel | Parent) -> Hall:
    return Hall(channel.id, channel.type is discord.ChannelType.forum)


async def save(request: Request, changes: Changes) -> tuple[Config, Report]:
    chosen, report, changed = await change(request.manager, request.member, changes)
    if changed:
        async with for_posts(request.interaction.client, request.member.server_id):
            news = server.summary(chosen, Report())
            news.text(f"-# Changed by {words.holder(request.member.person)}")
            await post_if_possible(request.interaction.client, request.member.channel_id, news)
    return chosen, report
