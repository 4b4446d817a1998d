"""Playing the computers' turns, away from the event loop and outside any match's lock."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.matches import flow
from bot.matches.draft import Commit
from bot.matches.manager import Manager
from bot.model.log import MadeBy
from rules.computer import computer_player
from rules.contract import BaseState
from rules.game import AnyGame

_THINKER = ThreadPoolExecutor(1, "thinking")


async def play_turns(manager: Manager, match_id: str) -> None:
    """Play until a person is to move. Each turn is saved, so a restart carries on from there."""
    async with manager.isolated(match_id):
        while (seen := await manager.look(match_id)).match.thinking:
            loop = asyncio.get_running_loop()
            commit = await loop.run_in_executor(_THINKER, one_turn, seen.game, seen.state)
            async with manager.at(match_id) as table:
                # A moderator may have stepped in meanwhile.
                if table.match.position == seen.match.position:
                    table.record(commit, MadeBy.COMPUTER)
                    await asyncio.to_thread(flow.carry_on, table)


def one_turn(game: AnyGame, start: BaseState) -> Commit:
    commit = Commit.begin(start)
    state = commit.state
    while state.turn == start.turn:
        for move in computer_player(game, game.view(state, state.active)):
            commit.moves.append(move)
            commit.events.extend(game.apply(state, move))
    return commit
