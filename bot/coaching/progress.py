"""A learner at one step of a lesson. Their moves are drafted as in a match, but must be its own."""

from dataclasses import dataclass, replace
from functools import cached_property
from zlib import crc32

from bot.matches.draft import Draft
from bot.model.profiles import Bookmark
from rules.coaching.lessons import Lesson, Stage, Step
from rules.contract import BaseState
from rules.game import AnyGame


@dataclass(frozen=True)
class Progress:
    """Immutable: each change returns a new one."""

    game: AnyGame
    lesson: Lesson
    bookmark: Bookmark

    @property
    def number(self) -> int:
        return min(self.bookmark.step, len(self.lesson.steps))  # a release may shorten a lesson

    @property
    def finished(self) -> bool:
        return self.number == len(self.lesson.steps)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def stamp(self) -> int:
        """Carried by buttons, so that one from another step does nothing."""
        return crc32(repr((self.number, self.bookmark.draft)).encode()) % 1_000_000

    @cached_property
    def stage(self) -> Stage[BaseState]:
        return self.lesson.stage(self.game, self.number)

    @cached_property
    def draft(self) -> Draft | None:
        """None if there is no move to make. A draft that no longer fits the lesson is dropped."""
        if self.finished or not self.step.moves:
            return None
        draft = Draft.of(self.game, self.stage.state, self.bookmark.draft)
        return draft if self.follows(draft) else Draft(self.game, self.stage.state)

    @property
    def may_go_on(self) -> bool:
        """Without a move: there is none to make, or it has been made before."""
        return not self.finished and (not self.step.moves or self.number < self.bookmark.reached)

    def follows(self, draft: Draft | None) -> bool:
        return draft is not None and self.step.objection(draft.all_moves) is None

    def at(self, number: int) -> "Progress":
        reached = max(number, self.bookmark.reached)
        return replace(self, bookmark=Bookmark(number, (), reached))

    def after(self, draft: Draft, confirmed: bool) -> "Progress":
        """A step that ends in the middle of a turn has nothing to confirm."""
        if draft.all_moves == self.step.moves and (confirmed or not draft.ready):
            return self.at(self.number + 1)
        bookmark = Bookmark(self.number, tuple(draft.presses), self.bookmark.reached)
        return replace(self, bookmark=bookmark)

    def solved(self, draft: Draft) -> Draft:
        """With the rest of the step's moves."""
        while left := self.step.moves[len(draft.all_moves) :]:
            choice = draft.choice(left[0])
            assert choice is not None
            draft = draft.after(choice)
        return draft
