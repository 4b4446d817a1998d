"""What the holders of a match's seats are called."""

from collections.abc import Sequence

from bot.model.seats import Holder


def told_apart(holders: Sequence[Holder]) -> list[str]:
    plain = [holder.name or "A former player" for holder in holders]
    return [
        f"{name} ({getattr(holder, 'account', '') or f'seat {seat + 1}'})"
        if plain.count(name) > 1
        else name
        for seat, (name, holder) in enumerate(zip(plain, holders, strict=True))
    ]
