"""Changing a result, barring a member, and the moderators' record."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.actions import moderation, rulings
from bot.leagues import results
from bot.members import bars
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.ui import buttons, picks
from bot.ui.cards import disputes, places, words
from bot.ui.cards.card import Card
from bot.ui.cards.leagues import managing
from bot.ui.handlers import command, pressed, submitted
from bot.ui.request import Request, as_person
from rules.text import tr


@command(description="Change or cancel the result of this channel's match")
@pressed(buttons.RESULT)
async def correct(request: Request, match_id: str | None = None, _tag: int = 0, /) -> Card:
    disputed = await rulings.look(request.manager, request.member, match_id)
    if at := await results.table_of(request.manager, disputed.match):
        return managing.table(*at)
    if disputed.match.open:
        raise Refusal(rulings.NOT_OVER)
    return disputes.result(disputed)


@pressed(buttons.CORRECT)
async def choose_places(request: Request, match_id: str, packed: str) -> Card:
    return disputes.correcting(
        await rulings.look(request.manager, request.member, match_id), packed
    )


@pressed(buttons.SAVE_RESULT)
async def save_result(request: Request, match_id: str, packed: str) -> Card:
    manager, member = request.manager, request.member
    await rulings.correct(manager, member, match_id, places.read(packed))
    return disputes.result(
        await rulings.look(manager, member, match_id), tr("The result is changed.")
    )


@command(description="What this server's moderators have done, and why")
@pressed(buttons.RECORD)
async def record(request: Request, page: int = 0, /) -> Card:
    found = await moderation.read(request.manager, request.member, page)
    return disputes.record(found, request.member.id)


@submitted(buttons.ADD_REASON)
async def add_reason(request: Request, act_id: int, reason: str) -> Card:
    return disputes.explained(
        await moderation.add_reason(request.manager, request.member, act_id, reason)
    )


@command(description="Bar a member from tables and leagues for a time, or list and lift bars")
@app_commands.describe(player="Whom to bar. Leave this out for the list", days="For how many days")
async def bar(
    request: Request,
    player: discord.Member | None = None,
    days: Range[int, 1, bars.LONGEST] | None = None,
) -> Card:
    if player is None:
        return await list_bars(request, 0)
    return await _ask(request, as_person(player), days)


@pressed(buttons.BARS)
async def list_bars(request: Request, page: int) -> Card:
    return disputes.bars(await bars.listed(request.manager, request.member), page)


@pressed(buttons.PICK_TO_BAR)
async def pick_to_bar(request: Request) -> Card:
    return await _ask(request, as_person(picks.one_member(request)), None)


@pressed(buttons.ASK_TO_BAR)
async def ask_to_bar(request: Request, user: str, days: int) -> Card:
    return await _ask(request, await _person(request, user), days)


async def _ask(request: Request, who: Person, days: int | None) -> Card:
    stake = await bars.at_stake(request.manager, request.member, who, 1 if days is None else days)
    return disputes.how_long(who) if days is None else disputes.sure_to_bar(who, days, stake)


@pressed(buttons.BAR)
async def really_bar(request: Request, user: str, days: int) -> Card:
    manager, member, who = request.manager, request.member, await _person(request, user)
    await bars.bar(manager, member, who, days)
    done = tr("You have barred **{player}**.", player=words.literal(who.name))
    return disputes.bars(await bars.listed(manager, member), done=done)


@pressed(buttons.LIFT_BAR)
async def lift(request: Request, mark: str) -> Card:
    await bars.lift(request.manager, request.member, mark)
    found = await bars.listed(request.manager, request.member)
    return disputes.bars(found, done=tr("They can play again. I have not told them."))


async def _person(request: Request, user: str) -> Person:
    return as_person(await picks.member(request, int(user) if user.isdecimal() else 0))
