"""/tables and /seek."""

from discord import app_commands

from bot.actions import access
from bot.actions.club import tables as actions
from bot.ui import autocomplete, buttons
from bot.ui.autocomplete import unlabelled
from bot.ui.cards.card import Card
from bot.ui.cards.club import lobby
from bot.ui.cards.club import tables as cards
from bot.ui.channels.venues import NewThread
from bot.ui.commands.creating import OptionsText, seated, suggest_options
from bot.ui.handlers import command, on_servers_only, pressed
from bot.ui.request import Request


@command(description="Open seats to join, and matches to watch")
@on_servers_only
async def tables(request: Request) -> Card:
    return await tables_page(request, 0)


@pressed(buttons.TABLES)
async def tables_page(request: Request, page: int) -> Card:
    manager, member = request.manager, request.member
    has_hall = (await access.config_for(manager, member)).hall_id is not None
    return cards.tables(await actions.listed(manager, member), member.id, has_hall, page)


@pressed(buttons.FOLLOW)
async def follow(request: Request, game: str, on: int) -> Card:
    if game:
        await actions.follow(request.manager, request.member, game, bool(on))
    return cards.following(await actions.followed(request.manager, request.member))


@command(description="Join a table of some game, or open one in the hall")
@app_commands.describe(game="Which game", choices="Such as players=4 clock=steady")
@app_commands.rename(choices="options")
@app_commands.autocomplete(game=autocomplete.games, choices=suggest_options)
@on_servers_only
async def seek(request: Request, game: str, choices: OptionsText = "") -> Card:
    manager, member = request.manager, request.member
    hall = NewThread(request.interaction, (await access.config_for(manager, member)).hall_id)
    match, opened = await actions.seek(manager, member, hall, game, unlabelled(choices))
    if opened:
        return lobby.joined(match).lead_with("No table fitted, so I have opened one.")
    return await seated(request, match)
