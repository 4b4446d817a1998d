"""What belongs to a seat besides its turn: /hand, /notes and /resign."""

from discord import app_commands

from bot.actions import access, play, seats
from bot.ui import buttons
from bot.ui.cards import seat
from bot.ui.cards.card import Card
from bot.ui.handlers import command, pressed, submitted
from bot.ui.request import Request
from rules.text import tr


@command(description="See what you hold")
async def hand(request: Request) -> Card:
    match_id = await access.find(request.manager, request.member, None)
    return seat.hand(await play.view_seat(request.manager, request.member, match_id))


@command(description="Keep private notes on this match, shown on your panel")
@app_commands.describe(text="A line to add")
@pressed(buttons.NOTES)
async def notes(request: Request, match_id: str | None = None, /, text: str = "") -> Card:
    match_id = await access.find(request.manager, request.member, match_id)
    return await add_note(request, match_id, text)


@submitted(buttons.ADD_NOTE)
async def add_note(request: Request, match_id: str, text: str) -> Card:
    match = await play.add_note(request.manager, request.member, match_id, text)
    return seat.notes(match, match.players[match.seat_of(request.member.id) or 0].notes)


@pressed(buttons.CLEAR_NOTES)
async def clear_notes(request: Request, match_id: str) -> Card:
    return seat.sure_to_clear_notes(match_id)


@pressed(buttons.ERASE_NOTES)
async def erase_notes(request: Request, match_id: str) -> Card:
    await play.clear_notes(request.manager, request.member, match_id)
    return Card().text(tr("Your notes are cleared."))


@command(description="Give up your seat, so that the others can play on")
@pressed(buttons.ASK_TO_RESIGN)
async def resign(request: Request, match_id: str | None = None, /) -> Card:
    manager, member = request.manager, request.member
    return seat.sure_to_resign(await seats.to_resign_from(manager, member, match_id))


@pressed(buttons.DECLINE)
async def decline(request: Request, match_id: str, sure: int) -> Card:
    if not sure:
        return seat.sure_to_decline(
            await seats.to_decline(request.manager, request.member, match_id)
        )
    await seats.decline(request.manager, request.member, match_id)
    return Card().text(tr("You have declined the seat."))


@pressed(buttons.RESIGN)
async def really_resign(request: Request, match_id: str) -> Card:
    await seats.resign(request.manager, request.member, match_id)
    return Card().text(tr("You have resigned."))


@pressed(buttons.NEVER_MIND)
async def never_mind(request: Request) -> Card:
    return Card().text(tr("Nothing has changed."))
