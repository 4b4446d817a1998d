"""/propose and /nudge."""

from typing import Literal

from discord import app_commands

from bot.actions.club import votes
from bot.jobs import presence
from bot.model.refusals import Refusal
from bot.model.votes import Motion
from bot.ui import buttons
from bot.ui.cards.card import Card
from bot.ui.cards.club import votes as cards
from bot.ui.commands.settings import Short
from bot.ui.handlers import command, pressed
from bot.ui.request import Request
from rules.text import tr

What = Literal["takeback", "pause", "resume", "abandon", "extend", "replace"]


@command(description="Ask the table for a take-back, a pause, more time, a substitute or an end")
@app_commands.describe(
    what="Leave this out to see the open proposal", length="Of a pause, or of more time: such as 3d"
)
@pressed(buttons.PROPOSALS)
async def propose(
    request: Request,
    match_id: str | None = None,
    /,
    what: What | None = None,
    length: Short | None = None,
) -> Card:
    manager, member = request.manager, request.member
    if what in (None, "replace"):
        await _look_for_player(request, match_id)
    if what is None:
        return cards.ballot(await votes.look(manager, member, match_id), member.id)
    view = await votes.propose(manager, member, match_id, Motion(what), length)
    return cards.outcome(view, member.id)


@pressed(buttons.PROPOSE)
async def press_propose(request: Request, match_id: str, motion: str) -> Card:
    if motion not in list(Motion):
        raise Refusal(tr("That can no longer be proposed. /propose shows what can."))
    view = await votes.propose(request.manager, request.member, match_id, Motion(motion))
    return cards.outcome(view, request.member.id)


@pressed(buttons.VOTE)
async def vote(request: Request, match_id: str, number: int, agree: int) -> Card:
    view = await votes.vote(request.manager, request.member, match_id, number, bool(agree))
    return cards.outcome(view, request.member.id)


@command(description="Remind the player whom the table waits for, once a day at most")
@pressed(buttons.NUDGE)
async def nudge(request: Request, match_id: str | None = None, /) -> Card:
    await _look_for_player(request, match_id)
    return cards.nudged(await votes.nudge(request.manager, request.member, match_id))


async def _look_for_player(request: Request, match_id: str | None) -> None:
    """Someone who has left the server can be replaced at once, but Discord must be asked."""
    ballot = await votes.look(request.manager, request.member, match_id)
    if ballot.view.match.awaited_id != request.member.id:
        sender = request.interaction.client.sender
        await presence.look_for_player(request.manager, sender, ballot.view.match)
