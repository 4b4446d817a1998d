"""What the holders of a match's seats are called."""

from collections.abc import Sequence

from bot.model.seats import Forgotten, Holder
from rules.text import tr


def name_of(holder: Holder) -> str:
    """In the reader's language, for those who have no name of their own."""
    if isinstance(holder, Forgotten):
        return str(tr("Someone"))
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
