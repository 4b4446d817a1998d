"""Planning in a sandbox, and turning a plan into a draft or an automatic move.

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
from rules.notation import UNDO
from rules.text import Wording, tr

_OUT_OF_DATE = tr("That button was out of date, so it did nothing. This is your plan now.")


class Condition(StrEnum):
    """When a planned turn is played automatically. The values are in button ids."""

    AS_PLANNED = "planned"
    IF_IT_SCORES = "scores"
    IF_LEGAL = "legal"


@dataclass(frozen=True)
class Workspace:
    """A sandbox, with the real match that it belongs to."""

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


class PlanView(NamedTuple):
    """What the sandbox's panel shows."""

    workspace: Workspace
    menu: Menu
    invented_hand: bool  # that of the seat to move
    own_turn: OwnTurn | None
    sure: SureTurn | None  # what an order would make of it, once it is whole
    news: Wording = ""
    guessed: bool = False  # the draft is a guess at the line that was just typed


class Unread(NamedTuple):
    """A typed line, none of which was taken."""

    workspace: Workspace
    why: BadPart
    line: str


class Drafted(NamedTuple):
    seat_view: play.SeatView
    left_out: Sequence[str]


async def show(
    manager: Manager, member: Member, match_id: str | None, place: str = TOP
) -> PlanView:
    return await _view(await _open(manager, member, match_id), place)


async def press(manager: Manager, member: Member, match_id: str, stamp: int, run: str) -> PlanView:
    return await change(manager, member, match_id, stamp, lambda s: _to(s, s.draft.after_run(run)))


async def take_route(
    manager: Manager, member: Member, match_id: str, stamp: int, route: str
) -> PlanView:
    return await change(manager, member, match_id, stamp, lambda s: _to(s, s.draft.along(route)))


async def change(
    manager: Manager,
    member: Member,
    match_id: str,
    stamp: int,
    callback: Callable[[Sandbox], Sandbox],
) -> PlanView:
    return await _act(
        manager, member, match_id, stamp, lambda d: replace(d, sandbox=callback(d.sandbox))
    )


async def reset(manager: Manager, member: Member, match_id: str, stamp: int) -> PlanView:
    """Start again, from the match as it is now."""
    return await _act(manager, member, match_id, stamp, _restarted)


async def catch_up(manager: Manager, member: Member, match_id: str, stamp: int) -> PlanView:
    """As `reset`, but with whatever of the plan is still to come."""
    return await _act(manager, member, match_id, stamp, _caught_up)


async def type_line(manager: Manager, member: Member, line: str) -> PlanView | Unread:
    workspace = await _open(manager, member, None)
    try:
        sandbox, guessed = await asyncio.to_thread(_typed, workspace, line)
    except BadPart as bad:
        return Unread(workspace, bad, line)
    except Refusal as refusal:
        refusal.match = workspace.match
        raise
    view = await _view(await _save(manager, member, replace(workspace, sandbox=sandbox)))
    return view._replace(guessed=guessed)


async def suggest(
    manager: Manager, member: Member, line: str
) -> tuple[Match, list[tuple[str, str]]]:
    try:
        workspace = await _find(manager, member, None)
    except BadState as error:
        raise Refusal(str(error)) from error
    sandbox = (_restarted(workspace) if workspace.is_idle else workspace).sandbox
    if sandbox.draft.state.active is None:
        return workspace.match, []
    return workspace.match, await asyncio.to_thread(supposing.suggestions, sandbox, line)


async def make_draft(manager: Manager, member: Member, match_id: str, stamp: int) -> Drafted:
    async with access.at(manager, member, match_id) as table:
        own = await _planned_turn(manager, member, table, stamp)
        left = await asyncio.to_thread(turn.adopt, table, member.id, own.moves)
    return Drafted(await play.view_seat(manager, member, match_id), left)


async def make_order(
    manager: Manager, member: Member, match_id: str, stamp: int, only: str
) -> orders.Orders:
    async with access.at(manager, member, match_id) as table:
        own = await _planned_turn(manager, member, table, stamp)
        if table.match.active == table.seat_of(member.id):
            raise Refusal(
                tr(
                    "It is your turn now, so it is too late for an automatic move. "
                    "Open /plan, and use your plan as your draft."
                )
            )
        if only not in set(Condition):
            raise Refusal(tr("I do not know that button. Open /plan, and try again."))
        sure = await asyncio.to_thread(sure_part, table.game, own.view, own.moves)
        proviso = Proviso(
            position=digest(own.view) if only == Condition.AS_PLANNED else None,
            points=sure.points if only == Condition.IF_IT_SCORES else None,
        )
        replaced = leave_planned(table, member.id, sure.moves, proviso)
    return orders.of(table, member, replaced)


async def _planned_turn(manager: Manager, member: Member, table: Table, stamp: int) -> OwnTurn:
    workspace = await _load(manager, table, member)
    if not workspace.is_stored or stamp != workspace.plan.stamp:
        raise Refusal(tr("That button is from an older plan. Open /plan to see your plan now."))
    if (own := workspace.own_turn) is None:
        raise Refusal(tr("You have had a turn since you made that plan. Open /plan to update it."))
    return own


async def _open(manager: Manager, member: Member, match_id: str | None) -> Workspace:
    workspace = await _find(manager, member, match_id)
    if workspace.is_idle:
        with suppress(Stale):  # it was opened twice at once
            return await _save(manager, member, await asyncio.to_thread(_restarted, workspace))
        return await _find(manager, member, workspace.match.id)
    return workspace


async def _find(manager: Manager, member: Member, match_id: str | None) -> Workspace:
    return await _load(manager, await access.look(manager, member, match_id), member)


async def _load(manager: Manager, table: Table, member: Member) -> Workspace:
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

    def rebuild() -> Workspace:
        view = game.view(then, seat)
        sandbox = Sandbox.of(game, view, plan.guess, plan.played, plan.draft)
        turns = table.state.turn - then.turn
        present, as_text = game.view(table.state, seat), table.profile(member.id).text_boards
        moved_on = has_moved or present != view
        return Workspace(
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


def _restarted(workspace: Workspace) -> Workspace:
    sandbox, plan = (
        Sandbox.of(workspace.sandbox.game, workspace.present),
        Plan(entry=workspace.match.position),
    )
    return Workspace(
        workspace.match, workspace.present, workspace.as_text, workspace.seat, plan, sandbox
    )


def _caught_up(workspace: Workspace) -> Workspace:
    fresh = _restarted(workspace)
    if workspace.match.undone(workspace.plan.entry):
        return fresh
    return replace(fresh, sandbox=workspace.sandbox.caught_up(fresh.sandbox, workspace.turns_since))


def _to(sandbox: Sandbox, draft: Draft | None) -> Sandbox:
    if draft is None:
        raise Stale(_OUT_OF_DATE)
    return sandbox.drafting(draft)


async def _act(
    manager: Manager,
    member: Member,
    match_id: str,
    stamp: int,
    callback: Callable[[Workspace], Workspace],
) -> PlanView:
    workspace = await _find(manager, member, match_id)
    with suppress(Stale):
        if workspace.is_stored and stamp == workspace.plan.stamp:
            changed = await asyncio.to_thread(callback, workspace)
            return await _view(await _save(manager, member, changed))
    return await _view(await _open(manager, member, match_id), news=_OUT_OF_DATE)


async def _save(manager: Manager, member: Member, workspace: Workspace) -> Workspace:
    """Raises `Stale` if another press has changed the plan meanwhile."""
    plan = workspace.sandbox.stored(workspace.plan.entry, secrets.randbits(31))
    async with access.at(manager, member, workspace.match.id) as table:
        table.require(*UNDER_WAY)
        player = table.player(member.id)
        if player.plan != workspace.match.players[workspace.seat].plan:
            raise Stale(_OUT_OF_DATE)
        player.plan = plan
    present = table.game.view(table.state, workspace.seat)
    return replace(workspace, match=redacted(table.match, member), present=present, plan=plan)


def _typed(workspace: Workspace, line: str) -> tuple[Sandbox, bool]:
    """The sandbox after a typed line, and whether its reading was a guess."""
    sandbox = workspace.sandbox
    parts, names = typed.parts_of(sandbox.game, line), told_apart(workspace.match.holders())
    if parts == [UNDO] and sandbox.played and not sandbox.draft.steps:
        return sandbox.back(), False
    if sandbox.start.active is None:
        raise Refusal(
            tr("In your plan, the game is over. Open /plan to undo a turn or start again."), line
        )
    read = partial(typed.read_line, parts=parts, names=names, confirming=GO_ON_LABEL)
    sandbox, reading = supposing.read_line(sandbox, read)
    sandbox = replace(sandbox, draft=reading.draft)
    if reading.guessed:
        return sandbox, True
    return sandbox.confirmed() if reading.commits else sandbox.drafting(reading.draft), False


def _invented_hand(workspace: Workspace) -> bool:
    game, state = workspace.sandbox.game, workspace.sandbox.start
    if state.active in (None, workspace.seat):
        return False
    return holds_secrets(game, game.view(state, workspace.seat), state.mover)


async def _view(workspace: Workspace, place: str = TOP, news: Wording = "") -> PlanView:
    def work_out() -> PlanView:
        game, draft, own = workspace.sandbox.game, workspace.sandbox.draft, workspace.own_turn
        menu = Menu()
        if draft.state.active is not None:
            menu = menu_of(draft, ARTISTS[game.key].narrow, place, finals=False)
        sure = sure_part(game, own.view, own.moves) if own and own.whole else None
        return PlanView(workspace, menu, _invented_hand(workspace), own, sure, news)

    return await asyncio.to_thread(work_out)
