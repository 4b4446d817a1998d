"""A seat changing hands, by a moderator's act or by resignation."""

from hashlib import sha256

from bot.matches import flow, lobby
from bot.matches.refusal import Refusal
from bot.matches.table import Table, mention
from bot.storage.records import Former, Match, Player, Status
from rules.contract import Seat


def hand_over(table: Table, seat: Seat, new: Player, resigned: bool = False) -> None:
    """The cards go with the seat. The draft, notes and orders were the old player's own."""
    match, old = table.match, table.match.players[seat]
    known_as = new.user_id, mark(match, new.user_id)
    former = next((f for f in match.formers if f.user_id in known_as or f.mark in known_as), None)
    if new.user_id in match.people or (former and former.seat != seat):
        raise Refusal("They have seen another hand in this match, so they can't take this seat.")
    if former:
        match.formers.remove(former)
    if old.user_id:
        match.formers.append(Former(old.user_id, seat, resigned, old.substitute))
    new.substitute, new.seen = former is None or former.substitute, old.seen
    match.players[seat] = new
    if seat == match.active:
        match.wait = None


def mark(match: Match, user_id: int | None) -> str:
    return sha256(f"{match.seed} {user_id}".encode()).hexdigest()


def resign(table: Table, user_id: int) -> None:
    table.require(Status.RUNNING, Status.PAUSED)
    match, seat = table.match, table.seat_of(user_id)
    if match.people == [user_id]:
        table.announce(f"{mention(user_id)} resigns, and nobody is left to play.")
        flow.close(table, Status.ABANDONED)
        return
    hand_over(table, seat, lobby.computer(match), resigned=True)
    table.announce(f"{mention(user_id)} resigns. A computer takes the seat.")
    if not match.damaged:
        flow.carry_on(table)
