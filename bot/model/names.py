"""What the holders of a match's seats are called."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from bot.model.match import Match
from bot.model.seats import Computer, Forgotten, Holder, Person
from render.kit import lettering
from rules.text import tr

_JOINER = "\N{ZERO WIDTH JOINER}"  # invisible, but emoji and some scripts need it
_HIDDEN = ("Cc", "Cf", "Cs")


@lru_cache(maxsize=1024)  # the same few names are tidied for every line of a message
def tidy(text: str) -> str:
    """One line, without the invisible characters that could hide or reorder what follows."""
    kept = (
        c for c in text if c.isspace() or c == _JOINER or unicodedata.category(c) not in _HIDDEN
    )
    return " ".join("".join(kept).split())


def name_of(holder: Holder) -> str:
    """In the reader's language, for those who have no name of their own."""
    if isinstance(holder, Forgotten):
        return str(tr("Someone"))
    if isinstance(holder, Computer):
        return str(holder.title)
    return holder.name or str(tr("A former player"))


def told_apart(holders: Sequence[Holder]) -> list[str]:
    plain = list(map(name_of, holders))
    marks = [
        getattr(holder, "account", "") or tr("seat {number}", number=number)
        for number, holder in enumerate(holders, start=1)
    ]
    return [
        f"{name} ({mark})" if plain.count(name) > 1 else name
        for name, mark in zip(plain, marks, strict=True)
    ]


def plain_names(match: Match, entry: int | None = None) -> list[str]:
    """By seat, for where there is no markup: now, or when a log entry was made."""
    return [tidy(name) for name in told_apart(match.holders(entry))]


def drawn_names(match: Match) -> list[str]:
    accounts = [who.account if isinstance(who, Person) else "" for who in match.holders()]
    return lettering.drawn_names(list(map(name_of, match.holders())), accounts)
