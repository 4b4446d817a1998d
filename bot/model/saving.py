"""What came of changing several settings at once. One that fails does not hold back the rest."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.model.refusals import Refusal
from bot.times.unreadable import Unreadable


@dataclass
class Report:
    """Each setting goes by its name."""

    saved: list[str] = field(default_factory=list)
    unsaved: dict[str, Refusal | Unreadable] = field(default_factory=dict)

    @contextmanager
    def saving(self, setting: str) -> Iterator[None]:
        try:
            yield
        except (Refusal, Unreadable) as reason:
            self.unsaved[setting] = reason
        else:
            self.saved.append(setting)
