"""Leaving, ranking and cancelling standing orders."""

from typing import NamedTuple

from bot.actions import access
from bot.matches import orders
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.match import UNDER_WAY, Match
from bot.model.seats import LeftOrder
from rules.contract import Order


class Orders(NamedTuple):
    """One player's orders, and those that the game offers them."""

    match: Match
    left: list[LeftOrder]
    on_offer: dict[str, Order]
    their_turn: bool


async def show(manager: Manager, member: Member, match_id: str | None) -> Orders:
    return _orders(await access.look(manager, member, match_id), member)


async def leave(manager: Manager, member: Member, match_id: str, key: str) -> Orders:
    async with manager.at(match_id) as table:
        orders.leave(table, member.id, key)
    return _orders(table, member)


async def leave_typed(manager: Manager, member: Member, match_id: str | None, line: str) -> Orders:
    async with access.at(manager, member, match_id) as table:
        orders.leave_typed(table, member.id, line)
    return _orders(table, member)


async def rank(manager: Manager, member: Member, match_id: str, key: str, move: str) -> Orders:
    async with manager.at(match_id) as table:
        orders.rank(table, member.id, key, move)
    return _orders(table, member)


async def cancel(manager: Manager, member: Member, match_id: str, key: str) -> Orders:
    async with manager.at(match_id) as table:
        orders.cancel(table, member.id, key)
    return _orders(table, member)


def _orders(table: Table, member: Member) -> Orders:
    match, seat = table.match, table.seat_of(member.id)
    table.require(*UNDER_WAY)
    on_offer = orders.on_offer(table, seat)
    return Orders(match, match.players[seat].orders, on_offer, match.awaited_id == member.id)
