"""A draft's choices, set out for a page on which the pictures themselves are tapped."""

from typing import NamedTuple

from bot.matches.draft import Draft
from bot.matches.menu import sections
from rules.contract import Choice
from rules.labels import THEN


class Offer(NamedTuple):
    choice: Choice
    regions: tuple[str, ...] = ()  # a tap on any of them picks it. With none, it is a button
    final: bool = False  # only a button is, so that a tap on a picture can always be undone


def offers_of(draft: Draft) -> list[Offer]:
    """Every legal step and the menu's shortcuts, the likeliest first."""
    steps = {choice.move: choice for choice in draft.choices}
    on_menu = (choice for section in sections(draft) for choice in section.choices)
    choices = {choice.move: steps.get(choice.move, choice) for choice in on_menu} | steps
    regions = {}
    for move, choice in list(choices.items()):
        first = steps[move.partition(THEN)[0]]
        # A shortcut's spot is not enough: a tap on a cell would not say which card goes there.
        regions[move] = choice.regions if choice.regions == first.regions else choice.targets
        if regions[move] == first.regions != () and _can_be_amended(draft, move):
            choices.pop(first.move, None)  # the shortcut stands for it
    return [
        Offer(choice, regions[move], not regions[move] and draft.is_final(move))
        for move, choice in choices.items()
        if choice != draft.closing
    ]


def _can_be_amended(draft: Draft, move: str) -> bool:
    """Whether it is two steps, and other answers will be offered in place of the second."""
    _, *rest = move.split(THEN)
    return len(rest) == 1 and rest[0].split()[0] in draft.game.menus.second_thoughts
