"""The ways in which a request to Discord can fail."""

from bot.model.match import Trouble


class Undeliverable(Exception):
    """A refusal that sending again would only repeat."""

    def __init__(self, cause: Trouble, certain: bool = True) -> None:
        super().__init__(cause)
        self.cause = cause
        self.certain = certain  # if not, it may have come from a proxy, and may pass


class DmsClosed(Undeliverable):
    """The user's own settings keep the bot's DMs out."""


class Unreached(Exception):
    """A request that failed for now. It may have been carried out all the same."""


class RateLimited(Unreached):
    """Discord takes no more such requests for so many seconds."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"rate limited for {seconds:.0f} s")
        self.seconds = seconds
