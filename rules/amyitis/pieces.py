"""The parts of a position. Nothing in Amyitis is hidden, so states and views hold the same ones."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from rules.amyitis import names
from rules.amyitis.components import Card, Craft, Good, PlantCard, Tile
from rules.amyitis.terraces import AROUND, LINKS, RIVERSIDE, SIDES
from rules.contract import Seat
from rules.text import Text, tr

Cube = int  # a seat, or NEUTRAL
NEUTRAL: Cube = -1


class Step(StrEnum):
    """What the active seat is being asked."""

    ACTION = "action"
    PEASANT = "peasant"
    PRIEST = "priest"
    ENGINEER = "engineer"
    SALE = "sale"
    FREE_IRRIGATION = "free irrigation"
    PAYMENT = "payment"
    PLANTING = "planting"
    COURT = "court"
    PROCESSION = "procession"
    ISHTAR = "ishtar"
    TAMMOUZ = "tammouz"
    SWAP = "swap"
    SWAP_FOR = "swap for"
    DISCARD = "discard"


class Player(Struct):
    talents: int
    camels: int
    cards: dict[Card, int]  # the level in each line, and the number of Gardeners
    goods: list[Good] = []
    passed: bool = False

    def gain(self, good: Good) -> None:
        self.goods = sorted([*self.goods, good])

    def lacks(self, good: Good) -> Text | None:
        """Why a good cannot be given up, if it cannot."""
        if good in self.goods:
            return None
        return tr("You need {good} for that, and you have none.", good=names.good(good))

    @property
    def kinds(self) -> list[Good]:
        """Each good held, once, with wine last."""
        return list(dict.fromkeys(self.goods))


class Group(Struct):
    """Three Craft cards."""

    cards: tuple[Craft, ...]
    hired: list[int] = []  # the places of those that are face down

    @property
    def price(self) -> int:
        return len(self.hired)

    @property
    def face_up(self) -> dict[Craft, int]:
        """Each craft on offer, with a place where it lies."""
        return {craft: place for place, craft in enumerate(self.cards) if place not in self.hired}


class Round(Struct):
    number: int
    first: Seat
    groups: list[Group]
    idle: int = 1  # rounds in a row with nothing but passes, counting this one so far


class Caravan(Struct):
    at: int  # a place in the ring of cities
    plants: dict[str, PlantCard]  # by city


class Trade(Struct):
    """An exchange that the active seat is in the middle of."""

    given: list[Good] = []
    owed: list[Good] = []
    cards: tuple[Card, ...] = ()  # one of these is to be taken


class Garden(Struct):
    tiles: dict[str, Tile]  # on the squares still to be planted
    planters: dict[str, Seat] = {}  # who took the tile of each planted square
    cubes: dict[str, Cube] = {}  # by irrigation area

    def tiles_of(self, seat: Seat) -> int:
        return list(self.planters.values()).count(seat)

    def open_areas(self) -> list[str]:
        """The free areas that the river reaches, by itself or through a chain of cubes."""
        reached, channels = set(RIVERSIDE), list(RIVERSIDE)
        for area in channels:
            if area in self.cubes:
                channels += LINKS[area] - reached
                reached |= LINKS[area]
        return sorted(reached - self.cubes.keys(), key=int)

    def watered(self, square: str) -> bool:
        """Whether one of its sides is fully irrigated."""
        return any(self.cubes.keys() >= side for side in SIDES[square].values())

    def irrigator(self, square: str) -> Seat | None:
        """Who has most cubes round a square."""
        return sole_leader(self.cubes[area] for area in AROUND[square] if area in self.cubes)


def sole_leader(cubes: Iterable[Cube]) -> Seat | None:
    """The one player with most of these cubes. A tie has no leader."""
    owned = [cube for cube in cubes if cube != NEUTRAL]
    most = max(map(owned.count, owned), default=0)
    leaders = {seat for seat in owned if owned.count(seat) == most}
    return leaders.pop() if len(leaders) == 1 else None
