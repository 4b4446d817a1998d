"""The buttons of Moderate."""

from bot.actions import home, interventions, seats, watch
from bot.matches.views import MatchView
from bot.model.match import Match
from bot.model.refusals import Stale
from bot.ui import buttons, picks
from bot.ui.cards.card import Card
from bot.ui.cards.club import moderating
from bot.ui.cards.home import moderate as cards
from bot.ui.channels.venues import ChannelOption, Elsewhere
from bot.ui.commands.moderating import move_to
from bot.ui.handlers import pressed
from bot.ui.request import Request, as_person, as_player
from rules.text import tr

_CHANGED = tr("The match has changed since then, so nothing was done. Go back and look again.")


@pressed(buttons.MODERATE)
async def menu(request: Request) -> Card:
    return cards.menu(await watch.open_matches(request.manager, request.member))


@pressed(buttons.MANAGE)
async def one_match(request: Request, match_id: str) -> Card:
    return cards.one_match(await _match(request, match_id))


@pressed(buttons.PAUSE)
async def pause(request: Request, match_id: str) -> Card:
    return _done(await interventions.pause(request.manager, request.member, match_id))


@pressed(buttons.RESUME)
async def resume(request: Request, match_id: str) -> Card:
    return _done(await interventions.resume(request.manager, request.member, match_id))


@pressed(buttons.ASK_TO_SKIP)
async def ask_to_skip(request: Request, match_id: str) -> Card:
    match = await _match(request, match_id)
    if match.running_wait is None:
        raise Stale(_CHANGED)
    return cards.sure_to_skip(match, match.running_wait.stamp)


@pressed(buttons.CHOOSE_SEAT)
async def choose_seat(request: Request, match_id: str) -> Card:
    return cards.which_seat(await _match(request, match_id))


@pressed(buttons.CHOOSE_PLAYER)
async def choose_player(request: Request, match_id: str, seat: int) -> Card:
    return cards.which_player(await _match(request, match_id, seat), seat)


@pressed(buttons.ASK_TO_REPLACE)
async def ask_to_replace(request: Request, match_id: str, seat: int, by_computer: int) -> Card:
    match = await _match(request, match_id, seat)
    new = None if by_computer else as_person(picks.one(request))
    return cards.sure_to_replace(match, seat, new)


@pressed(buttons.REPLACE)
async def replace(request: Request, match_id: str, seat: int, last_entry: int, user: str) -> Card:
    match = await _match(request, match_id, seat)
    if any(former.seat == seat and former.until > last_entry for former in match.formers):
        raise Stale(_CHANGED)
    new = None
    if user.isdecimal():
        member = await picks.member(request, int(user))
        place = match.parent_id or match.channel_id
        new = as_player(request, member, member.guild.get_channel(place))
    return _done(
        await seats.replace(request.manager, request.member, match_id, f"#{seat + 1}", new)
    )


@pressed(buttons.CHOOSE_ENTRY)
async def choose_entry(request: Request, match_id: str) -> Card:
    await _match(request, match_id)
    return cards.which_entry(*await watch.line_of_play(request.manager, request.member, match_id))


@pressed(buttons.ASK_TO_REWIND)
async def ask_to_rewind(request: Request, match_id: str, entry: int) -> Card:
    return cards.sure_to_rewind(await _match(request, match_id), entry)


@pressed(buttons.REWIND)
async def rewind(request: Request, match_id: str, entry: int, last_entry: int) -> Card:
    if (await _match(request, match_id)).position != last_entry:
        raise Stale(_CHANGED)
    return _done(await interventions.rewind(request.manager, request.member, match_id, entry))


@pressed(buttons.CHOOSE_CHANNEL)
async def choose_channel(request: Request, match_id: str) -> Card:
    return cards.which_channel(await _match(request, match_id), ChannelOption().channel_types)


@pressed(buttons.MOVE)
async def move(request: Request, match_id: str) -> Card:
    card = await move_to(request, match_id, Elsewhere(request.interaction, picks.one(request)))
    return card.buttons(buttons.MANAGE(tr("‹ Back"), match_id))


async def _match(request: Request, match_id: str, seat: int | None = None) -> Match:
    match = await home.to_moderate(request.manager, request.member, match_id)
    if seat is not None and seat not in range(len(match.players)):
        raise Stale(_CHANGED)
    return match


def _done(view: MatchView) -> Card:
    return moderating.done(view).buttons(buttons.MANAGE(tr("‹ Back"), view.match.id))
