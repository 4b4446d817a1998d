"""/setup."""

import discord
from discord import app_commands

from bot.actions import config
from bot.actions.config import Changes, Hall
from bot.model.refusals import Refusal
from bot.model.servers import Config
from bot.ui import buttons, picks
from bot.ui.cards.card import Card
from bot.ui.cards.club import selftest as test_cards
from bot.ui.cards.club import setup as cards
from bot.ui.channels import hall as hall_post
from bot.ui.channels import selftest, threads
from bot.ui.channels.threads import Parent
from bot.ui.channels.venues import HallOption
from bot.ui.commands.config import HallChannel, describe_hall_and_role, hall_in, role_chosen
from bot.ui.handlers import MANAGE_SERVER, command, on_servers_only, pressed
from bot.ui.request import Request
from rules.text import tr


@command(description="Set Longtable up on this server, a step at a time")
@app_commands.default_permissions(MANAGE_SERVER)
@describe_hall_and_role
@on_servers_only
async def setup(
    request: Request, hall: HallChannel | None = None, role: discord.Role | None = None
) -> Card:
    chosen = await _save(
        request, Changes(hall=hall_in(hall) if hall else None, role_id=role_chosen(role))
    )
    if role:
        return cards.starters(chosen)
    return cards.role(chosen) if hall else _hall(request, chosen)


@pressed(buttons.SET_UP)
async def step(request: Request, name: str) -> Card:
    here = request.interaction.channel
    match name:
        case cards.HERE if isinstance(here, discord.TextChannel):
            return cards.role(await _save(request, Changes(hall=hall_in(here))))
        case cards.CHOSEN_HALL:
            return cards.role(await _save(request, Changes(hall=hall_in(picks.one(request)))))
        case cards.NO_HALL:
            return cards.role(await _save(request, Changes(hall=Hall(None))))
        case cards.ROLE:
            return cards.role(await _save(request, Changes()))
        case cards.CHOSEN_ROLE:
            role_id = role_chosen(picks.one(request))
            return cards.starters(await _save(request, Changes(role_id=role_id)))
        case cards.NO_ROLE:
            return cards.starters(await _save(request, Changes(role_id=0)))
        case cards.STARTERS:
            return cards.starters(await _save(request, Changes()))
        case cards.ANYONE | cards.MODERATORS:
            anyone = name == cards.ANYONE
            return await _finish(request, await _save(request, Changes(anyone_starts=anyone)))
        case cards.TRY:
            return await _finish(request, await _save(request, Changes()))
    return _hall(request, await _save(request, Changes()))


@pressed(buttons.TEST_ALL)
async def test_everything(request: Request) -> Card:
    hall = _hall_or_here(request, await _save(request, Changes()))
    if (running := request.manager.lock(f"self-test {hall.guild.id}")).locked():
        raise Refusal(tr("A test is already running on this server. It takes under a minute."))
    async with running:
        return test_cards.question(await selftest.SelfTest(request.interaction, hall).run())


@pressed(buttons.TEST_ANSWER)
async def answer(request: Request, outcomes: str, dm_id: str, answers: str) -> Card:
    hall = _hall_or_here(request, await _save(request, Changes()))
    results = test_cards.Results.unpacked(outcomes, dm_id, answers)
    if results.dm_id and len(answers) == 1:  # the first question is about it
        await selftest.delete_dm(request.interaction, results.dm_id)
    if len(answers) < len(results.questions):
        return test_cards.question(results)
    return test_cards.summary(results, hall)


def _hall(request: Request, chosen: Config) -> Card:
    here = request.interaction.channel
    could_be_here = isinstance(here, discord.TextChannel) and here.id != chosen.hall_id
    return cards.hall(chosen, could_be_here, HallOption().channel_types)


async def _save(request: Request, changes: Changes) -> Config:
    """It refuses anyone but a moderator, even with nothing to change."""
    chosen, report, _ = await config.change(request.manager, request.member, changes)
    for reason in report.unsaved.values():
        raise reason
    if changes.hall:
        await hall_post.put_up_post(request.interaction.client, request.member.server_id or 0)
    return chosen


async def _finish(request: Request, chosen: Config) -> Card:
    hall = _hall_or_here(request, chosen)
    server = hall.guild
    if isinstance(hall, discord.ForumChannel):
        await threads.add_tags(request.interaction.client, hall)
    await hall_post.put_up_post(request.interaction.client, server.id)
    role = server.get_role(chosen.role_id or 0)
    return cards.done(
        await config.of_server(request.manager, server.id),
        hall.id,
        threads.lacking_as_hall(hall),
        notifies_all=server.default_notifications is discord.NotificationLevel.all_messages,
        role_is_silent=role is not None and not role.mentionable,
    )


def _hall_or_here(request: Request, chosen: Config) -> Parent:
    server, here = request.interaction.guild, request.interaction.channel
    here_id = here.parent_id if isinstance(here, discord.Thread) else request.member.channel_id
    place = server.get_channel(chosen.hall_id or here_id) if server else None
    if not isinstance(place, Parent):
        raise Refusal(
            tr("I can't find that channel. Choose a text channel or a forum as the games channel.")
        )
    return place
