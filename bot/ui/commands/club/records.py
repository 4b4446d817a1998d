"""/history and /stats."""

import discord
from discord import app_commands

from bot.actions import access, ratings
from bot.actions.club import records
from bot.actions.create import game_named
from bot.leagues.people import titles
from bot.pages.labels import LABELS
from bot.ui import autocomplete, buttons
from bot.ui.cards.card import Card, Download
from bot.ui.cards.club import records as cards
from bot.ui.cards.leagues import notes
from bot.ui.handlers import command, pressed
from bot.ui.request import Request
from rules import GAMES
from rules.text import tr

_LEADERS, _LEADERS_OF_ONE_GAME = 3, 10


@command(description="Finished matches, with their places, replays and exports")
@app_commands.describe(player="By default, everyone's", game="By default, all")
@app_commands.autocomplete(game=autocomplete.games)
async def history(request: Request, player: discord.User | None = None, game: str = "") -> Card:
    return await history_page(request, str(player.id) if player else "", game, 0)


@pressed(buttons.HISTORY)
async def history_page(request: Request, user: str, game: str, page: int) -> Card:
    user_id, key = _id(user), game_named(game).key if game else None
    found = await records.finished(request.manager, request.member, user_id, key, page)
    return cards.history(found, user_id, key, page)


@pressed(buttons.LOOK_BACK)
async def look_back(request: Request, match_id: str) -> Card:
    past = await records.look_back(request.manager, request.member, match_id)
    moderates = await access.moderates(request.manager, request.member)
    return cards.look_back(past, request.member.id, moderates)


@pressed(buttons.SAVE_PAGE)
async def save_page(request: Request, match_id: str) -> Card:
    from bot.pages import saved  # its libraries take megabytes, and many clubs never save a page

    page = await saved.match(request.manager, request.member, match_id)
    return Card().text(LABELS.about_saving).attach(Download(*page))


@command(description="Records and ratings on this server")
@app_commands.describe(player="By default, you", game="One game, with a chart of the rating")
@app_commands.autocomplete(game=autocomplete.games)
async def stats(
    request: Request, player: discord.User | None = None, game: str | None = None
) -> Card:
    whose = player if player and request.member.server_id else request.interaction.user
    return await _career(request, whose.id, whose.display_name, game)


@pressed(buttons.CAREER)
async def one_game(request: Request, user: str, game: str) -> Card:
    user_id = _id(user) or request.member.id
    name = request.member.person.name if user_id == request.member.id else ""
    return await _career(request, user_id, name, game)


@pressed(buttons.LEADERS)
async def leaders(request: Request, game: str, page: int) -> Card:
    key = game_named(game).key
    return cards.leaders(key, await ratings.ranking(request.manager, request.member, key), page)


async def _career(request: Request, user_id: int, name: str, game: str | None) -> Card:
    manager, member = request.manager, request.member
    key = game_named(game).key if game else None
    found = await records.career(manager, member, user_id, key)
    name = name or next((record.name for record in found.records.values()), str(tr("this player")))
    won = [
        each for each in await titles(manager, member, user_id) if key in (None, each.terms.game)
    ]
    card = cards.career(found, user_id, name, member.id, notes.titles(won))
    games, most = ([key], _LEADERS_OF_ONE_GAME) if key else (list(GAMES), _LEADERS)
    return cards.add_leaders(
        card, {g: await ratings.ranking(manager, member, g, most + 1) for g in games}, most
    )


def _id(text: str) -> int | None:
    return int(text) if text.isdecimal() and int(text) < 2**63 else None
