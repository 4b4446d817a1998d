"""A person's turn: pressing or typing steps, taking them back, and confirming."""

from collections.abc import Sequence

from bot.matches import flow, typed
from bot.matches.draft import Draft
from bot.matches.table import Table
from bot.model.log import MadeBy
from bot.model.match import Status
from bot.model.names import told_apart
from bot.model.refusals import Refusal, Stale
from bot.model.seats import Player
from rules.contract import who
from rules.labels import THEN
from rules.text import tr

_NO_LONGER_OPEN = tr("That step is no longer possible. Here is the game as it is now.")


def draft_of(table: Table, user_id: int) -> Draft:
    player = table.player(user_id)
    table.require(Status.RUNNING)
    if table.match.awaited_id != user_id:
        mover = table.match.active or 0
        if table.match.players[mover] is player:
            raise Refusal(tr("This turn was skipped, so a computer is playing it for you."))
        raise Refusal(
            tr(
                "It is {player}'s turn. I will tell you when it is yours. "
                "Until then, you can try moves with /plan, or set an automatic move with /orders.",
                player=who(mover),
            )
        )
    if table.drafted and table.drafted.presses == player.draft:
        return table.drafted.seen()
    return Draft.of(table.game, table.state, player.draft)


def finished_draft(table: Table) -> Draft | None:
    """The awaited player's, if it lacks only their Confirm."""
    user_id = table.match.awaited_id
    if user_id is None or not table.player(user_id).draft:
        return None
    return draft_of(table, user_id).completed()


def check_fresh(table: Table, user_id: int, stamp: int) -> None:
    table.seat_of(user_id)
    if stamp != table.match.stamp:
        raise Stale(
            tr("That button was out of date, so it did nothing. Here is the game as it is now.")
        )


def press(table: Table, user_id: int, move: str, marked_final: bool) -> None:
    if (draft := draft_of(table, user_id).after_run(move)) is None:
        raise Stale(_NO_LONGER_OPEN)
    if marked_final and draft.sealed and draft.sealed.move == move.split(THEN)[-1]:
        _commit(table, table.player(user_id), draft)
    else:
        _keep(table, table.player(user_id), draft)


def take_route(table: Table, user_id: int, route: str) -> None:
    """Take what was offered in place of a refused line. It is never more than a draft."""
    if (draft := draft_of(table, user_id).along(route)) is None:
        raise Stale(_NO_LONGER_OPEN)
    _keep(table, table.player(user_id), draft)


def adopt(table: Table, user_id: int, moves: Sequence[str]) -> Sequence[str]:
    """Put these moves in place of the draft, as far as they go. Returns those that are left."""
    draft_of(table, user_id)
    draft, left = Draft(table.game, table.state).as_far_as(moves)
    if not draft.steps:
        raise Refusal(
            tr("You can't play `{move}` now, so your draft has not changed.", move=moves[0])
        )
    _keep(table, table.player(user_id), draft)
    return left


def undo(table: Table, user_id: int) -> None:
    if (undone := draft_of(table, user_id).undone) is None:
        raise Refusal(typed.NOTHING_TO_UNDO)
    _keep(table, table.player(user_id), undone)


def confirm(table: Table, user_id: int) -> None:
    draft = draft_of(table, user_id)
    if (completed := draft.completed()) is None:
        raise Refusal(typed.unfinished(draft))
    _commit(table, table.player(user_id), completed)


def type_line(table: Table, user_id: int, line: str) -> bool:
    """Take a whole line of steps, or refuse it whole. Returns whether it had to be guessed at."""
    draft, parts = draft_of(table, user_id), typed.parts_of(table.game, line)
    reading = typed.read_line(draft, parts, told_apart(table.match.holders()))
    (_commit if reading.commits else _keep)(table, table.player(user_id), reading.draft)
    return reading.guessed


def _keep(table: Table, player: Player, draft: Draft) -> None:
    player.draft, table.drafted = draft.presses, draft
    table.touch()


def _commit(table: Table, player: Player, draft: Draft) -> None:
    turn = table.state.turn
    player.draft, player.dropped = [], []
    player.departed = player.shut_out = player.unasked = False
    player.skips, table.mover_id = 0, player.user_id
    table.record(draft.commit(), MadeBy.PLAYER)
    position = table.match.position
    flow.advance(table)
    if table.state.turn != turn:
        player.seen = position
