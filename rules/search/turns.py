"""The ways to play one turn, found by a beam search and ranked by first impression."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from rules.arithmetic import add_up
from rules.contract import BaseState, Choice
from rules.game import Game, S, V, clone
from rules.search.forecast import Forecaster, expertise_of


class Turn(NamedTuple):
    """Steps to the end of a turn, or to the first that draws or rolls."""

    value: float
    moves: tuple[str, ...]
    state: BaseState | None  # None once there is nothing more to decide


class Planner(Generic[S, V]):
    def __init__(self, game: Game[S, V], state: S) -> None:
        self.game, self.expertise = game, expertise_of(game)
        self.forecaster = Forecaster(game, state)

    def turns(self, state: S, *, narrow: bool = False) -> list[Turn]:
        """The active seat's turns, best first. The effort is a count, the same on any machine."""
        expertise = self.expertise
        samples = 1 if narrow else expertise.samples
        beam, finished, judged = [Turn(0, (), state)], [], 0
        while beam:
            longer = [
                turn
                for begun in beam
                for turn in self._extend(begun.state, begun.moves, samples)  # type: ignore[arg-type]
            ]
            judged += len(longer)
            finished += [turn for turn in longer if turn.state is None]
            width = 1 if narrow or judged >= expertise.effort else expertise.width
            beam = _distinct([turn for turn in longer if turn.state is not None])[:width]
        return _distinct(finished)

    def play(self, state: S, moves: tuple[str, ...]) -> None:
        """Make moves that are known to be legal."""
        for move in moves:
            self.game.take(state, Choice(move, ""))

    def finish(self, state: S, turn: int) -> None:
        """Play the rest of a turn in place, by first impression."""
        while state.turn == turn:
            self.play(state, self.turns(state, narrow=True)[0].moves)

    def given(self, state: S, moves: Sequence[str]) -> Turn:
        """Somebody's own moves as a turn: cut where it ends, or finished in the best way."""
        for number, move in enumerate(moves):
            future = clone(state)
            self.game.apply(future, move)
            if (future.turn, future.chance.counter) != (state.turn, state.chance.counter):
                (last,) = self._try(state, tuple(moves[:number]), move, self.expertise.samples)
                return last
            state = future
        best = self.turns(state)[0]
        return best._replace(moves=(*moves, *best.moves))

    def _extend(self, state: S, moves: tuple[str, ...], samples: int) -> Iterator[Turn]:
        for choice in self.expertise.shortlist(state, self.game.choices(state)):
            yield from self._try(state, moves, choice.move, samples)

    def _try(self, state: S, moves: tuple[str, ...], move: str, samples: int) -> Iterator[Turn]:
        """Each way on from a step, as far as the next state that can be judged."""
        seat, value = state.mover, self.forecaster.value
        line, future = (*moves, move), self._after(state, move, 1)
        if future.chance.counter != state.chance.counter:
            others = [self._after(state, move, stream) for stream in range(2, samples + 1)]
            worth = add_up(value(each, seat) for each in (future, *others)) / samples
            yield Turn(worth, line, None)
        elif future.turn != state.turn:
            yield Turn(value(future, seat), line, None)
        elif self.expertise.settled(future):
            yield Turn(value(future, seat), line, future)
        else:
            yield from self._extend(future, line, samples)

    def _after(self, state: S, move: str, stream: int) -> S:
        """A step tried on another stream of luck, so that it cannot foresee the state's own."""
        future = clone(state)
        future.chance.stream = stream
        self.play(future, (move,))
        return future


def _distinct(turns: list[Turn]) -> list[Turn]:
    """Best first, without those that do the same things in another order."""
    kept: dict[tuple[float, tuple[str, ...]], Turn] = {}
    for turn in sorted(turns, key=lambda turn: (-round(turn.value, 6), len(turn.moves))):
        kept.setdefault((round(turn.value, 6), tuple(sorted(turn.moves))), turn)
    return list(kept.values())
