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
from rules.text import tr


@command(description="List the tables that you can join, and the matches that you can watch")
@on_servers_only
@pressed(buttons.TABLES)
async def tables(request: Request, page: int = 0, /) -> Card:
    manager, member = request.manager, request.member
    return cards.tables(await actions.listed(manager, member), member.id, page)


@pressed(buttons.FOLLOW)
async def follow(request: Request, game: str, on: int) -> Card:
    if game:
        await actions.follow(request.manager, request.member, game, bool(on))
    return cards.following(await actions.followed(request.manager, request.member))


@command(description="Join a table of a game, or open one if there is none")
@app_commands.describe(game="Which game", choices="Players, time and variants. Pick from the list")
@app_commands.rename(choices="options")
@app_commands.autocomplete(game=autocomplete.games, choices=suggest_options)
@on_servers_only
async def seek(request: Request, game: str, choices: OptionsText = "") -> Card:
    manager, member = request.manager, request.member
    hall = NewThread(request.interaction, (await access.config_for(manager, member)).hall_id)
    match, opened = await actions.seek(manager, member, hall, game, unlabelled(choices))
    if opened:
        return lobby.joined(match).lead_with(
            tr("Nobody was waiting for such a game, so I have opened a table.")
        )
    return await seated(request, match)
