"""/hint, and a practice match's take-back."""

from bot.actions import play
from bot.actions.club import votes
from bot.coaching import hints
from bot.coaching.lessons import under_way
from bot.ui import buttons
from bot.ui.cards import panel
from bot.ui.cards.card import Card
from bot.ui.cards.coaching import hints as cards
from bot.ui.commands.coaching import lessons
from bot.ui.handlers import command, pressed
from bot.ui.request import Request


@command(description="See good moves and why they are good, in a match that allows hints")
@pressed(buttons.HINT)
async def hint(request: Request, match_id: str | None = None, /) -> Card:
    manager, member = request.manager, request.member
    if not (match_id or member.picked) and (game := await under_way(manager, member)):
        return await lessons.hint(request, game)
    count = request.interaction.client.hints.count
    return cards.hints(await hints.ask(manager, member, match_id, count))


@pressed(buttons.TAKE_BACK)
async def take_back(request: Request, match_id: str, rewinds: int) -> Card:
    manager, member = request.manager, request.member
    await votes.take_back(manager, member, match_id, rewinds)
    return panel.panel(await play.view_seat(manager, member, match_id))
