"""A seat changing hands, by a moderator's act or by resignation."""

from bot.matches import flow, lobby
from bot.matches.refusal import Refusal
from bot.matches.table import Table, mention
from bot.storage.records import Former, Player, Status
from rules.contract import Seat


def hand_over(table: Table, seat: Seat, new: Player, resigned: bool = False) -> None:
    """The cards go with the seat. The draft, notes and orders were the old player's own."""
    match, old = table.match, table.match.players[seat]
    former = next((f for f in match.formers if f.user_id == new.user_id), None)
    if new.user_id in match.people or (former and former.seat != seat):
        raise Refusal("They have seen another hand in this match, so they can't take this seat.")
    if former:
        match.formers.remove(former)
    if old.user_id:
        match.formers.append(Former(old.user_id, seat, resigned and not old.substitute))
    new.substitute, new.seen = not (former and former.resigned), old.seen
    match.players[seat] = new
    if seat == match.active:
        match.wait = None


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
