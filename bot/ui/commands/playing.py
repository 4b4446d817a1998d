"""Taking a turn: /play, and the panel's buttons."""

from functools import partial

import discord
from discord import app_commands

from bot.actions import access, play
from bot.actions.play import Outcome, Saved, SeatView
from bot.matches.menu import TOP
from bot.matches.seats import has_room_for
from bot.model.names import plain_names
from bot.model.refusals import NoMatchHere, Refusal
from bot.ui import buttons, taps
from bot.ui.autocomplete import Suggestions, labelled, suggester, unlabelled
from bot.ui.cards import panel, words
from bot.ui.cards.card import Card
from bot.ui.cards.more import more
from bot.ui.channels import permissions
from bot.ui.handlers import command, handler_of, pressed
from bot.ui.request import Request
from rules.contract import named
from rules.text import sentences, tr


@suggester
async def suggest_moves(request: Request, line: str) -> Suggestions:
    match, offers = await play.suggest(request.manager, request.member, line)
    return labelled((move, named(label, plain_names(match))) for move, label in offers)


@command(name="play", description="Take your turn, by buttons or by typing")
@app_commands.describe(move="Steps with commas between them, ending in confirm. Or undo")
@app_commands.autocomplete(move=suggest_moves)
async def play_(request: Request, move: str | None = None) -> Card:
    manager, member = request.manager, request.member
    if move is None:
        return await _panel_or_home(request)
    return _answer(request, await play.type_line(manager, member, None, unlabelled(move)))


async def _panel_or_home(request: Request) -> Card:
    manager, member = request.manager, request.member
    try:
        return _answer(request, await play.view_seat(manager, member, None))
    except Refusal as refusal:
        here = await access.in_channel(manager, member)
        if isinstance(refusal, NoMatchHere) or (here and has_room_for(here, member.id)):
            return await handler_of("home")(request)
        raise


@pressed(buttons.PLAY)
async def open_panel(request: Request, match_id: str) -> Card:
    return _answer(request, await play.view_seat(request.manager, request.member, match_id))


@pressed(buttons.MORE)
async def show_more(request: Request, match_id: str) -> Card:
    return more(await play.view_seat(request.manager, request.member, match_id))


@pressed(buttons.STEP)
async def step(request: Request, match_id: str, stamp: int, move: str) -> Card:
    outcome = await play.press(request.manager, request.member, match_id, stamp, move, False)
    return _answer(request, outcome)


@pressed(buttons.FINAL_STEP)
async def final_step(request: Request, match_id: str, stamp: int, move: str) -> Card:
    meant = not taps.is_hasty(request.interaction, taps.TO_READ)
    outcome = await play.press(request.manager, request.member, match_id, stamp, move, meant)
    return _answer(request, outcome) if meant else _ask_first(request, outcome)


@pressed(buttons.ROUTE)
async def take_route(request: Request, match_id: str, stamp: int, route: str) -> Card:
    outcome = await play.take_route(request.manager, request.member, match_id, stamp, route)
    return _answer(request, outcome)


@pressed(buttons.UNDO)
async def undo(request: Request, match_id: str, stamp: int) -> Card:
    return _answer(request, await play.undo(request.manager, request.member, match_id, stamp))


@pressed(buttons.CONFIRM)
async def confirm(request: Request, match_id: str, stamp: int) -> Card:
    manager, member = request.manager, request.member
    if taps.is_hasty(request.interaction, taps.TO_SEE):
        return _ask_first(request, await play.browse(manager, member, match_id, stamp, TOP))
    return _answer(request, await play.confirm(manager, member, match_id, stamp))


@pressed(buttons.MENU)
async def browse(request: Request, match_id: str, stamp: int, place: str) -> Card:
    seen = await play.browse(request.manager, request.member, match_id, stamp, place)
    return _answer(request, seen)


def _ask_first(request: Request, outcome: Outcome) -> Card:
    """For a tap that may have been aimed at what was on the screen a moment before."""
    if not isinstance(outcome, SeatView) or outcome.stale:
        return _answer(request, outcome)
    taps.trust_next(request.interaction)
    warning = tr("That tap came very quickly, so nothing is played yet.")
    return panel.panel(outcome, words.marked("✋", warning))


async def _panel_now(request: Request, match_id: str) -> tuple[Card, bool]:
    """And whether they are still waiting."""
    seen = await play.view_seat(request.manager, request.member, match_id)
    return panel.panel(seen), seen.draft is None


def _answer(request: Request, outcome: Outcome) -> Card:
    card, match, interaction = panel.after(outcome), outcome.match, request.interaction
    if match.open and match.awaited_id != request.member.id:
        turn = partial(_panel_now, request, match.id)
        interaction.client.updates.start(interaction, turn, at_turn_in=match.id)
    else:
        interaction.client.updates.stop(request.member.id)
    # The mover may be the only one whom the bot can still tell.
    if (
        isinstance(outcome, Saved)
        and match.server_id
        and match.channel_id == interaction.channel_id
    ):
        in_thread = isinstance(interaction.channel, discord.Thread)
        if missing := permissions.lacking(interaction.app_permissions, in_thread):
            warning = tr("⚠️ The others may not see your move, so please tell a moderator.")
            card.text(sentences(warning, missing))
    return card
