"""The parts of a position. The game has no secrets, so a state and a view are built of the same."""

from enum import StrEnum, auto

from msgspec import Struct

from rules.after_the_flood.components import Empire, Good, Place
from rules.contract import Seat


class Player(Struct):
    stock: dict[Good, int]
    placed: dict[Place, int]  # workers on the board
    reserve: int  # workers out of play
    workers: int  # available
    armies: int = 0  # available
    used_scribes: int = 0
    used_toolmakers: int = 0
    empire: Empire | None = None
    equipment: list[Good] = []
    bid: list[Good] = []
    passed: bool = False

    @property
    def goods(self) -> list[Good]:
        """The kinds of good in stock."""
        return [good for good, number in self.stock.items() if number]

    @property
    def fresh_scribes(self) -> int:
        return self.placed[Place.SCRIBES] - self.used_scribes

    @property
    def fresh_toolmakers(self) -> int:
        return self.placed[Place.TOOLMAKERS] - self.used_toolmakers

    def used(self, place: Place) -> int:
        """The workers in a place who have done their work for the era."""
        if place == Place.SCRIBES:
            return self.used_scribes
        return self.used_toolmakers if place == Place.TOOLMAKERS else 0

    def retire(self, place: Place, most: int) -> None:
        """Send up to `most` workers from a place to the reserve."""
        leaving = min(most, self.placed[place])
        self.placed[place] -= leaving
        self.reserve += leaving


class City(Struct, frozen=True):
    owner: Seat
    improved: bool = False


class Garrison(Struct, frozen=True):
    owner: Seat
    armies: int


class Trade(Struct, frozen=True):
    place: Place
    good: Good
    price: Good
    extra: bool = False  # made with Sippar's power


class Battle(Struct, frozen=True):
    place: Place
    needed: int  # the least total that hits
    rolls: tuple[tuple[int, int], ...]


class Stage(StrEnum):
    """The question that is being asked."""

    FEE = auto()
    ACTION = auto()
    SITE = auto()
    OLD_CITY = auto()
    WORKERS = auto()
    WORKPLACE = auto()
    WAGE = auto()
    ERRAND = auto()
    TRADE = auto()
    PRICE = auto()
    MUSTER = auto()
    HOME = auto()
    STATION = auto()
    EXPAND = auto()
    RISK = auto()
    BID = auto()
    IMPROVE = auto()
    LUXURIES = auto()


class Action(Struct, omit_defaults=True):
    """How far the active player has got with their turn."""

    stage: Stage
    begun: bool = False  # something has changed, so the action may be closed
    place: Place | None = None  # picked by an earlier step
    good: Good | None = None  # being bought
    crew: int = 0  # workers being placed, or already placed, for a good
    scribes: int = 0  # those that were ready when the action began, and still are
    trades: list[Trade] = []
    spent: list[Good] = []  # on armies, or as luxuries for a city
    expanding: bool = False
    front: Place | None = None  # an attack that has paused, and can go on for no fee
    battle: Battle | None = None  # just fought, and kept for its picture
