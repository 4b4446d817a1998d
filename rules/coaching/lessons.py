"""A game's `lesson.toml`: a set game, in which the learner has the first seat."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Generic, NamedTuple

import msgspec

from rules.contract import Event
from rules.game import AnyGame, Game, S, V
from rules.text import Text, from_data

LEARNER = 0


class Step(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One idea, and the moves that try it. A step with no moves is only read.

    Its words are English, as in the file. Show them through `from_data`.
    """

    title: str
    text: str
    pictures: tuple[str, ...]  # by the names that the game's artist gives them
    rings: tuple[str, ...] = ()  # regions of the first picture, as `render.kit.pointer` reads them
    task: str = ""
    moves: tuple[str, ...] = ()  # the learner's, forced ones included, up to one Confirm
    otherwise: str = ""  # why not another move
    instead_of: dict[str, str] = {}  # likewise, for a move that begins with these words
    then: tuple[str, ...] = ()  # played for the rivals, once the step is done

    def objection(self, moves: Sequence[str]) -> Text | None:
        """Why the lesson refuses these moves, if it does."""
        for place, move in enumerate(moves):
            if (move,) != self.moves[place : place + 1]:
                reasons = (why for start, why in self.instead_of.items() if move.startswith(start))
                return from_data(next(reasons, self.otherwise))
        return None


class Stage(NamedTuple, Generic[S]):
    """The game at the start of a step."""

    state: S
    events: list[Event]  # of the step before


class Lesson(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    players: int
    seed: str
    steps: tuple[Step, ...]
    advice: tuple[str, ...]  # for the first practice match

    def stage(self, game: Game[S, V], number: int) -> Stage[S]:
        """Before a step, counted from 0. One past the last gives the game as the lesson ends."""
        state = game.setup(self.players, self.seed)
        game.in_seat_order(state)
        events = list[Event]()
        for step in self.steps[:number]:
            events = [each for move in step.moves + step.then for each in game.apply(state, move)]
        return Stage(state, events)


def lesson_of(game: AnyGame) -> Lesson | None:
    return _read(game.state_type.__module__.rpartition(".")[0])


@cache
def _read(package: str) -> Lesson | None:
    source = files(package) / "lesson.toml"
    return msgspec.toml.decode(source.read_bytes(), type=Lesson) if source.is_file() else None
