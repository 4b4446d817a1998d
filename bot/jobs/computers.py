"""Playing the computers' turns, in the worker and outside any match's lock."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bot.matches import flow, seats
from bot.matches.draft import Commit
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.log import MadeBy
from bot.model.seats import Computer
from bot.worker.process import Worker
from rules.contract import BaseState
from rules.game import AnyGame
from rules.levels import Level, whole_turn

logger = logging.getLogger(__name__)

_FALLBACK = ThreadPoolExecutor(1, "thinking")


async def play_turns(manager: Manager, match_id: str) -> None:
    """Play until a person is to move. Each turn is saved, so a restart carries on from there."""
    async with manager.isolated(match_id):
        while (seen := await manager.look(match_id)).match.thinking:
            commit = await _think(manager.worker, seen)
            async with manager.at(match_id) as table:
                # A moderator may have stepped in meanwhile.
                if table.match.position == seen.match.position:
                    table.record(commit, MadeBy.COMPUTER)
                    await asyncio.to_thread(flow.advance, table)


def one_turn(game: AnyGame, start: BaseState) -> Commit:
    """The turn that `computer` plays, which is quick enough to work out in this process."""
    return _played(game, start, whole_turn(Level.COMPUTER, game, start))


async def _think(worker: Worker, table: Table) -> Commit:
    game, state = table.game, table.state
    holder = table.match.players[state.mover].holder
    level = holder.level if isinstance(holder, Computer) else seats.STAND_IN
    try:
        moves = await worker.run(table.match.id, partial(whole_turn, level, game, state))
        return _played(game, state, moves)
    except Exception:
        logger.exception("In match %s, `computer` takes a turn that failed", table.match.id)
    return await asyncio.get_running_loop().run_in_executor(_FALLBACK, one_turn, game, state)


def _played(game: AnyGame, start: BaseState, moves: list[str]) -> Commit:
    commit = Commit.begin(start)
    for move in moves:
        commit.moves.append(move)
        commit.events.extend(game.apply(commit.state, move))
    return commit
