"""Filling a seat, and a seat changing hands."""

from hashlib import sha256
from itertools import count

from bot.matches.table import Table
from bot.matches.waits import waiting
from bot.model.match import Match
from bot.model.placeholders import person
from bot.model.refusals import Refusal, SeatLost
from bot.model.seats import Computer, Forgotten, Former, Holder, Person, Player
from bot.notices.messages import Invitation, Offer
from rules import GAMES
from rules.contract import Seat
from rules.levels import Level
from rules.text import tr

STAND_IN = Level.EXPERT  # plays for someone who has left, or whose turn is skipped
KEPT = tr("The other seats are kept for people who are invited, until they answer.")


def new_computer(match: Match, level: Level) -> Computer:
    taken = {player.name for player in match.players}
    names = (f"Computer {number}" for number in count(1))
    return Computer(next(name for name in names if name not in taken), level)


def number_of(match: Match) -> int:
    return match.size or GAMES[match.game].player_counts[-1]


def free(match: Match) -> int:
    """The seats in a lobby that are neither taken nor kept for someone."""
    return number_of(match) - len(match.players) - len(match.invited)


def has_room_for(match: Match, user_id: int) -> bool:
    """Whether it has a seat that is free, or is kept for them."""
    if not match.wants_players or user_id in match.people:
        return False
    return match.dealt or free(match) > 0 or match.is_invited(user_id)


def add(match: Match, holder: Holder, unasked: bool = False) -> None:
    game = GAMES[match.game]
    if isinstance(holder, Person) and holder.id in match.people:
        raise Refusal(tr("Each player takes one seat, and that player already has theirs."))
    if len(match.players) >= game.player_counts[-1]:
        raise Refusal(
            tr(
                "{game} seats {most} at most, so the table is full.",
                game=game.title,
                most=game.player_counts[-1],
            )
        )
    if isinstance(holder, Person):
        match.uninvite(holder.id)
    if free(match) <= 0 and match.invited:
        raise Refusal(KEPT)
    if free(match) <= 0:
        raise Refusal(tr("This table is for {seats}, so it is full.", seats=number_of(match)))
    match.players.append(Player(holder=holder, unasked=unasked))


def put_on_offer(table: Table, seat: Seat, resigned: bool, fell_silent: bool = False) -> None:
    """A computer holds the seat until a substitute takes it. The next log entry must say so."""
    hand_over(table, seat, new_computer(table.match, STAND_IN), resigned, fell_silent)
    table.match.players[seat].offered = True
    table.say_in_hall(tr("This match needs a substitute."), Offer(Invitation.SEAT, seat))


def hand_over(
    table: Table, seat: Seat, new: Holder, resigned: bool = False, fell_silent: bool = False
) -> None:
    """The cards go with the seat. The draft, notes and orders were the old player's own.

    The next log entry must announce it.
    """
    match, old = table.match, table.match.players[seat]
    earlier = last_seat_left(match, new.id) if isinstance(new, Person) else None
    if (isinstance(new, Person) and new.id in match.people) or (earlier and earlier.seat != seat):
        raise Refusal(
            tr("They have seen another hand in this match, so they can't take this seat.")
        )
    if seat == match.active:
        waiting.end(table)
    note_leaving(match, seat, resigned, fell_silent)
    substitute = earlier is None or earlier.substitute
    match.players[seat] = Player(holder=new, substitute=substitute, seen=old.seen)
    if earlier:
        back = match.players[seat]
        back.skips, back.holiday_used = earlier.skips, earlier.holiday_used
        back.time_in_hand = earlier.time_in_hand


def note_leaving(match: Match, seat: Seat, resigned: bool, fell_silent: bool = False) -> None:
    """The last person to go hands the seat to nobody, but leaves it all the same."""
    old = match.players[seat]
    match.formers.append(
        Former(
            seat=seat,
            holder=old.holder,
            until=match.position + 1,
            resigned=resigned,
            fell_silent=fell_silent,
            substitute=old.substitute,
            skips=old.skips,
            time_in_hand=old.time_in_hand,
            holiday_used=old.holiday_used,
        )
    )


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


def played_in(match: Match, user_id: int) -> bool:
    return user_id in match.people or last_seat_left(match, user_id) is not None


def last_seat_left(match: Match, user_id: int) -> Former | None:
    for former in reversed(match.formers):
        holder = former.holder
        if holder == forgotten(match, user_id) or (
            isinstance(holder, Person) and holder.id == user_id
        ):
            return former
    return None


def own_seat(table: Table, user_id: int) -> Seat:
    """As `Table.seat_of`, but whoever can have a lost seat back is told so."""
    match, last = table.match, last_seat_left(table.match, user_id)
    can_return = last and last.fell_silent and Offer(Invitation.RETURN, last.seat).stands(match)
    if last and can_return and user_id not in match.people:
        raise SeatLost(
            tr("You lost your seat, but you can still take it back."), match.id, last.seat
        )
    return table.seat_of(user_id)


def forgotten(match: Match, user_id: int) -> Forgotten:
    """What an open match keeps of someone who has been forgotten."""
    return Forgotten(sha256(f"{match.seed} {user_id}".encode()).hexdigest())
