"""Gathering players and dealing."""

import secrets
from itertools import count

from bot.matches import flow
from bot.matches.refusal import Refusal
from bot.matches.table import Table
from bot.storage.outbox import LobbyPost
from bot.storage.records import Match, Player, Status
from bot.storage.servers import Config
from rules import GAMES
from rules.chance import Chance
from rules.contract import BadSetup, BaseState


def new_match(
    game: str, server_id: int | None, channel_id: int, host_id: int, config: Config, now: float
) -> Match:
    return Match(
        # Random, so that a button from one database never means another match in a second.
        id=secrets.token_hex(6),
        game=game,
        server_id=server_id,
        channel_id=channel_id,
        host_id=host_id,
        created_at=now,
        turn_limit=config.turn_limit,
        overdue=config.overdue,
        seed=new_seed(),
    )


def new_seed() -> str:
    return secrets.token_hex(16)


def rematch_of(table: Table, proposer: Player) -> Match:
    """The same game, options and computers, with only the proposer seated so far."""
    old = table.match
    assert proposer.user_id is not None
    table.seat_of(proposer.user_id)
    table.require(Status.FINISHED, Status.ABANDONED)
    new = new_match(
        old.game, old.server_id, old.channel_id, proposer.user_id, table.config, table.now
    )
    new.options, new.turn_limit, new.overdue = old.options, old.turn_limit, old.overdue
    new.practice, new.rematch = old.practice, True
    seat(new, proposer)
    for player in old.players:
        if player.user_id is None and not player.substitute:
            seat(new, computer(new))
    return new


def computer(match: Match) -> Player:
    taken = {player.name for player in match.players}
    names = (f"Computer {number}" for number in count(1))
    return Player(user_id=None, name=next(name for name in names if name not in taken))


def seat(match: Match, player: Player) -> None:
    game = GAMES[match.game]
    if player.user_id in match.people:
        raise Refusal("Each player takes one seat, and that player already has theirs.")
    if len(match.players) >= game.player_counts[-1]:
        raise Refusal(f"{game.title} seats {game.player_counts[-1]} at most, so the table is full.")
    match.players.append(player)


def show(table: Table) -> None:
    table.letters.append(LobbyPost(table.match.id))


def join(table: Table, player: Player) -> None:
    table.require(Status.LOBBY)
    seat(table.match, player)
    show(table)


def leave(table: Table, user_id: int) -> None:
    if table.match.status in (Status.RUNNING, Status.PAUSED):
        raise Refusal("This match has started. To give up your seat, use /resign.")
    table.require(Status.LOBBY)
    table.match.players.remove(table.player(user_id))
    # Any player can propose a rematch, so an empty one must not keep the channel.
    if table.match.rematch and not table.match.people:
        flow.close(table, Status.ABANDONED)
    show(table)


def remove_computer(table: Table) -> None:
    table.require(Status.LOBBY)
    computers = [player for player in table.match.players if player.user_id is None]
    if not computers:
        raise Refusal("No computer has a seat here.")
    table.match.players.remove(computers[-1])
    show(table)


def deal(match: Match) -> BaseState:
    """The opening position, or the reason why these players and options make no game."""
    if not match.people:
        raise Refusal("Nobody has joined yet. A match needs at least one person.")
    try:
        state: BaseState = GAMES[match.game].setup(len(match.players), match.seed, match.options)
    except BadSetup as error:
        raise Refusal(f"{error} A computer can fill an empty seat.") from None
    return state


def start(table: Table, host_id: int) -> None:
    table.require(Status.LOBBY)
    match = table.match
    table.open_with(deal(match))
    if match.shuffle_seats:
        match.players = Chance(f"{match.seed} seating").shuffled(match.players)
    match.status, match.host_id = Status.RUNNING, host_id
    match.rated = not match.practice and len(match.people) == len(match.players)
    flow.carry_on(table)
    for user_id in match.people:
        if not match.practice and user_id != match.awaited_id:
            table.whisper(user_id, "Your match has begun. I'll write again when it is your turn.")
