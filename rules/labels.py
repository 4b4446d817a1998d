"""Labels that fit a button on a phone."""

from functools import lru_cache

from rules.contract import Choice

THEN = ","  # between the moves of one button

LONGEST_LABEL = 38  # players' names left aside
LONGEST_WITH_ICON = 34


@lru_cache(maxsize=4096)
def offer(move: str, name: str, *facts: str, spot: str = "", detail: str = "") -> Choice:
    """A choice labelled `Name: fact, fact`. The last facts are left to the detail if need be."""
    labels = [f"{name}: {', '.join(facts[:kept])}" for kept in range(len(facts), 0, -1)]
    label = next((label for label in labels if len(label) <= LONGEST_LABEL), name)
    if labels and label != labels[0]:
        detail = detail or labels[0]
    return Choice(move, label, spot, detail=detail)


def run(*moves: str) -> str:
    """The move of a button that takes several steps. Only the last may draw or roll."""
    return THEN.join(moves)


def shortened(label: str, most: int) -> str:
    """Without as many of its last facts as need be."""
    while len(label) > most and ": " in label:
        label = label.rpartition(", " if ", " in label.partition(": ")[2] else ": ")[0]
    return label
