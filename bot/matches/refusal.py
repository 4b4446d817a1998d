"""Saying no."""


class Refusal(Exception):
    """Something that cannot be done. The message gives the cause and the way out.

    Nothing has changed. The message holds no text of a player's, except in `typed`.
    """

    def __init__(self, message: str, typed: str = "") -> None:
        super().__init__(message)
        self.typed = typed


class Stale(Refusal):
    """A press on a control that the match has moved on from."""
