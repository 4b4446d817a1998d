"""/games, /match list and /stats."""

import discord
from discord import app_commands

from bot.actions import ratings, watch
from bot.actions.create import game_named
from bot.ui import autocomplete, buttons
from bot.ui.cards import lists
from bot.ui.cards.card import Card
from bot.ui.handlers import command, pressed
from bot.ui.request import Request
from rules import GAMES


@command(description="All your matches, those that wait for you first")
async def games(request: Request) -> Card:
    theirs = await watch.own_matches(request.manager, request.member)
    return lists.own_matches(theirs, request.member.id)


@command(name="list", description="Every open match: who is awaited, and what is stuck")
async def list_(request: Request) -> Card:
    return await list_page(request, 0)


@pressed(buttons.MATCH_LIST)
async def list_page(request: Request, page: int) -> Card:
    return lists.open_matches(await watch.open_matches(request.manager, request.member), page)


@command(description="Records and ratings on this server")
@app_commands.describe(player="By default, you", game="Show this game's full table")
@app_commands.autocomplete(game=autocomplete.games)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
async def stats(
    request: Request, player: discord.Member | None = None, game: str | None = None
) -> Card:
    user_id = (player or request.member).id
    shown, leaders = ([game_named(game).key], 25) if game else (list(GAMES), 5)
    found = await ratings.stats(request.manager, request.member, user_id, shown, leaders)
    return lists.stats(found, user_id)
