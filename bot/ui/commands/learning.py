"""/rules."""

from discord import app_commands

from bot.actions import access, watch
from bot.actions.create import game_named
from bot.ui import autocomplete, buttons
from bot.ui.cards import learning
from bot.ui.cards.card import Card
from bot.ui.handlers import command, pressed
from bot.ui.request import Request


@command(description="Read a game's rules")
@app_commands.describe(game="By default, the one being played here")
@app_commands.autocomplete(game=autocomplete.games)
async def rules(request: Request, game: str | None = None) -> Card:
    here = await access.in_channel(request.manager, request.member)
    if here and (not game or game_named(game).key == here.game):
        return await rules_page(request, here.game, here.id, -1)
    if game:
        return learning.rules_page(game_named(game), None, 0, request.member.id)
    return learning.which_game()


@pressed(buttons.RULES)
async def rules_page(request: Request, key: str, match_id: str, number: int) -> Card:
    if not key:
        return learning.which_game()
    game = game_named(key)
    if not match_id:
        return learning.rules_page(game, None, number, request.member.id)
    match, asked = await watch.question(request.manager, request.member, match_id)
    if number < 0:
        number = learning.page_for(match, asked)
    return learning.rules_page(game, match, number, request.member.id)
