"""The buttons and menus of New league."""

from dataclasses import dataclass

from bot.actions import access
from bot.leagues import create
from bot.leagues import new_league as actions
from bot.model.refusals import Refusal
from bot.ui import buttons
from bot.ui.cards.card import Card
from bot.ui.cards.home import menus
from bot.ui.cards.home import new_league as cards
from bot.ui.cards.leagues import notes
from bot.ui.channels import threads
from bot.ui.channels.leagues import Home
from bot.ui.channels.venues import NewThread
from bot.ui.handlers import pressed, submitted
from bot.ui.request import Interaction, Request
from rules.text import sentences, tr


@pressed(buttons.NEW_LEAGUE)
async def show(request: Request, game: str, more: int) -> Card:
    manager, member = request.manager, request.member
    if not game:
        return cards.which_game(await actions.last_game(manager, member))
    new = await actions.look(manager, member, game)
    if more:
        return cards.more_options(new)
    return cards.form(new, await _news_channel(request) or member.channel_id)


@pressed(buttons.LEAGUE_CHOICE)
async def choose(request: Request, game: str, more: int, settings: str) -> Card:
    await actions.choose(request.manager, request.member, game, menus.read(settings))
    return await show(request, game, more)


@submitted(buttons.OPEN_LEAGUE)
async def open_league(request: Request, game: str, stamp: int, name: str) -> Card:
    home: create.Home = Home(request.interaction)
    if channel_id := await _news_channel(request):
        home = _InHall(request.interaction, channel_id)
    league = await actions.open_league(request.manager, request.member, home, game, stamp, name)
    return notes.opened(league)


async def _news_channel(request: Request) -> int | None:
    config = await access.config_for(request.manager, request.member)
    return config.news_id if config.hall_is_forum else config.hall_id


@dataclass(frozen=True)
class _InHall:
    """Moderate may be opened anywhere, such as in a channel that members cannot view."""

    interaction: Interaction
    channel_id: int
    private: bool = False

    async def channels(self, hall_id: int | None) -> tuple[int, int]:
        hall = NewThread(self.interaction, hall_id).parent(private=False)
        if why := threads.lacking_as_hall(hall):
            raise Refusal(
                sentences(tr("The league is to open in {channel}.", channel=hall.mention), why)
            )
        return self.channel_id, hall.id
