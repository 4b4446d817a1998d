"""What a game may add for the `expert` level. A game without it is searched by its `Strategy`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import inf
from typing import Generic, TypeVar

import msgspec

from rules.contract import BaseState, Choice, Seat
from rules.text import Text, Wording

S = TypeVar("S", bound=BaseState)
Features = dict[str, float]  # amounts of things, by name; one that is left out counts as none
BLANK = ""  # for the `player` and the `things` of a theme, which the coach fills in


class Weights(msgspec.Struct, frozen=True):
    """What `make fit` learns. Each list runs in even stages from a game's start to its end."""

    doubt: list[float]  # the lead, in points, that makes a win e times as likely
    worth: dict[str, list[float]]  # the points that one of each feature will still bring


@cache
def weights_of(package: str) -> Weights:
    return msgspec.toml.decode((files(package) / "weights.toml").read_bytes(), type=Weights)


class Calibration(msgspec.Struct, frozen=True):
    """What `make calibrate` learns for a review's chart, in stages like the weights.

    Each table is named by the sizes of its sides, such as `2v2`. One that is in neither list has
    no forecast that was found true, and its chart shows the scores.
    """

    doubt: dict[str, list[float]] = {}  # as in `Weights`, but at tables of mixed levels
    shortfall: dict[str, list[float]] = {}  # with no rivals: what to add to the forecast total


@cache
def calibration_of(package: str) -> Calibration:
    return msgspec.toml.decode((files(package) / "calibration.toml").read_bytes(), type=Calibration)


@dataclass(frozen=True)
class Theme(Generic[S]):
    """What some features mean to a player. Of themes with the same features, one is told."""

    features: str  # a regular expression for their names
    # It is said of `{player}` only if they have more of the features that this expression names,
    # or else of the `{things}` that this function lists.
    proof: str | Callable[[S, Seat], Iterable[Wording]]
    sentence: Text
    fewer: bool = False  # the proof is to have less of those features


@dataclass(frozen=True, kw_only=True)
class Judgement(Generic[S]):
    """Forecasts each seat's final score as its score so far plus its weighted features."""

    features: Callable[[S], list[Features]]  # for each seat
    progress: Callable[[S], float]  # from 0 at the start to 1 at the end
    weights: Callable[[], Weights]
    themes: Sequence[Theme[S]] = ()  # for the coach to say why one turn is better
    # A number that rises whenever a round is scored. The coach compares turns at the same one.
    period: Callable[[S], int] = lambda state: 0
    calibration: Callable[[], Calibration] = Calibration


@dataclass(frozen=True, kw_only=True)
class Expertise(Generic[S]):
    judgement: Judgement[S] | None = None  # without one, `Strategy.judge` forecasts
    # Whether a state in the middle of a turn can be judged. If not, the search carries straight on.
    settled: Callable[[S], bool] = lambda state: True
    # The choices that are worth trying, at least one.
    shortlist: Callable[[S, list[Choice]], Sequence[Choice]] = lambda state, choices: choices
    width: int = 4  # unfinished turns kept at each step
    effort: int = 300  # states judged before the search of a turn narrows to its best line
    samples: int = 3  # outcomes averaged for a step that draws or rolls

    lines: int = 4  # turns that are followed into the future
    hopeless: float = inf  # a turn so far behind at first is followed only for an analysis
    guesses: int = 4  # at what is hidden or still to be drawn
    # How far: whether to stop, given the state before the turn and the state reached.
    horizon: Callable[[S, S], bool] = lambda start, state: state.active == start.active
    trust: float = 1  # how many guesses the first impression of a turn is worth
