"""/learn, and a lesson's buttons."""

import discord
from discord import app_commands

from bot.actions import access, profiles
from bot.coaching import lessons
from bot.ui import autocomplete, buttons
from bot.ui.cards.card import Card
from bot.ui.cards.coaching import lessons as cards
from bot.ui.channels.venues import Here, NewThread
from bot.ui.handlers import command, pressed
from bot.ui.request import Request


@command(description="Play a first round with a guide, in under ten minutes")
@app_commands.describe(game="By default, the one being played here")
@app_commands.autocomplete(game=autocomplete.games)
async def learn(request: Request, game: str | None = None) -> Card:
    if game:
        return await resume(request, game)
    here = await access.in_channel(request.manager, request.member)
    if here and here.open:
        return await resume(request, here.game)
    return cards.which_game(await profiles.load(request.manager, request.member))


@pressed(buttons.LEARN)
async def resume(request: Request, game: str) -> Card:
    return cards.page(await lessons.resume(request.manager, request.member, game))


@pressed(buttons.LESSON_PAGE)
async def turn_to(request: Request, game: str, number: int) -> Card:
    return cards.page(await lessons.turn_to(request.manager, request.member, game, number))


@pressed(buttons.LESSON_STEP)
async def step(request: Request, game: str, stamp: int, move: str) -> Card:
    manager, member = request.manager, request.member
    return cards.page(await lessons.press(manager, member, game, stamp, move, False))


@pressed(buttons.LESSON_FINAL)
async def final_step(request: Request, game: str, stamp: int, move: str) -> Card:
    manager, member = request.manager, request.member
    return cards.page(await lessons.press(manager, member, game, stamp, move, True))


@pressed(buttons.LESSON_ROUTE)
async def take_route(request: Request, game: str, stamp: int, route: str) -> Card:
    return cards.page(await lessons.take_route(request.manager, request.member, game, stamp, route))


@pressed(buttons.LESSON_UNDO)
async def undo(request: Request, game: str, stamp: int) -> Card:
    return cards.page(await lessons.undo(request.manager, request.member, game, stamp))


@pressed(buttons.LESSON_CONFIRM)
async def confirm(request: Request, game: str, stamp: int) -> Card:
    return cards.page(await lessons.confirm(request.manager, request.member, game, stamp))


@pressed(buttons.LESSON_MENU)
async def browse(request: Request, game: str, stamp: int, place: str) -> Card:
    return cards.page(await lessons.browse(request.manager, request.member, game, stamp, place))


@pressed(buttons.LESSON_HINT)
async def hint(request: Request, game: str) -> Card:
    return cards.page(await lessons.resume(request.manager, request.member, game), hinted=True)


@pressed(buttons.LESSON_DRAFT)
async def draft_the_answer(request: Request, game: str, stamp: int) -> Card:
    return cards.page(await lessons.draft_the_answer(request.manager, request.member, game, stamp))


@pressed(buttons.AFTER_LESSON)
async def practise(request: Request, game: str, from_its_end: int) -> Card:
    manager, member, interaction = request.manager, request.member, request.interaction
    here = await access.in_channel(manager, member)
    # A lesson is often taken in a lobby's thread, which has a match already.
    free_thread = isinstance(interaction.channel, discord.Thread) and not (here and here.open)
    venue = Here(interaction) if free_thread or not member.server_id else NewThread(interaction)
    return cards.practice_begun(
        await lessons.practise(manager, member, venue, game, bool(from_its_end))
    )
