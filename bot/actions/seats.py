"""Taking a seat and giving it up, in a lobby or in the middle of a match."""

from bot.actions import access
from bot.matches import flow, lobby, seats
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Actor, Member
from bot.model.match import OPEN, UNDER_WAY, Match, Status
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.seats import Holder, Person
from rules.contract import Seat, who
from rules.wording import listed


async def join(manager: Manager, member: Member, match_id: str) -> None:
    async with manager.at(match_id) as table:
        table.require(Status.LOBBY)
        seats.add(table.match, member.person)
        lobby.changed(table)


async def leave(manager: Manager, member: Member, match_id: str) -> None:
    async with manager.at(match_id) as table:
        if table.match.status in UNDER_WAY:
            raise Refusal("This match has started. To give up your seat, use /resign.")
        table.require(Status.LOBBY)
        vacate(table, member.id)


async def add_computer(manager: Manager, member: Member, match_id: str) -> None:
    async with manager.at(match_id) as table:
        _require_a_say(table, member)
        seats.add(table.match, seats.new_computer(table.match, table.match.level))
        table.show_lobby()


async def remove_computer(manager: Manager, member: Member, match_id: str) -> None:
    async with manager.at(match_id) as table:
        _require_a_say(table, member)
        computers = [player for player in table.match.players if player.is_computer]
        if not computers:
            raise Refusal("No computer has a seat here.")
        table.match.players.remove(computers[-1])
        table.show_lobby()


async def start(manager: Manager, member: Member, match_id: str | None) -> None:
    async with access.at(manager, member, match_id) as table:
        access.require_starter(member, table.config)
        table.match.host, table.match.host_moderates = member.person, member.moderates(table.config)
        lobby.start(table)


async def to_resign_from(manager: Manager, member: Member, match_id: str | None) -> Match:
    """The match that `resign` would give up, so that the member can be asked if they are sure."""
    table = await access.look(manager, member, match_id)
    table.require(*OPEN)
    table.seat_of(member.id)
    return table.match


async def resign(manager: Manager, member: Member, match_id: str) -> None:
    async with manager.at(match_id) as table:
        table.require(*UNDER_WAY)
        vacate(table, member.id)


async def replace(
    manager: Manager, actor: Actor, match_id: str | None, whose: str, new: Person | None
) -> Match:
    """Give a seat to another person, or with None to a computer."""
    async with access.in_charge(manager, actor, match_id) as table:
        match, seat = table.match, _seat_named(table.match, whose)
        table.require(*UNDER_WAY)
        old = match.players[seat]
        if new is None and old.is_computer:
            raise Refusal("A computer already has that seat. Name the person who is to take it.")
        if new is None and match.people == [old.user_id]:
            raise Refusal("That would leave only computers. Use /match end instead.")
        holder = new or seats.new_computer(match, seats.STAND_IN)
        seats.hand_over(table, seat, holder)
        access.announce(table, actor, f"gives {_named(old.holder)}'s seat to {_named(holder)}.")
        flow.carry_on(table)
    return match


def vacate(table: Table, user_id: int) -> None:
    """Take someone out of an open match, by their own wish."""
    match, seat = table.match, table.seat_of(user_id)
    if match.status is Status.LOBBY:
        del match.players[seat]
        # Any player can propose a rematch, so an empty one must not keep the channel.
        if match.rematch and not match.people:
            flow.end(table)
        else:
            table.show_lobby()
    elif match.people == [user_id]:
        table.announce(f"{person(user_id)} resigns, and nobody is left to play.")
        flow.end(table)
    else:
        seats.hand_over(table, seat, seats.new_computer(match, seats.STAND_IN), resigned=True)
        table.announce(f"{person(user_id)} resigns. A computer takes the seat.")
        if not match.damaged:
            flow.carry_on(table)


def shortest_name(match: Match, seat: Seat) -> str:
    """Its number, marked as one if a player goes by that."""
    number = str(seat + 1)
    return number if seats.named(match, number) == [seat] else f"#{number}"


def _require_a_say(table: Table, member: Member) -> None:
    table.require(Status.LOBBY)
    if not member.moderates(table.config):
        table.seat_of(member.id)


def _named(holder: Holder) -> str:
    return person(holder.id) if isinstance(holder, Person) else holder.name


def _seat_named(match: Match, text: str) -> Seat:
    match seats.named(match, text):
        case [seat]:
            return seat
        case []:
            raise Refusal("That names no one seat in this match. Pick one from the list.", text)
        case several:
            ways = listed((f"`#{seat + 1}` for {who(seat)}" for seat in several), "or")
            raise Refusal(f"Which seat do you mean? Say {ways}.", text)
