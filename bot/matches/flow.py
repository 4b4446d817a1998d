"""What happens between one person's commit and the next person's call."""

import logging
from functools import partial

from bot.matches import orders, ratings, trouble, waiting
from bot.matches.draft import Commit
from bot.matches.table import Table
from bot.storage.records import Hand, Status

logger = logging.getLogger(__name__)


def carry_on(table: Table) -> None:
    """Take every step that needs nobody, then finish the match or wait for whoever is next."""
    match = table.match
    if match.status is not Status.RUNNING:
        return
    state = table.state  # a state that cannot be loaded is not for the handler below
    try:
        while state.active is not None and (_follow_orders(table) or _take_forced(table)):
            state = table.state
    except Exception:
        # The move that led here was sound, so it is kept.
        logger.exception("Match %s cannot go on", match.id)
        match.wait = None
        trouble.damaged(table)
        return
    if match.skipped_turn != state.turn:
        match.skipped_turn = None
    if match.active is None:
        _finish(table)
    elif (user_id := match.players[match.active].user_id) is None or match.thinking:
        match.wait = None
    elif match.wait is None or match.wait.turn != table.state.turn:
        waiting.begin(table, user_id)


def close(table: Table, status: Status) -> None:
    match = table.match
    match.status, match.wait, match.active = status, None, None
    match.formers = [former for former in match.formers if former.user_id]
    for player in match.players:
        player.draft, player.orders, player.dropped = [], [], []


def _follow_orders(table: Table) -> bool:
    if commit := orders.follow(table):
        table.record(commit, Hand.ORDER)
    return commit is not None


def _take_forced(table: Table) -> bool:
    commit = Commit.begin(table.state)
    while commit.state.turn == table.state.turn and (choice := table.game.forced(commit.state)):
        commit.take(table.game, choice)
    if commit.moves:
        table.record(commit, Hand.FORCED)
    return bool(commit.moves)


def _finish(table: Table) -> None:
    close(table, Status.FINISHED)
    result = table.game.outcome(table.state)
    table.writes.append(partial(ratings.settle, match=table.match, result=result))
    table.wants_post = True
