"""Saying that a time cannot be read, or can be read in more than one way."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from rules.wording import listed

Reading = TypeVar("Reading")

MOST_ANSWERS = 10


class Unreadable(ValueError):
    """The message gives an example that works. Of what was `typed` it holds one word at most."""

    def __init__(self, message: str, typed: str = "") -> None:
        super().__init__(message)
        self.typed = typed


class Doubt(Unreadable, Generic[Reading]):
    """A question, and its answers by label, the likeliest first.

    Every answer is within the reader's limits, and its label can be typed. So where there are no
    buttons to offer, this serves as a refusal whose advice works.
    """

    def __init__(self, question: str, answers: Mapping[str, Reading], typed: str) -> None:
        self.question = question
        self.answers = dict(list(answers.items())[:MOST_ANSWERS])
        advice = listed((f"`{label}`" for label in self.answers), "or")
        super().__init__(f"{question} Write {advice}.", typed)
