"""What a server keeps: its configuration, and its players' records."""

from msgspec import Struct
from msgspec.structs import replace

from bot.model.match import Overdue
from bot.model.results import Share
from bot.times.clock import DAY


class Config(Struct, omit_defaults=True):
    role_id: int | None = None  # moderators, besides those with Manage Server
    hall_id: int | None = None  # the channel or forum where tables open and results go
    hall_is_forum: bool = False
    news_id: int | None = None  # a forum's post for results
    standing_post_id: int | None = None  # in the hall, or in a forum's post for results
    anyone_starts: bool = False
    practice: bool = True
    first_reminder: float = DAY
    turn_limit: float | None = None
    overdue: Overdue = Overdue.CALL
    language: str = ""  # of posts, if not the server's own in Discord
    usual_sets: dict[str, str] = {}  # by game: the key of the components for new matches
    tidy: bool = False  # each new board deletes the one before
    viewers: dict[int, list[int]] = {}  # of hidden channels with matches: the roles, as last seen


class Record(Struct):
    """One player's, at one game."""

    server_id: int
    game: str
    user_id: int
    played: int = 0
    won: int = 0
    rated: int = 0  # how many of the matches played were rated
    mu: float = 25.0
    sigma: float = 25 / 3
    name: str = ""

    @property
    def rating(self) -> int:
        """A skill that the player very likely has, on a scale where newcomers start at 1000."""
        return round(1000 + 20 * (self.mu - 3 * self.sigma))

    def without(self, share: Share) -> "Record":
        played, won = self.played - share.played, max(0, self.won - share.won)
        return replace(self, played=played, won=won, rated=self.rated - share.rated)

    def with_rating(self, rating: int) -> "Record":
        """Only to be shown, since no rating can be worked out from it."""
        return replace(self, mu=(rating - 1000) / 20, sigma=0)
