"""/orders: leaving, ranking and cancelling standing orders."""

from discord import app_commands

from bot.actions import orders
from bot.ui import buttons
from bot.ui.autocomplete import Suggestions, suggester, unexplained
from bot.ui.cards.card import Card
from bot.ui.cards.choosing import refused
from bot.ui.cards.orders import overview, ranking
from bot.ui.handlers import command, pressed
from bot.ui.request import Request


@suggester
async def suggest_orders(request: Request, line: str) -> Suggestions:
    return unexplained(await orders.suggest(request.manager, request.member, line))


@command(name="orders", description="Leave a private instruction for a later turn")
@app_commands.describe(move="Steps to play at your next turn, if they are legal then")
@app_commands.autocomplete(move=suggest_orders)
@pressed(buttons.ORDERS)
async def orders_(
    request: Request, match_id: str | None = None, /, move: str | None = None
) -> Card:
    if move is None:
        return overview(await orders.show(request.manager, request.member, match_id))
    return _answer(await orders.leave_typed(request.manager, request.member, match_id, move))


@pressed(buttons.LEAVE_TYPED)
async def leave_typed(request: Request, match_id: str, line: str) -> Card:
    return _answer(await orders.leave_typed(request.manager, request.member, match_id, line))


@pressed(buttons.LEAVE_ORDER)
async def leave(request: Request, match_id: str, key: str) -> Card:
    return ranking(await orders.leave(request.manager, request.member, match_id, key), key)


@pressed(buttons.RANK)
async def rank(request: Request, match_id: str, key: str, move: str) -> Card:
    return ranking(await orders.rank(request.manager, request.member, match_id, key, move), key)


@pressed(buttons.CANCEL_ORDER)
async def cancel(request: Request, match_id: str, key: str) -> Card:
    return overview(await orders.cancel(request.manager, request.member, match_id, key))


def _answer(outcome: orders.Orders | orders.Unread) -> Card:
    return refused.order(outcome) if isinstance(outcome, orders.Unread) else overview(outcome)
