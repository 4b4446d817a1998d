"""A league's messages, while they wait to be sent."""

from msgspec import Struct

from rules.text import Wording


class EntrySheet(Struct, tag="entry sheet"):
    """As it is now."""

    league_id: str


class RoundPost(Struct, tag="round"):
    """A round's tables, once all are open."""

    league_id: str
    number: int


class StandingsPost(Struct, tag="standings"):
    league_id: str
    after: int | None = None  # a round, or None for as they are now
    new_champion: bool = False


class LeagueNews(Struct, tag="league news"):
    league_id: str
    text: Wording
    for_organiser: bool = False  # of slow tables, or of a start that was missed
    slow: list[tuple[int, int]] = []  # by round and table. Each gets a button to settle it


class LeagueAlarm(Struct, tag="league alarm"):
    """Why it cannot go on. This goes wherever the organiser can be reached."""

    league_id: str


LeaguePost = EntrySheet | RoundPost | StandingsPost | LeagueNews | LeagueAlarm
