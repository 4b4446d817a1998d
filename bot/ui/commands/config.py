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
from bot.ui.cards.card import Card
from bot.ui.cards.club import setup
from bot.ui.cards.settings import saving, server
from bot.ui.channels.hall import put_up_post
from bot.ui.channels.threads import Parent
from bot.ui.channels.venues import HallOption
from bot.ui.commands.settings import Short
from bot.ui.handlers import command, pressed
from bot.ui.language import CHOICES, for_posts, language_code
from bot.ui.network import post_if_possible
from bot.ui.request import Request
from rules.text import tr

HallChannel = app_commands.Transform[app_commands.AppCommandChannel, HallOption]


describe_hall_and_role = app_commands.describe(
    hall="The games channel or forum, where members start games and I post results",
    role="Moderators, besides members with Manage Server. Choose @everyone for no role",
)


@command(description="Change this server's moderators, reminders and time limits")
@describe_hall_and_role
@app_commands.describe(
    starters="Who can put other people into a match",
    practice="Allow practice matches against computers",
    first_reminder="Such as 24h, for players who have not chosen their own",
    turn_limit="The time for a turn in new matches: such as 3d, or none",
    overdue="When time runs out in a new match. call: tell the moderators. skip: a computer plays",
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
        overdue=overdue,
        tidy=tidy,
        language=language_code(language),
    )
    chosen, report = await save(request, changes)
    card = server.summary(chosen, report)
    if role is not None and chosen.role_id == role.id and not role.mentionable:
        card.text(setup.silent_role(chosen))
    return card.buttons(buttons.SET_UP(tr("Check my permissions"), setup.TRY) if hall else None)


@pressed(buttons.SERVER_SETTINGS)
async def show_menus(request: Request) -> Card:
    chosen, _ = await save(request, Changes())
    return server.menus(chosen)


@pressed(buttons.SERVER_CHOICE)
async def choose(request: Request, setting: str, typed: str) -> Card:
    chosen, _ = await save(request, _changes(setting, typed))
    return server.menus(chosen)


@pressed(buttons.SERVER_SETTING)
async def answer(request: Request, setting: str, typed: str) -> Card:
    chosen, report = await save(request, _changes(setting, typed))
    report = saving.still_open(report, request.interaction.message, buttons.SERVER_SETTING)
    return server.summary(chosen, report)


def _changes(setting: str, typed: str) -> Changes:
    match setting:
        case "first_reminder":
            return Changes(first_reminder=typed)
        case "turn_limit":
            return Changes(turn_limit=typed)
        case "starters":
            return Changes(anyone_starts=typed == "anyone")
        case "practice":
            return Changes(practice=typed == "yes")
        case "overdue" if typed in list(Overdue):
            return Changes(overdue=typed)
        case "tidy":
            return Changes(tidy=typed == "yes")
        case "language":
            return Changes(language=typed)
    raise Refusal(tr("I don't know that setting. **Moderate**, in /home, has them all."))


def role_chosen(role: discord.Role | None) -> int | None:
    if role is None:
        return None
    return 0 if role.is_default() else role.id


def hall_in(channel: HallChannel | Parent) -> Hall:
    return Hall(channel.id, channel.type is discord.ChannelType.forum)


async def save(request: Request, changes: Changes) -> tuple[Config, Report]:
    client, member = request.interaction.client, request.member
    chosen, report, before = await change(request.manager, member, changes)
    if chosen != before:
        async with for_posts(client, member.server_id):
            news = server.change(before, chosen, member.person)
            await post_if_possible(client, member.channel_id, news)
    if (reword := chosen.language != before.language) or changes.hall:
        await put_up_post(client, member.server_id or 0, reword)
    return chosen, report
