"""A review of a finished match, complete or not. It holds seats, and no names."""

from msgspec import Struct

from bot.model.numbers import Count, Seconds
from rules.coaching.advice import Mistake
from rules.coaching.chart import Scale
from rules.coaching.review import QuickLook

MOST_FAULTS = 3
_QUICK_SHARE = 0.7  # of the work, about


class Review(Struct, kw_only=True):
    match_id: str
    asked_at: Seconds
    length: Count  # of the line of play
    scale: Scale | None = None  # set by the first quick look
    # These three go by log entry. A damaged position has no quick look.
    quick_looks: dict[int, QuickLook | None] = {}
    candidates: list[int] | None = None  # for a close look; set after the quick looks
    close_looks: dict[int, Mistake | None] = {}
    faults: Count = 0

    @property
    def readable(self) -> dict[int, QuickLook]:
        return {number: quick_look for number, quick_look in self.quick_looks.items() if quick_look}

    @property
    def done(self) -> bool:
        return self.candidates is not None and len(self.close_looks) == len(self.candidates)

    @property
    def failed(self) -> bool:
        return self.faults >= MOST_FAULTS

    @property
    def due(self) -> bool:
        return not (self.done or self.failed)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        looked = len(self.close_looks) / len(self.candidates) if self.candidates else 0
        return _QUICK_SHARE * len(self.quick_looks) / self.length + (1 - _QUICK_SHARE) * looked
