"""A new match, and dealing it."""

import secrets
from functools import partial

from bot.matches import flow, options, seats
from bot.matches.table import Table
from bot.matches.waits import timer
from bot.matches.waits.clocks import USUAL_HOLIDAY
from bot.model.match import Match, Status
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.model.servers import Config
from bot.notices.messages import Invitation, Offer, Urgency
from bot.storage import matches, profiles
from bot.storage.database import Connection
from rules import GAMES
from rules.chance import Chance
from rules.contract import BadSetup, BaseState
from rules.text import sentences, tr


def new_match(
    game: str,
    server_id: int | None,
    channel_id: int,
    host: Person | None,
    config: Config,
    now: float,
) -> Match:
    return Match(
        # Random, so that a button from one database never means another match in a second.
        id=secrets.token_hex(6),
        game=game,
        server_id=server_id,
        channel_id=channel_id,
        host=host,
        created_at=now,
        turn_limit=config.turn_limit,
        holiday=USUAL_HOLIDAY,
        overdue=config.overdue,
        set_name=options.set_asked(config.usual_sets.get(game, "")),
        seed=new_seed(),
    )


def new_seed() -> str:
    return secrets.token_hex(16)


def filled_a_seat(table: Table) -> None:
    """A full lobby starts, or else someone is told that it could."""
    match = table.match
    timer.restart_lobby(match)
    if len(match.players) < seats.number_of(match) or not match.people:
        table.show_lobby()
    elif match.size and table.host_may_start:
        start(table)
    else:
        table.show_lobby()
        offer = Offer(Invitation.START)
        if match.host_id and table.host_may_start:
            table.tell(match.host_id, tr("Your table is full, and ready to start."), offer=offer)
        else:
            table.writes.append(partial(_call_to_start, table, offer))


async def _call_to_start(table: Table, offer: Offer, db: Connection) -> None:
    """With no moderator on call, a rematch asks the one who started the match before."""
    full = tr("This table is full. A moderator can start it.")
    earlier_id = None if table.moderator_on_call else table.match.rematch_of
    earlier = await matches.load(db, earlier_id) if earlier_id else None
    if earlier and earlier.host_id and earlier.host_moderates:
        table.profiles[earlier.host_id] = await profiles.load(db, earlier.host_id)
        table.say(full, [earlier.host_id], offer)
    else:
        table.call_moderators(full, offer=offer)


def deal(match: Match, players: int) -> BaseState:
    """The opening position, or the reason why so many players and its options make no game."""
    try:
        state: BaseState = GAMES[match.game].setup(players, match.seed, match.options)
    except BadSetup as error:
        raise Refusal(sentences(error.args[0], tr("A computer can fill an empty seat."))) from None
    if not match.shuffle_seats:
        GAMES[match.game].in_seat_order(state)
    return state


def start(table: Table, position: BaseState | None = None) -> None:
    """From the deal, or from a position that suits the seats as they are."""
    table.require(Status.LOBBY)
    match = table.match
    if not match.people:
        raise Refusal(tr("Nobody has joined yet. A match needs at least one person."))
    table.open_with(position or deal(match, len(match.players)))
    if match.shuffle_seats and not position:
        match.players = Chance(f"{match.seed} seating").shuffled(match.players)
    match.status, match.invited = Status.RUNNING, []
    if match.lobby_id:  # its post must say that the match has begun
        table.show_lobby()
    match.rated = match.fit_for_rating
    flow.advance(table)
    for user_id in match.people:
        if match.allows.notifications and user_id != match.awaited_id:
            kind = Invitation.DECLINE if table.player(user_id).unasked else Invitation.PLAY
            text = tr("Your match has begun. I'll write again when it is your turn.")
            table.tell(user_id, text, offer=Offer(kind), urgency=Urgency.LOW)
