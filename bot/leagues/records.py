"""A league as it is stored. An entrant is a number, counted from 0."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Literal, NamedTuple

from msgspec import Struct, field

from bot.model.match import Trouble
from bot.model.seats import Person
from bot.times.clock import WEEK
from rules.text import Text, Wording, tr

MOST_ENTRANTS = 200
MOST_ROUNDS = 20
MOST_DIVISIONS = 20
USUAL_PROMOTED, MOST_PROMOTED = 2, 10
LONGEST_NAME = 50

# A round of points, one that only the best survive, or the one table that decides the title.
Stake = Literal["points", "survival", "title"]
Outcome = Literal["played", "abandoned", "walkover", "settled", "corrected", "voided"]


class Format(StrEnum):
    LEAGUE = "league"
    SWISS = "swiss"
    KNOCKOUT = "knockout"


class Phase(StrEnum):
    ENTRY = "entry"
    RUNNING = "running"
    FINISHED = "finished"
    CALLED_OFF = "called off"


class Problem(StrEnum):
    CANNOT_POST = "cannot post"
    CANNOT_OPEN = "cannot open"
    NO_ROOM = "no room"
    MATCH_LOST = "match lost"
    FAILED = "failed"


class Finish(Struct, frozen=True, array_like=True):
    entrant: int
    place: int  # among the table's entrants, from 1. Those who tie have the same
    score: int | None = None
    left: bool = False  # their place is then the last, and earns nothing


class Fixture(Struct, omit_defaults=True):
    """One table of a round."""

    seats: list[int | None]  # None is a computer
    finishes: list[Finish] = []  # empty until it is decided
    outcome: Outcome = "played"
    match_id: str | None = None
    channel_id: int | None = None
    in_play: bool = False  # its match was open when last seen
    unapplied: bool = False  # a moderator gave it a result that its match does not have yet
    # To tell a slow table: the log entry of its last move, and the running time when that was seen.
    position: int = 0
    moved_at: float = 0
    reported_at: float | None = None

    @property
    def decided(self) -> bool:
        return bool(self.finishes) or not self.entrants or self.voided

    @property
    def voided(self) -> bool:
        return self.outcome == "voided"

    @property
    def leavers(self) -> set[int]:
        return {finish.entrant for finish in self.finishes if finish.left}

    @property
    def unopened(self) -> bool:
        return self.match_id is None and not self.decided

    @property
    def entrants(self) -> list[int]:
        return [entrant for entrant in self.seats if entrant is not None]


class Round(Struct, omit_defaults=True):
    tables: list[Fixture]
    byes: list[int] = []  # those with no table: one at most from each division
    stake: Stake = "points"
    going_on: tuple[int, int] = (0, 0)  # in a knockout: from each table, and in all
    nearly_over_at: float | None = None  # in running time

    @property
    def entrants(self) -> list[int]:
        return [entrant for table in self.tables for entrant in table.entrants] + self.byes

    @property
    def decided(self) -> bool:
        return all(table.decided for table in self.tables)


class Terms(Struct, frozen=True, kw_only=True):
    """What the organiser chose, which the next season keeps."""

    game: str
    format: Format
    table: int
    table_sizes: tuple[int, ...]  # those that the game allows, with these options
    rounds: int | None = None  # None is as many as suit the field
    final: bool = False
    all_at_once: bool = False
    full_at: int | None = None  # it starts when this many have entered
    slow_after: float = WEEK
    options: str = ""  # of each match
    edition: str = ""  # a copy of the club's set of components that they all use
    divisions: int = 1  # at most
    promote: int = USUAL_PROMOTED  # how many go up, and as many down, between two divisions
    season_break: float | None = None  # after which the next season starts by itself
    role_id: int | None = None  # without it, only those whom a moderator invites can enter


class Entrant(Struct, omit_defaults=True):
    person: Person | None  # None once they are forgotten
    withdrawn: bool = False
    removed: bool = False  # it was a moderator who withdrew them
    late: bool = False  # they entered after the start
    division: int = 0  # the top one is 0
    moves: int = 0  # once the season is over: -1 if they go up, and 1 if down


class Invitee(Struct, frozen=True):
    """Someone for whom a place is kept."""

    person: Person
    by_moderator: bool = False  # or else as one of the last season's players


class LogLine(Struct):
    at: float
    text: Wording


class Spot(NamedTuple):
    """Where a table is in a league. Both are counted from 1."""

    round: int
    table: int


class Opening(Struct, frozen=True):
    """A thread that has been asked for, and so may exist, though it has no match yet."""

    spot: Spot
    parent_id: int
    name: Wording


def division_name(division: int) -> Text:
    return tr("Division {division}", division=division + 1)


class League(Struct, kw_only=True):
    """One season."""

    id: str
    server_id: int
    channel_id: int  # for its posts
    parent_id: int  # for its tables' threads, unless the server has a hall
    private: bool = False  # its channel is a private thread
    name: str
    terms: Terms
    organiser: Person | None  # None once they are forgotten
    created_at: float
    starts_at: float | None = None
    seed: str  # secret until the start, so that nobody can enter to suit the draw
    phase: Phase = Phase.ENTRY
    season: int = 1
    recounts_head_to_head: bool = True  # not in a season that an earlier release started
    last_season: str | None = None
    next_season: str | None = None

    entrants: list[Entrant] = []
    invited: list[Invitee] = []
    named: list[Person] = field(default=[], name="moderators")  # by the log
    log: list[LogLine] = []

    rounds: list[Round] = []  # all that have been drawn
    planned: int = 0  # rounds for points
    # How many rounds have begun, have had their tables posted, and have had their standings posted.
    begun: int = 0
    announced: int = 0
    reported: int = 0
    champion: int | None = None

    sheet_id: int | None = None
    opening: Opening | None = None
    problems: list[Problem] = field(default=[], name="holdups")
    refusals: dict[Problem, Trouble] = {}  # what Discord last answered, for those that it caused
    lost: list[Spot] = []  # the tables whose matches cannot be read
    # In running time: when it next has a step to take, and when its tables are next looked over.
    step_at: float | None = None
    review_at: float | None = None

    @property
    def title(self) -> Wording:
        """As it was typed, and so not yet safe to put in a message."""
        if self.season == 1:
            return self.name
        return tr("{league} · Season {season}", league=self.name, season=self.season)

    @property
    def open(self) -> bool:
        return self.phase in (Phase.ENTRY, Phase.RUNNING)

    @property
    def stuck(self) -> bool:
        return self.open and bool(self.problems)

    @property
    def starts_when_full(self) -> bool:
        """A break between seasons is never cut short."""
        return bool(self.terms.full_at) and not (self.last_season and self.terms.season_break)

    @property
    def divisions(self) -> int:
        """How many it has. That is settled at the start."""
        return 1 + max((entrant.division for entrant in self.entrants), default=0)

    @property
    def organiser_id(self) -> int | None:
        return self.organiser.id if self.organiser else None

    @property
    def due_at(self) -> float | None:
        return min((at for at in (self.step_at, self.review_at) if at is not None), default=None)

    @property
    def so_far(self) -> list[Round]:
        return self.rounds[: self.begun]

    @property
    def withdrawn(self) -> set[int]:
        return {number for number, entrant in enumerate(self.entrants) if entrant.withdrawn}

    @property
    def everyone(self) -> dict[int, Person]:
        """Each person whom the league names in any way."""
        players: list[Entrant | Invitee] = [*self.invited, *self.entrants]
        people = (self.organiser, *self.named, *(each.person for each in players))
        return {person.id: person for person in people if person}

    def user_of(self, entrant: int | None) -> int | None:
        person = None if entrant is None else self.entrants[entrant].person
        return person.id if person else None

    def entrant_of(self, user_id: int) -> int | None:
        return next((e for e in range(len(self.entrants)) if self.user_of(e) == user_id), None)

    def invitee(self, user_id: int) -> Invitee | None:
        return next((each for each in self.invited if each.person.id == user_id), None)

    def division_of(self, table: Fixture) -> int | None:
        """None if there is only one, or if everyone has withdrawn from the table."""
        found = table.entrants and self.divisions > 1
        return self.entrants[table.entrants[0]].division if found else None

    def tables(self) -> Iterator[tuple[Spot, Fixture]]:
        """Of the rounds that have begun."""
        for number, round_ in enumerate(self.so_far, 1):
            for place, table in enumerate(round_.tables, 1):
                yield Spot(number, place), table

    def table(self, spot: Spot) -> Fixture:
        return self.rounds[spot.round - 1].tables[spot.table - 1]

    def spot_of(self, match_id: str) -> Spot | None:
        return next((spot for spot, table in self.tables() if table.match_id == match_id), None)

    def counts(self, match_id: str) -> bool:
        """Whether a match's result is, or is to be, one of the league's."""
        spot = self.spot_of(match_id)
        if spot is None or self.phase is Phase.CALLED_OFF:
            return False
        return self.open or self.table(spot).decided

    def round_name(self, number: int) -> Text:
        final = self.rounds[number - 1].stake == "title"
        return tr("Final") if final else tr("Round {round}", round=number)

    def table_name(self, spot: Spot) -> Text:
        if self.rounds[spot.round - 1].stake == "title":
            return tr("Final")
        return tr("Round {round}, table {table}", round=spot.round, table=spot.table)
