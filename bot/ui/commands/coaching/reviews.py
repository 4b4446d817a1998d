"""/review."""

from functools import partial

from bot.coaching import reviews
from bot.model.refusals import Refusal
from bot.ui import buttons
from bot.ui.cards.card import Card
from bot.ui.cards.coaching import reviews as cards
from bot.ui.commands.watching import show_table
from bot.ui.handlers import command, pressed
from bot.ui.request import Request


@command(description="After a match: everyone's chances through it, and your turning points")
async def review(request: Request) -> Card:
    return await _page(request, None, cards.OVERVIEW)


@pressed(buttons.REVIEW)
async def turn_to(request: Request, match_id: str, page: int) -> Card:
    return await _page(request, match_id, page)


@pressed(buttons.SHOW_REVIEW)
async def share(request: Request, match_id: str, page: int) -> Card:
    reading = await reviews.ask(request.manager, request.member, match_id)
    if not reading.review.done:
        raise Refusal("That review is being made again. /review shows how far it is.")
    card = partial(cards.public_page, reading, page, request.member.person.name)
    await show_table(request, reading.match, card)
    return cards.page(reading, page).text("✅ Shown to the table, without notifying anyone.")


async def _page(request: Request, match_id: str | None, page: int) -> Card:
    manager, member, updates = request.manager, request.member, request.interaction.client.updates
    updates.stop(member.id)
    reading = await reviews.ask(manager, member, match_id)

    async def update() -> tuple[Card, bool]:
        latest = await reviews.look_again(manager, member, reading.match.id) or reading
        return cards.page(latest), latest.review.due

    if reading.review.due:
        updates.start(request.interaction, update)
    return cards.page(reading, page)
