"""The buttons and menus of New game."""

import discord

from bot.actions import access
from bot.actions import new_game as actions
from bot.actions.create import Venue
from bot.actions.new_game import Against
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.ui import buttons, picks
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.club import lobby
from bot.ui.cards.home import menus
from bot.ui.cards.home import new_game as cards
from bot.ui.channels.venues import Here, NewThread
from bot.ui.commands.playing import open_panel
from bot.ui.handlers import pressed, submitted
from bot.ui.request import Request, as_player
from rules.text import tr


@pressed(buttons.NEW_GAME)
async def show(request: Request, game: str, more: int) -> Card:
    manager, member = request.manager, request.member
    if not game:
        return cards.which_game(await actions.last_game(manager, member))
    new = await actions.look(manager, member, game)
    preview = await actions.preview(manager, member, new)
    if more:
        return cards.more_options(new, preview)
    return cards.form(new, preview, await actions.fitting_table(manager, member, new), member.id)


@pressed(buttons.GAME_CHOICE)
async def choose(request: Request, game: str, more: int, settings: str) -> Card:
    await actions.choose(request.manager, request.member, game, menus.read(settings))
    return await show(request, game, more)


@submitted(buttons.NAME_GAME)
async def name_game(request: Request, game: str, name: str) -> Card:
    await actions.choose(request.manager, request.member, game, {"name": name})
    return await show(request, game, 0)


@pressed(buttons.PICK_PLAYERS)
async def pick_players(request: Request, game: str) -> Card:
    manager, member = request.manager, request.member
    new = await actions.look(manager, member, game)
    if not new.against.names_people:
        return await show(request, game, 0)
    people = await _players(request, game, picks.members(request))
    if new.against is Against.PEOPLE:
        people = [person for person in people if person.id != member.id]
    if not people:
        raise Refusal(tr("Choose at least one other person."))
    return cards.with_people(new, await actions.preview(manager, member, new), people)


@pressed(buttons.OPEN_GAME)
async def open_game(request: Request, game: str, stamp: int, computers: int) -> Card:
    manager, member = request.manager, request.member
    people = await _players(request, game, await picks.members_shown(request))
    venue: Venue = await _thread(request) if member.server_id else Here(request.interaction)
    match = await actions.open_table(manager, member, venue, game, stamp, people, bool(computers))
    if match.practice:
        return (await open_panel(request, match.id)).lead_with(words.small(lobby.begun(match)))
    return lobby.opened(match, member.id)


async def _thread(request: Request) -> NewThread:
    config = await access.config_for(request.manager, request.member)
    return NewThread(request.interaction, config.hall_id)


async def _players(request: Request, game: str, members: list[discord.Member]) -> list[Person]:
    if not members:
        return []
    new = await actions.look(request.manager, request.member, game)
    parent = (await _thread(request)).parent(private=new.chosen.get("private") == "yes")
    return [as_player(request, member, parent) for member in members]
