"""What `expert` makes of a position, from one seat's view and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

from rules.arithmetic import add_up
from rules.chance import Chance
from rules.computer import rng_for
from rules.contract import Event
from rules.game import Game, S, V, clone
from rules.search.forecast import Forecaster
from rules.search.turns import Planner, Turn

LONGEST_FUTURE = 12  # turns, or stretches of a turn between draws, that are searched after a line
TOLERANCE = 0.1  # of the forecast's doubt: turns closer than this are chosen at random


class Future(NamedTuple):
    """One guess at what is hidden, and the state that a line and the replies to it then reach."""

    guess: Any
    end: Any


@dataclass(frozen=True)
class Line:
    """A way to play: to the end of the turn, or to the first step that draws or rolls."""

    moves: tuple[str, ...]
    # To the mover's side: its likely lead in points, and `forecast.WIN` times its chance.
    value: float
    # Each seat's chance of winning. Partners share theirs, and with no rivals it is 1.
    chances: tuple[float, ...]
    # What is sure to happen, which leaves out a last step that draws, rolls or ends the game.
    events: tuple[Event, ...]
    points: tuple[dict[str, int], ...]  # what each seat scores by those steps, by source
    futures: tuple[Future, ...] = field(repr=False)


def analyse(
    game: Game[S, V],
    view: V,
    luck: str = "",
    *,
    also: Sequence[Sequence[str]] = (),
    care: int = 1,
    most: int | None = None,
) -> list[Line]:
    """The best few lines for the active seat, whose view this is, best first.

    The lines in `also`, such as the one that a player chose, are weighed on the same guesses and
    ranked with the rest. Each is cut at its first draw or roll, or finished if it stops short, and
    an illegal one raises `IllegalMove`. `care` multiplies the number of guesses, and so the cost.
    `most` limits the lines that the search adds to those. The same view and `luck` always give the
    same answer.
    """
    rng = rng_for(view, luck)
    start = game.strategy.imagine(view, _fork(rng))
    planner = Planner(game, start)
    distinct = {turn.moves: turn for turn in (planner.given(start, moves) for moves in also)}
    own = [] if most == 0 else _varied(planner.turns(start), planner.expertise.lines)
    distinct |= {turn.moves: turn for turn in [t for t in own if t.moves not in distinct][:most]}
    trials = _weigh(planner, view, list(distinct.values()), rng, care * planner.expertise.guesses)
    return [_line(game, start, trial) for trial in trials]


def expert_player(game: Game[S, V], view: V, luck: str = "") -> list[str]:
    """The best line, or one all but as good, so that matches with other `luck` go other ways."""
    rng = rng_for(view, luck)
    start = game.strategy.imagine(view, _fork(rng))
    planner = Planner(game, start)
    turns = _varied(planner.turns(start), planner.expertise.lines)
    hopeful = [turn for turn in turns if turns[0].value - turn.value < planner.expertise.hopeless]
    if len(hopeful) == 1:
        return list(hopeful[0].moves)
    trials = _weigh(planner, view, hopeful, rng, planner.expertise.guesses)
    _, doubt = planner.forecaster.totals(start)
    best = max(trials, key=lambda trial: trial.value + TOLERANCE * doubt * rng.below(100) / 100)
    return list(best.turn.moves)


def chances(game: Game[S, V], state: S) -> tuple[float, ...]:
    """Each seat's chance at a glance, with no search. A whole state shows secrets: take care."""
    return tuple(Forecaster(game, state).outlook(state, 0)[1])


@dataclass
class _Trial:
    """A line, and what came of it under each guess so far."""

    turn: Turn
    trust: float
    values: list[float] = field(default_factory=list)
    chances: list[list[float]] = field(default_factory=list)
    futures: list[Future] = field(default_factory=list)

    @property
    def value(self) -> float:
        total = self.trust * self.turn.value + add_up(self.values)
        return total / (self.trust + len(self.values))


def _line(game: Game[S, V], start: S, trial: _Trial) -> Line:
    state, events = start, list[Event]()
    for move in trial.turn.moves:
        told = game.apply(after := clone(state), move)
        if after.chance == state.chance and after.active is not None:
            state, events = after, events + told
    points = tuple(
        {source: gain for source in now if (gain := now[source] - before.get(source, 0))}
        for before, now in zip(start.ledger, state.ledger, strict=True)
    )
    odds = tuple(fmean(own) for own in zip(*trial.chances, strict=True))
    return Line(trial.turn.moves, trial.value, odds, tuple(events), points, tuple(trial.futures))


def _weigh(
    planner: Planner[S, V], view: V, turns: list[Turn], rng: Chance, guesses: int
) -> list[_Trial]:
    """Follow every line under the same guesses, and put the best first."""
    expertise, imagine = planner.expertise, planner.game.strategy.imagine
    start = imagine(view, _fork(rng))
    trials = [_Trial(turn, expertise.trust) for turn in turns]
    for _ in range(guesses):
        guess = imagine(view, _fork(rng))
        for trial in trials:
            state = clone(guess)
            planner.play(state, trial.turn.moves)
            _look_ahead(planner, start, state)
            value, odds = planner.forecaster.outlook(state, start.mover)
            trial.values.append(value)
            trial.chances.append(odds)
            trial.futures.append(Future(guess, state))
    return sorted(trials, key=lambda trial: -trial.value)


def _look_ahead(planner: Planner[S, V], start: S, state: S) -> None:
    """Play on in place, each seat for itself, through the rest of the turn and to the horizon."""
    horizon = planner.expertise.horizon
    for _ in range(LONGEST_FUTURE):
        if state.active is None or (state.turn != start.turn and horizon(start, state)):
            return
        planner.play(state, planner.turns(state, narrow=True)[0].moves)


def _varied(turns: list[Turn], most: int) -> list[Turn]:
    """The best turns, but no more than half that begin alike while there are others."""
    picked: list[Turn] = []
    for turn in turns:
        alike = sum(other.moves[0] == turn.moves[0] for other in picked)
        if len(picked) < most and alike < (most + 1) // 2:
            picked.append(turn)
    return picked + [turn for turn in turns[:most] if turn not in picked][: most - len(picked)]


def _fork(rng: Chance) -> Chance:
    return Chance(str(rng.below(1 << 60)))
