"""/review."""

from functools import partial

from bot.coaching import reviews
from bot.model.refusals import Refusal
from bot.ui import buttons
from bot.ui.cards.card import Card
from bot.ui.cards.coaching import reviews as cards
from bot.ui.cards.watching import SHARED
from bot.ui.commands.watching import show_table
from bot.ui.handlers import command, pressed
from bot.ui.request import Request
from rules.text import tr


@command(description="After a match: see how it went, and which turns you could have played better")
@pressed(buttons.REVIEW)
async def review(
    request: Request, match_id: str | None = None, page: int = cards.OVERVIEW, /
) -> Card:
    manager, member, updates = request.manager, request.member, request.interaction.client.updates
    view = await reviews.ask(manager, member, match_id)
    topic = f"review of {view.match.id}"  # so that it still comes if they play elsewhere meanwhile
    updates.stop(member.id, topic)

    async def update() -> tuple[Card, bool]:
        latest = await reviews.look_again(manager, member, view.match.id) or view
        return cards.page(latest), latest.review.due

    if view.review.due:
        updates.start(request.interaction, update, topic=topic)
    return cards.page(view, page)


@pressed(buttons.SHOW_REVIEW)
async def share(request: Request, match_id: str, page: int) -> Card:
    view = await reviews.ask(request.manager, request.member, match_id)
    if not view.review.done:
        raise Refusal(tr("I am making that review again. /review shows when it is ready."))
    card = partial(cards.public_page, view, page, request.member.person.name)
    await show_table(request, view.match, card)
    return cards.page(view, page).text(SHARED)
