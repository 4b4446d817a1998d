"""Saying that a time cannot be read."""


class Unreadable(ValueError):
    """The message gives an example that works, and holds none of what was `typed`."""

    def __init__(self, message: str, typed: str = "") -> None:
        super().__init__(message)
        self.typed = typed
