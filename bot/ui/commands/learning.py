"""/rules and /help."""

from discord import app_commands

from bot.actions import access
from bot.actions.create import game_named
from bot.ui import autocomplete, buttons
from bot.ui.cards import learning
from bot.ui.cards.card import Card
from bot.ui.handlers import command, pressed
from bot.ui.request import Request


@command(name="help", description="How Longtable works")
async def help_(request: Request) -> Card:
    return learning.help_page()


@command(description="Learn a game")
@app_commands.describe(game="By default, the one being played here")
@app_commands.autocomplete(game=autocomplete.games)
async def rules(request: Request, game: str | None = None) -> Card:
    here = await access.in_channel(request.manager, request.member)
    if here and (not game or game_named(game).key == here.game):
        return learning.rules_page(game_named(here.game), here, 0, request.member.id)
    if game:
        return learning.rules_page(game_named(game), None, 0, request.member.id)
    return learning.which_game()


@pressed(buttons.RULES)
async def rules_page(request: Request, key: str, match_id: str, number: int) -> Card:
    game = game_named(key)
    match = (
        (await access.look(request.manager, request.member, match_id)).match if match_id else None
    )
    return learning.rules_page(game, match, number, request.member.id)
