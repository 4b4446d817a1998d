"""Saying no."""

from bot.model.match import Match
from rules.contract import Seat
from rules.text import Wording


class Refusal(Exception):
    """Something that cannot be done. The message gives the cause and the way out.

    Nothing has changed. The message holds no text of a player's, except in `typed`.
    """

    def __init__(self, words: Wording, typed: str = "") -> None:
        super().__init__(words)
        self.words = words
        self.typed = typed
        self.match: Match | None = None  # whose seats and people the message may name


class Stale(Refusal):
    """A press on a control that the match has moved on from."""


class SeatLost(Refusal):
    """The asker lost a seat by silence, and may have it back."""

    def __init__(self, words: Wording, match_id: str, seat: Seat) -> None:
        super().__init__(words)
        self.match_id, self.seat = match_id, seat


class NoSuchMatch(Refusal):
    pass


class NoMatchHere(Refusal):
    """The asker has no match at all."""


class WhichMatch(Refusal):
    """The asker has matches, but none that is plainly the one meant."""


class StorageFault(Exception):
    """The database cannot be used just now. Nothing was changed."""
