"""Pieces of English, for the operator and for a game that is not translated. See `rules.text`."""

from collections.abc import Iterable


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`; `nothing` for none."""
    *first, last = list(items) or ["nothing"]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def agreeing(number: int, noun: str, plural: str = "") -> str:
    """`camel` for one, and otherwise `camels`."""
    return noun if abs(number) == 1 else plural or f"{noun}s"


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 camel`, `2 camels`."""
    return f"{number} {agreeing(number, noun, plural)}"


def ordinal(place: int) -> str:
    """`1st`, `2nd`, `11th`."""
    ending = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"
