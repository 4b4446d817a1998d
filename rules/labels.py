"""Choices as buttons."""

from collections.abc import Sequence

from rules.contract import Choice
from rules.text import Wording

THEN = ","  # between the moves of one button

LONGEST_WITH_ICON = 34  # characters


def offer(
    move: str,
    name: Wording,
    *facts: Wording,
    spot: str = "",
    detail: Wording = "",
    icon: str = "",
    targets: tuple[str, ...] = (),
) -> Choice:
    """A choice labelled `Name: fact, fact`. A list shows the facts that do not fit a button."""
    return Choice(move, name, spot, False, detail, False, facts, icon, targets)


def run(*moves: str) -> str:
    """The move of a button that takes several steps. Only the last may draw or roll."""
    return THEN.join(moves)


def on_button(choice: Choice, most: int, names: Sequence[str]) -> str:
    """Its label, cut short if even its name is too long."""
    label = choice.fitted(most, names)
    return label if len(label) <= most else f"{label[: most - 1]}…"


def forms(choice: Choice) -> list[str]:
    """Its label with every fact, and then with one fewer each time, down to its name."""
    labels = [str(choice.worded(kept)) for kept in range(len(choice.facts), -1, -1)]
    name, colon, _ = labels[-1].partition(":")  # a game may give the whole label as the name
    return [*labels, name] if colon else labels
