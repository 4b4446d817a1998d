"""Typed steps that leave no doubt: a button's label, a step's name, or notation."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial

from bot.matches.draft import Draft
from bot.matches.menu import second_thought, sections
from bot.matches.questions import questions
from rules.contract import LONGEST_LABEL, Choice, named
from rules.labels import LONGEST_WITH_ICON, THEN, forms, on_button
from rules.notation import exact_fits, split_parts, split_steps
from rules.phrases import unaccented
from rules.reading import verb_of
from rules.text import Wording

_Press = Callable[[], Draft | None]

_PLAIN_SIGNS = str.maketrans("’−", "'-")  # phones curl an apostrophe, and have no minus sign


def by_label(
    draft: Draft, parts: Sequence[str], names: Sequence[str]
) -> tuple[Draft, Sequence[str]] | None:
    """After the button whose label the parts begin with, and the parts that are left."""
    longest, found = 0, None
    for label, press in _labels(draft, names):
        if (length := begins_with(parts, label)) > longest:
            longest, found = length, press
    after = found() if found else None
    return (after, parts[longest:]) if after else None


def by_second_thought(draft: Draft, part: str) -> Draft | None:
    """After one of the buttons that offer another answer to the last question."""
    thought = second_thought(draft)
    for choice, route in thought.instead.items() if thought else ():
        if any(begins_with([part], label) for label in forms(choice)):
            return draft.along(route)
    return None


def by_notation(draft: Draft, part: str) -> tuple[Draft | None, list[str]]:
    """After the part's steps, if it is notation, and any that must wait for a sealed step."""
    if after := one_step(draft, part):
        return after, []
    steps = split_steps(draft.game, part)
    for place, step in enumerate(steps):
        if (after := one_step(draft, step)) is None:
            return (draft, steps[place:]) if place and draft.sealed else (None, [])
        draft = after
    return draft, []


def one_step(draft: Draft, step: str) -> Draft | None:
    for question in questions(draft):
        if question.is_about(verb_of(step)) and (
            fits := exact_fits(draft.game, question.asked.state, step, question.choices)
        ):
            return question.answer(fits[0]) if len(fits) == 1 else None
    return None


def begins_with(parts: Sequence[str], label: Wording) -> int:
    """How many of the parts are this label, which may hold commas of its own. Or 0."""
    wanted = _parts_of(str(label))
    return len(wanted) if tuple(map(_bare, parts[: len(wanted)])) == wanted else 0


@lru_cache(maxsize=4096)
def _parts_of(label: str) -> tuple[str, ...]:
    return tuple(map(_bare, split_parts(label)))


@lru_cache(maxsize=64)
def _bare(part: str) -> str:
    """Other signs count: "Irrigation: grain" is one button, and `irrigation grain` is not."""
    plain = unaccented(part).translate(_PLAIN_SIGNS)
    return re.sub(r" ?([:+]) ?", r"\1", plain.strip(" 🔒`'\"“”.!"))


def _labels(draft: Draft, names: Sequence[str]) -> Iterator[tuple[str, _Press]]:
    """Of two that read alike, the first is meant.

    A shortcut may pay or choose, so its shorter labels come after those of the single steps.
    """
    buttons = [choice for section in sections(draft) for choice in section.choices]
    asked = list(questions(draft))

    def shown(label: str) -> str:
        return named(label, names) if names else label

    def press(choice: Choice) -> Draft | None:
        return draft.after_run(choice.move)

    def every_form(
        choices: Iterable[Choice], take: Callable[[Choice], Draft | None]
    ) -> Iterator[tuple[str, _Press]]:
        for choice in choices:
            for label in forms(choice):
                yield shown(label), partial(take, choice)

    for question in asked[: len(draft.assumed)]:
        yield from every_form(question.choices, question.answer)
    yield from ((choice.fitted(LONGEST_LABEL, names), partial(press, choice)) for choice in buttons)
    yield from every_form((choice for choice in buttons if THEN not in choice.move), press)
    for question in asked[len(draft.assumed) :]:
        yield from every_form(question.choices, question.answer)
    yield from every_form(buttons, press)
    for most in LONGEST_LABEL, LONGEST_WITH_ICON:
        cut = [on_button(choice, most, names) for choice in buttons]
        for label, choice in zip(cut, buttons, strict=True):
            if label.endswith("…") and cut.count(label) == 1:
                yield label, partial(press, choice)
