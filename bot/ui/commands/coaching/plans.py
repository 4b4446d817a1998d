"""/plan, and the sandbox's buttons."""

from collections.abc import Callable

from discord import app_commands

from bot.coaching import plans
from bot.coaching.sandbox import Sandbox
from bot.model.names import plain_names
from bot.ui import buttons
from bot.ui.autocomplete import Suggestions, labelled, suggester, unlabelled
from bot.ui.cards import orders
from bot.ui.cards.card import Card
from bot.ui.cards.coaching import plans as cards
from bot.ui.handlers import command, pressed
from bot.ui.request import Request
from rules.contract import named


@suggester
async def suggest_moves(request: Request, line: str) -> Suggestions:
    match, offers = await plans.suggest(request.manager, request.member, line)
    return labelled((move, named(label, plain_names(match))) for move, label in offers)


@command(description="Try moves in private, at any time. Nothing is played")
@app_commands.describe(move="A move to try, for the player whose turn it is in your plan")
@app_commands.autocomplete(move=suggest_moves)
@pressed(buttons.PLAN)
async def plan(request: Request, match_id: str | None = None, /, move: str | None = None) -> Card:
    if move is None:
        return cards.sandbox(await plans.show(request.manager, request.member, match_id))
    outcome = await plans.type_line(request.manager, request.member, unlabelled(move))
    return cards.unread(outcome) if isinstance(outcome, plans.Unread) else cards.sandbox(outcome)


@pressed(buttons.PLAN_BOARD)
async def board(request: Request, match_id: str) -> Card:
    return cards.board(await plans.show(request.manager, request.member, match_id))


@pressed(buttons.PLAN_MENU)
async def browse(request: Request, match_id: str, stamp: int, place: str) -> Card:
    return cards.sandbox(await plans.show(request.manager, request.member, match_id, place))


@pressed(buttons.PLAN_STEP)
async def step(request: Request, match_id: str, stamp: int, move: str) -> Card:
    return cards.sandbox(await plans.press(request.manager, request.member, match_id, stamp, move))


@pressed(buttons.PLAN_ROUTE)
async def take_route(request: Request, match_id: str, stamp: int, route: str) -> Card:
    manager, member = request.manager, request.member
    return cards.sandbox(await plans.take_route(manager, member, match_id, stamp, route))


@pressed(buttons.PLAN_UNDO)
async def undo(request: Request, match_id: str, stamp: int) -> Card:
    return await _change(request, match_id, stamp, Sandbox.undone)


@pressed(buttons.PLAN_NEXT)
async def next_turn(request: Request, match_id: str, stamp: int) -> Card:
    return await _change(request, match_id, stamp, Sandbox.confirmed)


@pressed(buttons.PLAN_SKIP)
async def skip(request: Request, match_id: str, stamp: int) -> Card:
    return await _change(request, match_id, stamp, Sandbox.skipped)


@pressed(buttons.PLAN_BACK)
async def back(request: Request, match_id: str, stamp: int) -> Card:
    return await _change(request, match_id, stamp, Sandbox.back)


@pressed(buttons.PLAN_RESET)
async def reset(request: Request, match_id: str, stamp: int) -> Card:
    return cards.sandbox(await plans.reset(request.manager, request.member, match_id, stamp))


@pressed(buttons.PLAN_LUCK)
async def other_luck(request: Request, match_id: str, stamp: int) -> Card:
    return await _change(request, match_id, stamp, Sandbox.with_other_luck)


@pressed(buttons.PLAN_CATCH_UP)
async def catch_up(request: Request, match_id: str, stamp: int) -> Card:
    return cards.sandbox(await plans.catch_up(request.manager, request.member, match_id, stamp))


@pressed(buttons.PLAN_DRAFT)
async def make_draft(request: Request, match_id: str, stamp: int) -> Card:
    return cards.drafted(await plans.make_draft(request.manager, request.member, match_id, stamp))


@pressed(buttons.PLAN_ORDER)
async def make_order(request: Request, match_id: str, stamp: int, only: str) -> Card:
    manager, member = request.manager, request.member
    return orders.overview(await plans.make_order(manager, member, match_id, stamp, only))


async def _change(
    request: Request, match_id: str, stamp: int, callback: Callable[[Sandbox], Sandbox]
) -> Card:
    return cards.sandbox(
        await plans.change(request.manager, request.member, match_id, stamp, callback)
    )
