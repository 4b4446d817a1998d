"""A new match, and dealing it."""

import secrets

from bot.matches import flow
from bot.matches.table import Table
from bot.matches.waits import timer
from bot.model.match import Match, Status
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.model.servers import Config
from rules import GAMES
from rules.chance import Chance
from rules.contract import BadSetup, BaseState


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
        overdue=config.overdue,
        seed=new_seed(),
    )


def new_seed() -> str:
    return secrets.token_hex(16)


def changed(table: Table) -> None:
    timer.restart_lobby(table.match)
    table.show_lobby()


def deal(match: Match) -> BaseState:
    """The opening position, or the reason why these players and options make no game."""
    if not match.people:
        raise Refusal("Nobody has joined yet. A match needs at least one person.")
    try:
        state: BaseState = GAMES[match.game].setup(len(match.players), match.seed, match.options)
    except BadSetup as error:
        raise Refusal(f"{error} A computer can fill an empty seat.") from None
    if not match.shuffle_seats:
        GAMES[match.game].in_seat_order(state)
    return state


def start(table: Table) -> None:
    table.require(Status.LOBBY)
    match = table.match
    table.open_with(deal(match))
    if match.shuffle_seats:
        match.players = Chance(f"{match.seed} seating").shuffled(match.players)
    match.status = Status.RUNNING
    if match.lobby_id:  # its post must say that the match has begun
        table.show_lobby()
    match.rated = not match.practice and len(match.people) == len(match.players)
    flow.carry_on(table)
    for user_id in match.people:
        if not match.practice and user_id != match.awaited_id:
            table.dm(user_id, "Your match has begun. I'll write again when it is your turn.")
