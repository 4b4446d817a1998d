"""A player's sandbox: moves for every seat, on a position made up from that player's view."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
from typing import NamedTuple

from bot.matches.draft import Commit, Draft
from bot.model.refusals import Refusal
from bot.model.seats import Plan
from rules.coaching.plans import holding_everything, made_up, supposing
from rules.contract import BaseState, BaseView, IllegalMove, Seat
from rules.game import AnyGame
from rules.labels import THEN
from rules.levels import Level, whole_turn
from rules.text import sentences, tr, trn

MOST_RUNS = 40
OTHER_GUESSES = 24  # tried in search of cards or luck that allow some moves


class Run(NamedTuple):
    """One seat's moves, up to the end of the turn, a draw or a roll."""

    before: BaseState
    commit: Commit
    forced: bool = False
    lucky: Sequence[int] = ()  # the places of the events that tell of a draw or a roll

    @property
    def seat(self) -> Seat:
        return self.before.mover


class OwnTurn(NamedTuple):
    """The owner's first turn in a sandbox."""

    view: BaseView  # theirs, at its start
    moves: list[str]
    whole: bool


@dataclass(frozen=True)
class Sandbox:
    """Immutable. It never sees the real state."""

    view: BaseView  # its owner's, of the real position that it starts from
    guess: int
    runs: Sequence[Run]
    start: BaseState  # of the draft, before a rival is given the cards that it needs
    draft: Draft

    @classmethod
    def of(
        cls,
        game: AnyGame,
        view: BaseView,
        guess: int = 0,
        played: Iterable[Sequence[str]] = (),
        steps: Iterable[str] = (),
    ) -> "Sandbox":
        """With as many of these runs, and then of these steps, as are legal."""
        state = made_up(game, view, guess)
        sandbox = cls(view, guess, (), state, Draft(game, state))._past_forced()
        try:
            for moves in played:
                sandbox = sandbox._playing(moves)
        except IllegalMove:
            return sandbox
        return sandbox._with_steps(list(steps))

    @property
    def game(self) -> AnyGame:
        return self.draft.game

    @property
    def owner(self) -> Seat:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def played(self) -> list[list[str]]:
        return [run.commit.moves for run in self.runs if not run.forced]

    @property
    def untouched(self) -> bool:
        return not (self.played or self.draft.steps)

    def stored(self, entry: int, stamp: int) -> Plan:
        presses = self.draft.presses
        return Plan(entry=entry, guess=self.guess, played=self.played, draft=presses, stamp=stamp)

    def drafting(self, draft: Draft) -> "Sandbox":
        """A draw or a roll waits for no Confirm, since here it can be taken back."""
        sandbox = replace(self, draft=draft)
        return sandbox.confirmed() if draft.sealed else sandbox

    def open_draft(self) -> Draft | None:
        """The draft as if a rival held every card, if their hand is made up."""
        if (state := holding_everything(self.game, self.start, self.owner)) is None:
            return None
        chosen = Draft.of(self.game, state, self.draft.presses)
        if chosen.steps == self.draft.steps:
            return chosen
        return Draft(self.game, state).as_far_as(self.draft.all_moves)[0].seen()

    def adopting(self, draft: Draft) -> Draft | None:
        """The same moves from a hand of the right size, if they are all legal there."""
        state = supposing(self.game, self.start, self.owner, draft.all_moves)
        adopted, left = Draft(self.game, state).as_far_as(draft.all_moves)
        return None if left else adopted

    def confirmed(self) -> "Sandbox":
        if (draft := self.draft.completed()) is None:
            question = self.game.ask(self.draft.state)
            raise Refusal(sentences(tr("That turn is not finished yet."), question))
        self._require_room()
        return self._playing(draft.all_moves)

    def skipped(self) -> "Sandbox":
        """With `easy` playing for the others until it is the owner's turn."""
        self._require_room()
        sandbox = self
        while sandbox.start.active not in (None, self.view.seat) and sandbox._has_room:
            draft = sandbox.draft
            rest = [] if draft.ready else whole_turn(Level.EASY, self.game, draft.state)
            sandbox = sandbox._playing([*draft.moves, *rest])
        return sandbox

    def back(self) -> "Sandbox":
        """At the start of this run, or if that is where it is, of the one before."""
        played = self.played if self.draft.steps else self.played[:-1]
        return Sandbox.of(self.game, self.view, self.guess, played)

    def undone(self) -> "Sandbox":
        return self._with_steps(self.draft.presses[:-1])

    def with_other_luck(self) -> "Sandbox":
        if (other := next(self.under_other_guesses(), None)) is None:
            raise Refusal(
                tr("I found no other cards or dice that allow your moves. Undo a turn first.")
            )
        return other

    def under_other_guesses(self) -> Iterator["Sandbox"]:
        """The same runs, under each of the next guesses that allows them."""
        seats = [run.seat for run in self.runs if not run.forced]
        for guess in range(self.guess + 1, self.guess + 1 + OTHER_GUESSES):
            other = Sandbox.of(self.game, self.view, guess, self.played, self.draft.presses)
            if [run.seat for run in other.runs if not run.forced] == seats:
                yield other

    def caught_up(self, fresh: "Sandbox", turns: int) -> "Sandbox":
        """A sandbox that starts so many turns later, with whatever of this one can follow."""
        later = [run for run in self.runs if run.before.turn >= turns and not run.forced]
        first = later[0].before if later else self.start
        if first.turn < turns or first.active != fresh.start.active:
            return fresh
        played = [run.commit.moves for run in later]
        best = fresh
        for guess in range(OTHER_GUESSES):
            other = Sandbox.of(self.game, fresh.view, guess, played, self.draft.presses)
            if len(other.played) == len(played):
                return other
            best = max(best, other, key=lambda sandbox: len(sandbox.played))
        return best

    def own_turn(self) -> OwnTurn | None:
        seat, draft = self.view.seat, self.draft.completed() or self.draft
        runs = list(self.runs)
        if draft.moves:
            runs.append(Run(self.start, draft.commit()))
        if not (runs := list(dropwhile(lambda run: run.forced or run.seat != seat, runs))):
            return None
        start = runs[0].before
        runs = list(takewhile(lambda run: run.before.turn == start.turn, runs))
        moves = [move for run in runs for move in run.commit.moves]
        return OwnTurn(self.game.view(start, seat), moves, runs[-1].commit.state.turn != start.turn)

    @property
    def _has_room(self) -> bool:
        return len(self.played) < MOST_RUNS

    def _require_room(self) -> None:
        if not self._has_room:
            raise Refusal(
                trn(
                    "A plan can have only {count} turn, and fewer if it uses cards or dice. "
                    "Undo a turn, or start again.",
                    "A plan can have only {count} turns, and fewer if they use cards or dice. "
                    "Undo a turn, or start again.",
                    MOST_RUNS,
                )
            )

    def _with_steps(self, presses: Sequence[str]) -> "Sandbox":
        steps = [step for press in presses for step in press.split(THEN)]
        state = supposing(self.game, self.start, self.owner, steps)
        return replace(self, draft=Draft.of(self.game, state, presses))

    def _playing(self, moves: Sequence[str]) -> "Sandbox":
        """Cards are supposed only at need, since the moves may draw those that they then play."""
        try:
            return self._after(moves)._past_forced()
        except IllegalMove:
            state = supposing(self.game, self.start, self.owner, moves)
            return replace(self, start=state)._after(moves)._past_forced()

    def _past_forced(self) -> "Sandbox":
        sandbox = self
        while moves := Commit.forced(self.game, sandbox.start).moves:
            sandbox = sandbox._after(moves, forced=True)
        return sandbox

    def _after(self, moves: Iterable[str], forced: bool = False) -> "Sandbox":
        commit, lucky = Commit.begin(self.start), []
        for move in moves:
            drawn = commit.state.chance.counter
            events = self.game.apply(commit.state, move)
            commit.moves.append(move)
            commit.events.extend(events)
            if events and commit.state.chance.counter != drawn:
                lucky.append(len(commit.events) - 1)
        run, state = Run(self.start, commit, forced, lucky), commit.state
        return replace(self, runs=(*self.runs, run), start=state, draft=Draft(self.game, state))
