"""What happens at a table that the rest of the bot may want to hear of."""

from dataclasses import dataclass

from rules.contract import Result


@dataclass(frozen=True)
class MatchEnded:
    result: Result | None  # None if it was not played to its end
