"""Saying that a time cannot be read, or can be read in more than one way."""

from collections.abc import Iterable
from itertools import islice
from typing import Generic, TypeVar

from rules.text import Wording, either, layout, sentences, tr

Reading = TypeVar("Reading")

MOST_ANSWERS = 10


class Unreadable(ValueError):
    """The message gives an example that works. Of what was `typed` it holds one word at most."""

    def __init__(self, words: Wording, typed: str = "") -> None:
        super().__init__(words)
        self.words = words
        self.typed = typed


class Doubt(Unreadable, Generic[Reading]):
    """A question, and its answers by label, the likeliest first.

    Every answer is within the reader's limits, and its label can be typed. So where there are no
    buttons to offer, this serves as a refusal whose advice works.
    """

    def __init__(
        self, question: Wording, answers: Iterable[tuple[Wording, Reading]], typed: str
    ) -> None:
        self.question = question
        self.answers = dict(islice(dict(answers).items(), MOST_ANSWERS))
        advice = either(layout("`{label}`", label=label) for label in self.answers)
        super().__init__(sentences(question, tr("Write {answers}.", answers=advice)), typed)
