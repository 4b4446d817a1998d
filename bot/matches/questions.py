"""The questions that the next words of a typed line may answer."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.matches.draft import Draft
from rules.contract import Choice
from rules.reading import verb_of


class Question(NamedTuple):
    asked: Draft
    answer: Callable[[Choice], Draft]
    forced: bool = False  # it had one answer, which has been taken already
    opener: str = ""  # the step that must be taken before it is asked

    def is_about(self, move: str) -> bool:
        """An action is opened only for a step that belongs in it."""
        return not self.opener or self.asked.game.typing.openers.get(verb_of(move)) == self.opener

    @property
    def choices(self) -> list[Choice]:
        return [choice for choice in self.asked.choices if self.is_about(choice.move)]


def questions(draft: Draft) -> Iterator[Question]:
    """Those answered for the player, the present one, and the first inside each action.

    Whoever types a whole turn cannot know which of its steps will be taken for them. So a typed
    step that names one of those is that step, and never a second like it.
    """
    for count, forced in enumerate(draft.assumed, start=1):
        yield _answered(forced, draft.past(count))
    if not draft.ready:
        yield Question(draft, draft.after)
    for choice in draft.choices:
        if choice.move in draft.game.typing.openers.values():
            yield next(questions(draft.after(choice)))._replace(opener=choice.move)


def _answered(forced: Draft, after: Draft) -> Question:
    return Question(forced, lambda choice: after, forced=True)
