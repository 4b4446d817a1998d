"""What happens between one person's commit and the next person's turn."""

import logging

from bot.matches import orders, trouble
from bot.matches.draft import Commit
from bot.matches.table import Table
from bot.matches.waits import waiting
from bot.model.log import MadeBy
from bot.model.match import Status
from bot.model.seats import Forgotten
from rules.contract import Result

logger = logging.getLogger(__name__)


def advance(table: Table) -> None:
    """Take every step that needs nobody, then finish the match or wait for whoever is next."""
    match = table.match
    if match.status is not Status.RUNNING:
        return
    state = table.state  # a state that cannot be loaded is not for the handler below
    waiting.end_with_its_turn(table)
    try:
        while state.active is not None and (_follow_orders(table) or _take_forced(table)):
            state = table.state
            waiting.end_with_its_turn(table)
    except Exception:
        # The move that led here was sound, so it is kept.
        logger.exception("Match %s cannot go on", match.id)
        waiting.end(table)
        trouble.damaged(table)
        return
    if match.skipped_turn != state.turn:
        match.skipped_turn = None
    if match.active is None:
        end(table, table.game.outcome(state))
    elif (user_id := match.players[match.active].user_id) is None or match.thinking:
        waiting.end(table)
    elif match.wait is None:
        waiting.begin(table, user_id)


def end(table: Table, result: Result | None = None) -> None:
    """The one way for a match to end, with a result or without."""
    match = table.match
    match.status = Status.FINISHED if result else Status.ABANDONED
    match.result, match.wait, match.active = result, None, None
    match.proposal, match.resumes_at, match.invited = None, None, []
    for player in match.players:
        player.draft, player.orders, player.dropped, player.plan = [], [], [], None
    for former in match.formers:
        if isinstance(former.holder, Forgotten):
            former.holder = Forgotten()  # with no seat left to refuse them, their mark can go
    table.ended = True


def _follow_orders(table: Table) -> bool:
    if commit := orders.follow(table):
        match, user_id = table.match, table.match.players[table.state.mover].user_id
        if user_id and match.wait is None and match.skipped_turn != table.state.turn:
            waiting.begin(table, user_id)  # it takes no time, but gains as any other does
        table.record(commit, MadeBy.ORDER)
    return commit is not None


def _take_forced(table: Table) -> bool:
    commit = Commit.forced(table.game, table.state)
    if commit.moves:
        table.record(commit, MadeBy.FORCED)
    return bool(commit.moves)
