"""Leaving, ranking and cancelling standing orders."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from bot.actions import access
from bot.matches import orders
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.match import UNDER_WAY, Match
from bot.model.seats import LeftOrder
from bot.model.secrecy import redacted
from rules.contract import BadState, Order


class Orders(NamedTuple):
    """One player's orders, and those that the game offers them."""

    match: Match
    left: list[LeftOrder]
    on_offer: dict[str, Order]
    their_turn: bool
    replaced: Sequence[LeftOrder] = ()  # by the one just left


class Unread(NamedTuple):
    """A typed order that was not left."""

    match: Match
    why: orders.BadOrder


async def show(manager: Manager, member: Member, match_id: str | None) -> Orders:
    return of(await access.look(manager, member, match_id), member)


async def leave(manager: Manager, member: Member, match_id: str, key: str) -> Orders:
    async with access.at(manager, member, match_id) as table:
        replaced = orders.leave(table, member.id, key)
    return of(table, member, replaced)


async def leave_typed(
    manager: Manager, member: Member, match_id: str | None, line: str
) -> Orders | Unread:
    try:
        async with access.at(manager, member, match_id) as table:
            replaced = await asyncio.to_thread(orders.leave_typed, table, member.id, line)
    except orders.BadOrder as bad:
        return Unread(redacted(table.match, member), bad)
    return of(table, member, replaced)


async def suggest(manager: Manager, member: Member, line: str) -> list[str]:
    """Ways to go on with a half-typed order."""
    table = await access.look(manager, member, None)
    try:
        return await asyncio.to_thread(orders.suggestions, table, member.id, line)
    except BadState:
        return []


async def rank(manager: Manager, member: Member, match_id: str, key: str, move: str) -> Orders:
    async with access.at(manager, member, match_id) as table:
        orders.rank(table, member.id, key, move)
    return of(table, member)


async def cancel(manager: Manager, member: Member, match_id: str, key: str) -> Orders:
    async with access.at(manager, member, match_id) as table:
        orders.cancel(table, member.id, key)
    return of(table, member)


def of(table: Table, member: Member, replaced: Sequence[LeftOrder] = ()) -> Orders:
    match, seat = table.match, table.seat_of(member.id)
    table.require(*UNDER_WAY)
    on_offer, their_turn = orders.on_offer(table, seat), match.awaited_id == member.id
    return Orders(
        redacted(match, member), match.players[seat].orders, on_offer, their_turn, replaced
    )
