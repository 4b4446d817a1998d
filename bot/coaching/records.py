"""A review of a finished match, whole or in the making. It knows seats, and names nobody."""

from msgspec import Struct

from bot.model.numbers import Count, Seconds
from rules.coaching.advice import Mistake
from rules.coaching.chart import Scale
from rules.coaching.review import Glance

MOST_FAULTS = 3
_GLANCING = 0.7  # of the work, about


class Review(Struct, kw_only=True):
    match_id: str
    asked_at: Seconds
    length: Count  # of the line of play
    scale: Scale | None = None  # known from the first glance
    glances: dict[int, Glance | None] = {}  # by log entry, as are those below. None if damaged
    suspects: list[int] | None = None  # known once every move has had its glance
    verdicts: dict[int, Mistake | None] = {}
    faults: Count = 0

    @property
    def sound_glances(self) -> dict[int, Glance]:
        return {number: glance for number, glance in self.glances.items() if glance}

    @property
    def done(self) -> bool:
        return self.suspects is not None and len(self.verdicts) == len(self.suspects)

    @property
    def failed(self) -> bool:
        return self.faults >= MOST_FAULTS

    @property
    def due(self) -> bool:
        return not (self.done or self.failed)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        looked = len(self.verdicts) / len(self.suspects) if self.suspects else 0
        return _GLANCING * len(self.glances) / self.length + (1 - _GLANCING) * looked
