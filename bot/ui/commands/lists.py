"""/games, the question of which match, and /match list."""

from dataclasses import replace

from bot.actions import members, play, watch
from bot.ui import buttons
from bot.ui.cards import panel
from bot.ui.cards.card import Card
from bot.ui.cards.club import lists
from bot.ui.handlers import command, handler_of, pressed
from bot.ui.request import Request
from rules.text import tr


@command(description="List your matches. Those that wait for you come first")
@pressed(buttons.GAMES)
async def games(request: Request, page: int = 0, /) -> Card:
    theirs = await watch.own_matches(request.manager, request.member)
    return lists.own_matches(theirs, request.member.id, page)


@pressed(buttons.NEXT_MATCH)
async def next_match(request: Request) -> Card:
    """The one that has waited longest for the member."""
    manager, member = request.manager, request.member
    theirs = await watch.own_matches(manager, member)
    if theirs and theirs[0].awaited_id == member.id:
        return panel.panel(await play.view_seat(manager, member, theirs[0].id))
    return lists.own_matches(theirs, member.id).text(tr("No game is waiting for you."))


@pressed(buttons.WHICH_MATCH)
async def which_match(request: Request, name: str, ticket: int, page: int) -> Card:
    theirs = await watch.own_matches(request.manager, request.member)
    return lists.which_match(theirs, request.member.id, name, ticket, page)


@pressed(buttons.THIS_MATCH)
async def this_match(request: Request, name: str, ticket: int, match_id: str) -> Card:
    handler = handler_of(name)
    options = await members.take_options(request.manager, request.member, ticket)
    member = replace(request.member, picked=match_id)
    return await handler(replace(request, member=member), **options)


@command(name="list", description="List every open match: whose turn it is, and what is stuck")
@pressed(buttons.MATCH_LIST)
async def list_(request: Request, page: int = 0, /) -> Card:
    matches = await watch.open_matches(request.manager, request.member)
    return lists.open_matches(matches, request.member.id, page)
