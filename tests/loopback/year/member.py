"""One member's habits."""

from dataclasses import dataclass, field

from bot.languages import INSTALLED
from tests.model.clock import HOUR, Habits


@dataclass
class Member(Habits):
    id: int
    pace: float = 3 * HOUR  # the mean time from a call to an answer
    by_orders: bool = False  # at the example game, they move by hand only after days of waiting
    silent_until: float = 0  # without a word to anyone
    language: str = "en"
    coming: bool = False
    unread: list[int] = field(default_factory=list)  # messages

    def reads(self, english):
        return INSTALLED[self.language].catalogue.gettext(english)
