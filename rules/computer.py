"""Computer players. Each sees one seat's view and nothing else.

A player returns its next moves: to the end of its turn, or to the first that draws or rolls.
"""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

import msgspec

from rules.arithmetic import add_up
from rules.chance import Chance
from rules.contract import BaseState, BaseView, Choice, Seat
from rules.game import AnyGame, Game, S, Strategy, V, clone

GREEDY_BREADTH = 40  # games list their best-scoring choices first
TEMPTATION = 0.5  # how much more a beginner makes of the points in plain sight
MISJUDGEMENT = 1.5  # points either way


def greedy_player(game: Game[S, V], view: V) -> list[str]:
    """The turn that scores most at once, with no thought for later ones."""
    baseline = replace(
        game.strategy,
        judge=game.strategy.standing,
        shortlist=lambda state, choices: choices[:GREEDY_BREADTH],
        width=3,
        effort=150,
    )
    return _search(game, view, baseline)


def easy_player(game: Game[S, V], view: V, luck: str = "") -> list[str]:
    """A beginner's turn: fond of quick points, a little off in each judgement, and hasty."""
    own, errors = game.strategy, rng_for(view, f"errors {luck}")

    def judge(state: S, seat: Seat) -> float:
        error = MISJUDGEMENT * (errors.below(201) / 100 - 1)
        return own.judge(state, seat) + TEMPTATION * own.standing(state, seat) + error

    return _search(game, view, replace(own, judge=judge, width=min(2, own.width)))


def computer_player(game: Game[S, V], view: V, luck: str = "") -> list[str]:
    """The turn that the game's own strategy likes best. Given `luck`, it may use its leeway."""
    return _search(game, view, game.strategy, luck)


class _Line(NamedTuple):
    worth: float
    tiebreak: int
    moves: list[str]
    state: BaseState | None  # None once the line has ended its turn or met chance


def _search(game: AnyGame, view: V, strategy: Strategy[S, V], luck: str = "") -> list[str]:
    """A beam search through one turn. Its effort is a count, so it is the same on any machine."""
    rng = rng_for(view)
    start = strategy.imagine(view, clone(rng))
    beam = [_Line(0, 0, [], start)]
    finished: list[_Line] = []
    tried = 0
    while beam:
        lines = [longer for line in beam for longer in _extend(game, strategy, line, rng)]
        tried += len(lines)
        finished += [line for line in lines if line.state is None]
        beam = _best(lines, strategy.width if tried < strategy.effort else 1)
    best = max(finished, key=_rank)
    if not (luck and strategy.leeway(start, best.moves)):
        return best.moves
    near = [
        line for line in finished if best.worth - line.worth < strategy.leeway(start, line.moves)
    ]
    return rng_for(view, luck).draw(near).moves


def _extend(game: AnyGame, strategy: Strategy[S, V], line: _Line, rng: Chance) -> list[_Line]:
    state: S = line.state  # type: ignore[assignment]
    seat = state.mover

    def after(choice: Choice, stream: int) -> S:
        future = clone(state)
        future.chance.stream = stream
        game.take(future, choice)
        return future

    lines = []
    for choice in strategy.shortlist(state, game.choices(state)):
        futures = [after(choice, 1)]
        lucky = futures[0].chance.counter != state.chance.counter
        if lucky:
            futures += [after(choice, stream) for stream in range(2, strategy.samples + 1)]
        worth = add_up(strategy.judge(future, seat) for future in futures) / len(futures)
        unfinished = None if lucky or futures[0].turn != state.turn else futures[0]
        lines.append(_Line(worth, rng.below(1 << 30), [*line.moves, choice.move], unfinished))
    return lines


def _best(lines: Sequence[_Line], width: int) -> list[_Line]:
    """The best unfinished lines, without those that reach the same state in another order."""
    kept: list[_Line] = []
    for line in sorted(lines, key=_rank, reverse=True):
        if len(kept) == width:
            break
        if line.state is not None and all(line.state != other.state for other in kept):
            kept.append(line)
    return kept


def _rank(line: _Line) -> tuple[float, int]:
    return line.worth, line.tiebreak


def rng_for(view: BaseView, luck: str = "") -> Chance:
    """Chance that depends on nothing hidden, so the same view and luck give the same move."""
    return Chance(sha256(luck.encode() + msgspec.msgpack.encode(view)).hexdigest())
