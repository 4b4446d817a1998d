"""The buttons of Components."""

from bot.actions import components as actions
from bot.ui import buttons, picks
from bot.ui.cards.card import Card
from bot.ui.cards.home import components as cards
from bot.ui.cards.home import menus
from bot.ui.handlers import pressed, submitted
from bot.ui.request import Request
from rules.sets.syntax import BadSet, require_small
from rules.text import tr


@pressed(buttons.SETS)
async def show(request: Request, game: str) -> Card:
    if not game:
        return cards.which_game(await actions.games(request.manager, request.member))
    return cards.overview(await actions.look(request.manager, request.member, game))


@pressed(buttons.SET_FILE)
async def get_file(request: Request, game: str, key: str) -> Card:
    game_sets, data = await actions.file_of(request.manager, request.member, game, key)
    return cards.file(game_sets, key, data)


@submitted(buttons.UPLOAD_SET)
async def upload(request: Request, _: str) -> Card:
    async def fetch() -> bytes:
        file = picks.one(request)
        require_small(file.size)
        return await picks.contents(request, file)

    try:
        return cards.added(await actions.add(request.manager, request.member, fetch))
    except BadSet as error:
        return cards.refused(error.mistakes)


@pressed(buttons.USUAL_SET)
async def make_usual(request: Request, game: str, key: str) -> Card:
    game_sets = await actions.make_usual(request.manager, request.member, game, key)
    return cards.overview(
        game_sets, tr("✅ New matches use “{name}”.", name=menus.set_name(game_sets, key))
    )


@pressed(buttons.REMOVE_SET)
async def remove(request: Request, game: str, key: str, sure: int) -> Card:
    game_sets = await actions.look(request.manager, request.member, game)
    if key not in game_sets.names:
        return cards.overview(game_sets)
    if not sure:
        return cards.sure_to_remove(game_sets, key)
    news = tr("✅ The set “{name}” is removed.", name=game_sets.names[key])
    return cards.overview(await actions.remove(request.manager, request.member, game, key), news)
