"""A turn in the making: private, and undoable until it is committed."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from rules.contract import BaseState, Choice, Event, lone
from rules.game import AnyGame, clone
from rules.labels import THEN


class Commit(NamedTuple):
    """Some steps of one turn, and the state that they lead to."""

    state: BaseState
    moves: list[str]
    events: list[Event]

    @classmethod
    def begin(cls, state: BaseState) -> "Commit":
        return cls(clone(state), [], [])

    @classmethod
    def forced(cls, game: AnyGame, state: BaseState) -> "Commit":
        """The steps of this turn in which there is no choice, up to the first in which there is."""
        commit = cls.begin(state)
        while commit.state.turn == state.turn and (choice := game.forced(commit.state)):
            commit.take(game, choice)
        return commit

    def take(self, game: AnyGame, choice: Choice) -> None:
        self.moves.append(choice.move)
        self.events.extend(game.take(self.state, choice))


@dataclass(frozen=True, eq=False)
class Draft:
    """The active seat's chosen steps, played on a copy of the saved state. It never changes.

    `state` never passes the end of the turn, nor a step that would show something new. Such a
    step is `sealed`: it waits, untaken, for the commit.
    """

    game: AnyGame
    state: BaseState
    _: KW_ONLY
    steps: Sequence[str] = ()  # as chosen, without the forced ones between
    moves: Sequence[str] = ()  # all that have been taken
    events: Sequence[Event] = ()
    sealed: Choice | None = None
    over: bool = False  # the turn has been played to its end
    earlier: "Draft | None" = None  # before the last chosen step
    assumed: Sequence["Draft"] = ()  # before each forced step since then
    undone: "Draft | None" = None  # before the last press, which may have chosen several steps

    @classmethod
    def of(cls, game: AnyGame, saved: BaseState, presses: Iterable[str]) -> "Draft":
        """A stored draft, whose forced steps the player has seen by now."""
        draft = cls(game, saved)
        for press in presses:
            start = draft
            for step in press.split(THEN):
                # A rules fix may have outlawed a drafted step. Those before it still stand.
                if (choice := draft.choice(step)) is None:
                    return draft.seen()
                draft = draft.after(choice, start)
        return draft.seen()

    @property
    def presses(self) -> list[str]:
        """Its steps as they are stored, with those of one press joined."""
        if self.undone is None:
            return []
        return [*self.undone.presses, THEN.join(self.steps[len(self.undone.steps) :])]

    @property
    def chosen(self) -> list[Choice]:
        """Its steps as they were offered."""
        if self.earlier is None:
            return []
        last = self.earlier.choices[self.earlier._number(self.steps[-1])]
        return [*self.earlier.chosen, last]

    def seen(self) -> "Draft":
        return self.past(len(self.assumed))

    @cached_property
    def choices(self) -> list[Choice]:
        return [] if self.ready else self.game.choices(self.state)

    @property
    def ready(self) -> bool:
        """Whether all that is left is to confirm."""
        return self.over or self.sealed is not None

    @property
    def all_moves(self) -> Sequence[str]:
        """Those taken, and the one that waits."""
        return (*self.moves, self.sealed.move) if self.sealed else self.moves

    @property
    def told(self) -> Sequence[Event]:
        """What the log would say. Some steps are told only when their action is closed."""
        untold = self.earlier is not None and self.events == self.earlier.events
        completed = self.completed() if untold else None
        return (completed or self).events

    def choice(self, move: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.move == move), None)

    def is_final(self, run: str) -> bool:
        """Whether the legal moves of one button would show something new."""
        state = clone(self.state)
        for move in run.split(THEN):
            self.game.perform(state, move.split())
        return self._shows_more(state)

    def after_run(self, run: str) -> "Draft | None":
        """With the moves of one button taken, if they are all legal."""
        draft, left = self.as_far_as(run.split(THEN))
        return None if left else draft

    def as_far_as(self, moves: Sequence[str]) -> tuple["Draft", Sequence[str]]:
        """With these moves taken until one cannot be, and those that are left."""
        draft, taken = self, len(self.moves)
        for place, move in enumerate(moves):
            if place and draft.all_moves[taken + place : taken + place + 1] == (move,):
                continue  # it was the only choice
            if (choice := draft.choice(move)) is None:
                return draft, moves[place:]
            draft = draft.after(choice, self)
        return draft, ()

    def completed(self) -> "Draft | None":
        """As Confirm would make it: ready now, or once the player declines to do more."""
        if self.ready:
            return self
        closing = self.closing
        return self.after(closing) if closing else None

    @cached_property
    def closing(self) -> Choice | None:
        """The step that Confirm would take first, which must end the turn and show nothing."""
        choice = next((choice for choice in self.choices if choice.closing), None)
        if choice and (self.steps or len(self.choices) == 1) and self._taking(choice).over:
            return choice
        return None

    def after(self, choice: Choice, pressed_at: "Draft | None" = None) -> "Draft":
        """`pressed_at` is the draft at which the press began, if this is not its first step."""
        steps, undone = (*self.steps, choice.move), pressed_at or self
        draft = replace(self._taking(choice), steps=steps, earlier=self, assumed=(), undone=undone)
        while forced := lone(draft.choices):
            draft = replace(draft._taking(forced), assumed=(*draft.assumed, draft))
        return draft

    def in_one_press(self, start: "Draft") -> "Draft":
        """So that one Undo leads back to an earlier draft."""
        return replace(self, undone=start) if len(self.steps) > len(start.steps) + 1 else self

    def assuming(self, forced: Choice) -> "Draft":
        """After a step that was the only choice, and so may be typed or left out."""
        draft = self.after(forced)
        return replace(draft, assumed=(self, *draft.assumed))

    def past(self, count: int) -> "Draft":
        """With the first of its forced steps accounted for."""
        return replace(self, assumed=self.assumed[count:]) if count else self

    def commit(self) -> Commit:
        commit = Commit(clone(self.state), list(self.moves), list(self.events))
        if self.sealed:
            commit.take(self.game, self.sealed)
        return commit

    def route_to(self, other: "Draft") -> str:
        """The way to another draft of this turn, short enough for a button.

        It counts the steps to keep, numbers each choice after those, and ends with a check that
        fails if a later release lists the choices differently.
        """
        numbers, draft = list[int](), other
        while draft.earlier and draft.steps != self.steps[: len(draft.steps)]:
            numbers.insert(0, draft.earlier._number(draft.steps[-1]))
            draft = draft.earlier
        return _route(other.steps, numbers)

    def route_instead(self, move: str) -> str:
        """The route to another answer in place of the last one."""
        assert self.earlier is not None
        return _route([*self.earlier.steps, move], [self.earlier._number(move)])

    def along(self, route: str) -> "Draft | None":
        """Where a route leads, if it still does. It is one press with any that it amends."""
        draft = pressed_at = self
        try:
            kept, *numbers, _ = map(int, route.split("."))
            while draft.earlier and len(draft.steps) > kept:
                pressed_at = draft.undone or draft.earlier
                draft = draft.earlier
            for number in numbers:
                draft = draft.after(draft.choices[number], pressed_at)
        except (ValueError, IndexError):
            return None
        return draft if _route(draft.steps, numbers) == route else None

    def _number(self, move: str) -> int:
        return [choice.move for choice in self.choices].index(move)

    def _shows_more(self, state: BaseState) -> bool:
        """Whether something has been drawn or rolled, or the game's end has shown everything."""
        return state.chance != self.state.chance or state.active is None

    def _taking(self, choice: Choice) -> "Draft":
        state = clone(self.state)
        events = self.game.take(state, choice)
        if self._shows_more(state):
            return replace(self, sealed=choice)
        return replace(
            self,
            state=state,
            moves=(*self.moves, choice.move),
            events=(*self.events, *events),
            over=state.turn != self.state.turn,
        )


def _route(steps: Sequence[str], numbers: Sequence[int]) -> str:
    check = crc32(",".join(steps).encode()) % 100_000
    return ".".join(map(str, [len(steps) - len(numbers), *numbers, check]))
