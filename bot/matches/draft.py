"""A turn in the making: private, and undoable until it is committed."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.contract import BaseState, Choice, Event, lone
from rules.game import AnyGame, clone


class Commit(NamedTuple):
    """Some steps of one turn, and the state that they lead to."""

    state: BaseState
    moves: list[str]
    events: list[Event]

    @classmethod
    def begin(cls, state: BaseState) -> "Commit":
        return cls(clone(state), [], [])

    def take(self, game: AnyGame, choice: Choice) -> None:
        self.moves.append(choice.move)
        self.events.extend(game.take(self.state, choice))


class Draft:
    """The active seat's chosen steps, replayed on a copy of the saved state.

    `state` never passes the end of the turn, nor a step that would show something new. Such a
    step is `sealed`: it waits, untaken, for the commit.
    """

    def __init__(self, game: AnyGame, saved: BaseState, steps: Iterable[str] = ()) -> None:
        self.game = game
        self.state = saved
        self.steps: list[str] = []  # as chosen, without the forced ones between
        self.events: list[Event] = []
        self.sealed: Choice | None = None
        self.moves: list[str] = []  # all that have been taken
        self.assumed: list[Choice] = []  # the forced steps since the last chosen one
        self._turn = saved.turn
        self.choices = game.choices(saved)
        for step in steps:
            # A rules fix may have outlawed a drafted step. Those before it still stand.
            if (choice := self.choice(step)) is None:
                break
            self.add(choice)
        self.assumed = []  # the player has seen those by now

    @property
    def ready(self) -> bool:
        """Whether all that is left is to confirm."""
        return not self.choices

    def choice(self, move: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.move == move), None)

    def is_final(self, choice: Choice) -> bool:
        return self._try(choice) is None

    def add(self, choice: Choice) -> None:
        self.steps.append(choice.move)
        self._take(choice)
        self.assumed = []
        while forced := lone(self.choices):
            self.assumed.append(forced)
            self._take(forced)

    def commit(self) -> Commit:
        commit = Commit(clone(self.state), self.moves.copy(), self.events.copy())
        if self.sealed:
            commit.take(self.game, self.sealed)
        return commit

    def _take(self, choice: Choice) -> None:
        if (tried := self._try(choice)) is None:
            self.sealed, self.choices = choice, []
            return
        self.state, events = tried
        self.moves.append(choice.move)
        self.events += events
        self.choices = self.game.choices(self.state) if self.state.turn == self._turn else []

    def _try(self, choice: Choice) -> tuple[BaseState, list[Event]] | None:
        """What a step leads to, or None if it draws, rolls, or ends the game and so shows all."""
        after = clone(self.state)
        events = self.game.take(after, choice)
        final = after.chance != self.state.chance or after.active is None
        return None if final else (after, events)
