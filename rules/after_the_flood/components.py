"""What is printed on the board and punched from the box."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache, cached_property

from msgspec import Struct

from rules.box import Origin, unpack
from rules.contract import Edition

EDITION = 1


class Good(StrEnum):
    GRAIN = auto()
    TEXTILE = auto()
    WOOD = auto()
    METAL = auto()
    TOOL = auto()
    OIL = auto()
    GOLD = auto()
    LAPIS = auto()


class Place(StrEnum):
    """The four boxes, the regions abroad, and the nine regions of Sumer."""

    IRRIGATION = auto()
    WEAVING = auto()
    TOOLMAKERS = auto()
    SCRIBES = auto()

    DILMUN = auto()
    MITTANI = auto()
    AMORITES = auto()
    EGYPT = auto()
    KASSITES = auto()
    HITTITES = auto()
    ELAM = auto()
    CHALDEA = auto()
    ASSYRIA = auto()
    GUTI = auto()
    AKKAD = auto()
    ISIN = auto()
    LARSA = auto()

    SIPPAR = auto()
    BABYLON = auto()
    NIPPUR = auto()
    SHURUPPAK = auto()
    URUK = auto()
    UR = auto()
    ERIDU = auto()
    UMMA = auto()
    LAGASH = auto()


BOXES = (Place.IRRIGATION, Place.WEAVING, Place.TOOLMAKERS, Place.SCRIBES)


class Pieces(Struct, frozen=True):
    """Each player's own."""

    origin: Origin
    workers: int
    armies: int
    cities: int
    workers_each_era: int
    first_workers: int
    first_jobs: tuple[Place, ...]
    first_goods: tuple[Good, ...]


class Ware(Struct, frozen=True):
    value: int
    pieces: int | None = None  # None for a good that never runs out
    armies: int = 0
    luxury: bool = False
    price: tuple[Good, ...] = ()


class Market(Struct, frozen=True):
    origin: Origin
    goods: dict[Good, Ware]


class Yield(Struct, frozen=True):
    good: Good
    all_level: tuple[int, ...]
    two_ahead: tuple[int, ...]
    one_ahead: tuple[int, ...]
    all_different: tuple[int, ...]

    def earned(self, own: int, rivals: Iterable[int]) -> int:
        """The income for `own` workers. Having none earns nothing, but still ranks."""
        first, second, third = ranking = sorted((own, *rivals), reverse=True)
        if first == second:
            row = self.all_level if second == third else self.two_ahead
        else:
            row = self.one_ahead if second == third else self.all_different
        return row[ranking.index(own)] if own else 0


class Income(Struct, frozen=True):
    origin: Origin
    boxes: dict[Place, Yield]


class Site(Struct, frozen=True):
    sumer: bool = False
    points: int = 0
    sells: tuple[Good, ...] = ()
    exits: tuple[Place, ...] = ()


class Map(Struct, frozen=True):
    origin: Origin
    places: dict[Place, Site]


class Empire(Struct, frozen=True, kw_only=True):
    home: Place | None = None  # None for a Sumerian empire
    armies: int

    @property
    def name(self) -> str:
        """As in the notation."""
        return self.home or "sumer"


class History(Struct, frozen=True):
    origin: Origin
    declines: tuple[int, ...]
    empires: tuple[tuple[Empire, ...], ...]


class Improvement(Struct, frozen=True):
    origin: Origin
    points: tuple[int, ...]


class Components(Struct, frozen=True, dict=True):
    pieces: Pieces
    market: Market
    income: Income
    map: Map
    history: History
    improvements: dict[str, Improvement]

    @property
    def eras(self) -> int:
        return len(self.history.empires)

    @cached_property
    def sumer(self) -> tuple[Place, ...]:
        return tuple(place for place, site in self.map.places.items() if site.sumer)

    @cached_property
    def workplaces(self) -> tuple[Place, ...]:
        return tuple(place for place in self.map.places if place not in self.sumer)

    @cached_property
    def luxuries(self) -> tuple[Good, ...]:
        return tuple(good for good, ware in self.market.goods.items() if ware.luxury)

    def empires(self, era: int) -> tuple[Empire, ...]:
        return self.history.empires[era - 1] if era <= self.eras else ()

    def sellers(self, good: Good) -> list[Place]:
        return [place for place, site in self.map.places.items() if good in site.sells]

    def value(self, *goods: Good) -> int:
        return sum([self.market.goods[good].value for good in goods])


@cache
def components(edition: Edition) -> Components:
    return unpack("rules.after_the_flood", Components, edition, EDITION)
