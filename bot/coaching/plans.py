"""Planning in a sandbox, and turning a plan into a draft or an order.

A sandbox is rebuilt from its moves at each press, on another thread and outside the match's lock.
"""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bot.actions import access, orders, play
from bot.coaching import supposing
from bot.coaching.sandbox import OwnTurn, Sandbox
from bot.matches import history, turn, typed
from bot.matches.draft import Draft
from bot.matches.guessing import BadPart
from bot.matches.manager import Manager
from bot.matches.menu import GO_ON_LABEL, TOP, Menu, menu_of
from bot.matches.orders import leave_planned
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.log import MadeBy
from bot.model.match import UNDER_WAY, Match
from bot.model.names import told_apart
from bot.model.refusals import Refusal, Stale
from bot.model.seats import Plan
from bot.model.secrecy import redacted
from bot.storage import log
from render import ARTISTS
from rules.coaching.plans import Proviso, SureTurn, digest, holds_secrets, sure_part
from rules.contract import BadState, BaseView, Seat
from rules.text import Wording, tr

_OUT_OF_DATE = tr("That button was out of date, so it did nothing. This is your plan as it stands.")


class Only(StrEnum):
    """When a planned order is to be played. These stand in buttons' ids."""

    AS_PLANNED = "planned"
    IF_IT_SCORES = "scores"
    IF_LEGAL = "legal"


@dataclass(frozen=True)
class Desk:
    """A sandbox beside its real match."""

    match: Match
    present: BaseView  # the owner's, of the real position
    as_text: bool
    seat: Seat
    plan: Plan
    sandbox: Sandbox
    turns_since: int = 0  # in the real match
    moved_on: bool = False  # the owner would see a difference in the real position
    has_moved: bool = False  # the owner has really had a turn since, so the one planned is past

    @property
    def is_stored(self) -> bool:
        return self.match.players[self.seat].plan is self.plan

    @property
    def is_idle(self) -> bool:
        """Whether it should start from the present, since that would lose nothing."""
        return not self.is_stored or (self.moved_on and self.sandbox.untouched)

    @property
    def own_turn(self) -> OwnTurn | None:
        return None if self.has_moved else self.sandbox.own_turn()


class Planning(NamedTuple):
    """What the sandbox's panel shows."""

    desk: Desk
    menu: Menu
    invented_hand: bool  # that of the seat to move
    own_turn: OwnTurn | None
    sure: SureTurn | None  # what an order would make of it, once it is whole
    news: Wording = ""
    guessed: bool = False  # the draft is a guess at the line that was just typed


class Unread(NamedTuple):
    """A typed line, none of which was taken."""

    desk: Desk
    why: BadPart
    line: str


class Drafted(NamedTuple):
    seat_view: play.SeatView
    left_out: Sequence[str]


async def show(
    manager: Manager, member: Member, match_id: str | None, place: str = TOP
) -> Planning:
    return await _planning(await _open(manager, member, match_id), place)


async def press(manager: Manager, member: Member, match_id: str, stamp: int, run: str) -> Planning:
    return await change(manager, member, match_id, stamp, lambda s: _to(s, s.draft.after_run(run)))


async def take_route(
    manager: Manager, member: Member, match_id: str, stamp: int, route: str
) -> Planning:
    return await change(manager, member, match_id, stamp, lambda s: _to(s, s.draft.along(route)))


async def change(
    manager: Manager, member: Member, match_id: str, stamp: int, deed: Callable[[Sandbox], Sandbox]
) -> Planning:
    return await _act(
        manager, member, match_id, stamp, lambda d: replace(d, sandbox=deed(d.sandbox))
    )


async def reset(manager: Manager, member: Member, match_id: str, stamp: int) -> Planning:
    """Start again, from the match as it is now."""
    return await _act(manager, member, match_id, stamp, _afresh)


async def catch_up(manager: Manager, member: Member, match_id: str, stamp: int) -> Planning:
    """As `reset`, but with whatever of the plan is still to come."""
    return await _act(manager, member, match_id, stamp, _caught_up)


async def type_line(manager: Manager, member: Member, line: str) -> Planning | Unread:
    desk = await _open(manager, member, None)
    try:
        sandbox, guessed = await asyncio.to_thread(_typed, desk, line)
    except BadPart as bad:
        return Unread(desk, bad, line)
    except Refusal as refusal:
        refusal.match = desk.match
        raise
    planning = await _planning(await _keep(manager, member, replace(desk, sandbox=sandbox)))
    return planning._replace(guessed=guessed)


async def suggest(
    manager: Manager, member: Member, line: str
) -> tuple[Match, list[tuple[str, str]]]:
    try:
        desk = await _desk(manager, member, None)
    except BadState as error:
        raise Refusal(str(error)) from error
    sandbox = (_afresh(desk) if desk.is_idle else desk).sandbox
    if sandbox.draft.state.active is None:
        return desk.match, []
    return desk.match, await asyncio.to_thread(supposing.suggestions, sandbox, line)


async def make_draft(manager: Manager, member: Member, match_id: str, stamp: int) -> Drafted:
    async with access.at(manager, member, match_id) as table:
        own = await _planned_turn(manager, member, table, stamp)
        left = await asyncio.to_thread(turn.adopt, table, member.id, own.moves)
    return Drafted(await play.sit_down(manager, member, match_id), left)


async def make_order(
    manager: Manager, member: Member, match_id: str, stamp: int, only: str
) -> orders.Orders:
    async with access.at(manager, member, match_id) as table:
        own = await _planned_turn(manager, member, table, stamp)
        if table.match.active == table.seat_of(member.id):
            raise Refusal(
                tr("It is your turn now, and an order won't take it. /plan can draft it.")
            )
        if only not in set(Only):
            raise Refusal(tr("That is no kind of order. /plan offers those that there are."))
        sure = await asyncio.to_thread(sure_part, table.game, own.view, own.moves)
        proviso = Proviso(
            position=digest(own.view) if only == Only.AS_PLANNED else None,
            points=sure.points if only == Only.IF_IT_SCORES else None,
        )
        replaced = leave_planned(table, member.id, sure.moves, proviso)
    return orders.of(table, member, replaced)


async def _planned_turn(manager: Manager, member: Member, table: Table, stamp: int) -> OwnTurn:
    desk = await _beside(manager, table, member)
    if not desk.is_stored or stamp != desk.plan.stamp:
        raise Refusal(tr("Your plan has changed since that button was made. /plan shows it."))
    if (own := desk.own_turn) is None:
        raise Refusal(tr("You have had a turn since you planned that one. /plan can catch up."))
    return own


async def _open(manager: Manager, member: Member, match_id: str | None) -> Desk:
    desk = await _desk(manager, member, match_id)
    if desk.is_idle:
        with suppress(Stale):  # it was opened twice at once
            return await _keep(manager, member, await asyncio.to_thread(_afresh, desk))
        return await _desk(manager, member, desk.match.id)
    return desk


async def _desk(manager: Manager, member: Member, match_id: str | None) -> Desk:
    return await _beside(manager, await access.look(manager, member, match_id), member)


async def _beside(manager: Manager, table: Table, member: Member) -> Desk:
    match, game, seat = table.match, table.game, table.seat_of(member.id)
    table.require(*UNDER_WAY)
    plan = match.players[seat].plan
    then = await history.state_at(manager.reader, match, plan.entry) if plan else None
    if plan is None or then is None:
        plan, then = Plan(entry=match.position), table.state
    since = await log.entries(manager.reader, match.id, plan.entry + 1, match.position)
    has_moved = any(
        entry.seat == seat and entry.by is not MadeBy.FORCED and not match.undone(entry.number)
        for entry in since
    )

    def rebuild() -> Desk:
        view = game.view(then, seat)
        sandbox = Sandbox.of(game, view, plan.guess, plan.played, plan.draft)
        turns = table.state.turn - then.turn
        present, as_text = game.view(table.state, seat), table.profile(member.id).text_boards
        moved_on = has_moved or present != view
        return Desk(
            redacted(match, member),
            present,
            as_text,
            seat,
            plan,
            sandbox,
            turns,
            moved_on,
            has_moved,
        )

    return await asyncio.to_thread(rebuild)


def _afresh(desk: Desk) -> Desk:
    sandbox, plan = Sandbox.of(desk.sandbox.game, desk.present), Plan(entry=desk.match.position)
    return Desk(desk.match, desk.present, desk.as_text, desk.seat, plan, sandbox)


def _caught_up(desk: Desk) -> Desk:
    fresh = _afresh(desk)
    if desk.match.undone(desk.plan.entry):
        return fresh
    return replace(fresh, sandbox=desk.sandbox.caught_up(fresh.sandbox, desk.turns_since))


def _to(sandbox: Sandbox, draft: Draft | None) -> Sandbox:
    if draft is None:
        raise Stale(_OUT_OF_DATE)
    return sandbox.drafting(draft)


async def _act(
    manager: Manager, member: Member, match_id: str, stamp: int, deed: Callable[[Desk], Desk]
) -> Planning:
    desk = await _desk(manager, member, match_id)
    with suppress(Stale):
        if desk.is_stored and stamp == desk.plan.stamp:
            changed = await asyncio.to_thread(deed, desk)
            return await _planning(await _keep(manager, member, changed))
    return await _planning(await _open(manager, member, match_id), news=_OUT_OF_DATE)


async def _keep(manager: Manager, member: Member, desk: Desk) -> Desk:
    """Unless another press has changed the plan meanwhile."""
    plan = desk.sandbox.stored(desk.plan.entry, secrets.randbits(31))
    async with access.at(manager, member, desk.match.id) as table:
        table.require(*UNDER_WAY)
        player = table.player(member.id)
        if player.plan != desk.match.players[desk.seat].plan:
            raise Stale(_OUT_OF_DATE)
        player.plan = plan
    present = table.game.view(table.state, desk.seat)
    return replace(desk, match=redacted(table.match, member), present=present, plan=plan)


def _typed(desk: Desk, line: str) -> tuple[Sandbox, bool]:
    """With whether it is a guess."""
    sandbox = desk.sandbox
    if sandbox.start.active is None:
        raise Refusal(tr("In your plan the game is over. Go back, or reset it, with /plan."), line)
    parts, names = typed.parts_of(sandbox.game, line), told_apart(desk.match.holders())
    read = partial(typed.read_line, parts=parts, names=names, confirming=GO_ON_LABEL)
    sandbox, reading = supposing.read_line(sandbox, read)
    sandbox = replace(sandbox, draft=reading.draft)
    if reading.guessed:
        return sandbox, True
    return sandbox.confirmed() if reading.commits else sandbox.drafting(reading.draft), False


def _invented_hand(desk: Desk) -> bool:
    game, state = desk.sandbox.game, desk.sandbox.start
    if state.active in (None, desk.seat):
        return False
    return holds_secrets(game, game.view(state, desk.seat), state.mover)


async def _planning(desk: Desk, place: str = TOP, news: Wording = "") -> Planning:
    def work_out() -> Planning:
        game, draft, own = desk.sandbox.game, desk.sandbox.draft, desk.own_turn
        menu = Menu()
        if draft.state.active is not None:
            menu = menu_of(draft, ARTISTS[game.key].narrow, place, finals=False)
        sure = sure_part(game, own.view, own.moves) if own and own.whole else None
        return Planning(desk, menu, _invented_hand(desk), own, sure, news)

    return await asyncio.to_thread(work_out)
