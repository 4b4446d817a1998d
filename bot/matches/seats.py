"""Filling a seat, and a seat changing hands."""

from hashlib import sha256
from itertools import count

from bot.matches.table import Table
from bot.model.match import Match
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.seats import Computer, Forgotten, Former, Holder, Person, Player
from rules import GAMES
from rules.contract import Seat
from rules.levels import Level

STAND_IN = Level.EXPERT  # plays for someone who has left, or whose turn is skipped


def new_computer(match: Match, level: Level) -> Computer:
    taken = {player.name for player in match.players}
    names = (f"Computer {number}" for number in count(1))
    return Computer(next(name for name in names if name not in taken), level)


def add(match: Match, holder: Holder) -> None:
    game = GAMES[match.game]
    if isinstance(holder, Person) and holder.id in match.people:
        raise Refusal("Each player takes one seat, and that player already has theirs.")
    if len(match.players) >= game.player_counts[-1]:
        raise Refusal(f"{game.title} seats {game.player_counts[-1]} at most, so the table is full.")
    match.players.append(Player(holder=holder))


def hand_over(table: Table, seat: Seat, new: Holder, resigned: bool = False) -> None:
    """The cards go with the seat. The draft, notes and orders were the old player's own.

    The next log entry must announce it.
    """
    match, old = table.match, table.match.players[seat]
    earlier = last_seat_left(match, new.id) if isinstance(new, Person) else None
    if (isinstance(new, Person) and new.id in match.people) or (earlier and earlier.seat != seat):
        raise Refusal("They have seen another hand in this match, so they can't take this seat.")
    match.formers.append(
        Former(
            seat=seat,
            holder=old.holder,
            until=match.position + 1,
            resigned=resigned,
            substitute=old.substitute,
        )
    )
    substitute = earlier is None or earlier.substitute
    match.players[seat] = Player(holder=new, substitute=substitute, seen=old.seen)
    if seat == match.active:
        match.wait = None


def named(match: Match, text: str) -> list[Seat]:
    """Each seat that some words could mean: its number, or its holder, who may have left."""
    wanted = text.strip().casefold()
    for seat, player in enumerate(match.players):
        if wanted in (f"#{seat + 1}", person(player.user_id or 0)):
            return [seat]
    return [
        seat
        for seat, holder in enumerate(match.holders())
        if {wanted, wanted.removeprefix("@")} & {str(seat + 1), *_names_of(holder)}
    ]


def _names_of(holder: Holder) -> list[str]:
    names = [holder.name, holder.account] if isinstance(holder, Person) else [holder.name]
    return [name.casefold() for name in names if name]


def last_seat_left(match: Match, user_id: int) -> Former | None:
    for former in reversed(match.formers):
        holder = former.holder
        if holder == forgotten(match, user_id) or (
            isinstance(holder, Person) and holder.id == user_id
        ):
            return former
    return None


def forgotten(match: Match, user_id: int) -> Forgotten:
    """What an open match keeps of someone who has been forgotten."""
    return Forgotten(sha256(f"{match.seed} {user_id}".encode()).hexdigest())
