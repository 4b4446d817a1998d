"""What is printed on the board and punched from the box."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Struct

from rules.box import unpack
from rules.contract import Edition
from rules.sets.editions import KEPT
from rules.sets.limits import Table, between, entries, keyed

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


def _places(names: str) -> tuple[Place, ...]:
    return tuple(map(Place, names.split()))


BOXES = (Place.IRRIGATION, Place.WEAVING, Place.TOOLMAKERS, Place.SCRIBES)
SUMER = _places("sippar babylon nippur shuruppak uruk ur eridu umma lagash")
SELLERS = _places("dilmun mittani amorites egypt kassites hittites elam chaldea")
SCORED = (*BOXES[:2], *SELLERS, Place.ASSYRIA, Place.GUTI)  # for the most workers, at the end
LUXURIES = (Good.TOOL, Good.OIL, Good.GOLD, Good.LAPIS)
ERAS = 5
PUBLISHED_IMPROVEMENTS = (4, 7, 10, 14, 20)

# The regions into which an army may expand. They are drawn, so no set of components changes them.
EXITS = {
    Place.MITTANI: _places("hittites amorites assyria"),
    Place.AMORITES: _places("egypt hittites mittani assyria sippar babylon"),
    Place.EGYPT: _places("amorites"),
    Place.KASSITES: _places("assyria babylon nippur"),
    Place.HITTITES: _places("mittani amorites"),
    Place.ELAM: _places("umma lagash"),
    Place.CHALDEA: _places("ur"),
    Place.ASSYRIA: _places("amorites mittani kassites sippar babylon"),
    Place.GUTI: _places("nippur umma"),
    Place.AKKAD: _places("babylon"),
    Place.ISIN: _places("shuruppak"),
    Place.LARSA: _places("uruk"),
    Place.SIPPAR: _places("amorites assyria babylon"),
    Place.BABYLON: _places("amorites assyria kassites sippar nippur shuruppak"),
    Place.NIPPUR: _places("babylon kassites guti umma shuruppak"),
    Place.SHURUPPAK: _places("babylon nippur umma uruk"),
    Place.URUK: _places("shuruppak umma ur"),
    Place.UR: _places("uruk umma lagash eridu"),
    Place.ERIDU: _places("ur lagash"),
    Place.UMMA: _places("nippur guti elam lagash ur uruk shuruppak"),
    Place.LAGASH: _places("umma elam ur eridu"),
}

Digit = Annotated[int, between(1, 9)]
Goods = Annotated[tuple[Good, ...], entries(1, 3)]
Earnings = Annotated[tuple[Annotated[int, between(0, 9)], ...], entries(3)]


class Pieces(Table, frozen=True):
    """Each player's own."""

    workers: Annotated[int, between(15, 40)]
    armies: Annotated[int, between(10, 30)]
    cities: Annotated[int, between(2, 6)]
    workers_each_era: Annotated[int, between(2, 12)]
    first_workers: Annotated[int, between(2, 6)]
    first_jobs: Annotated[tuple[Place, ...], entries(1, 3)]
    first_goods: Annotated[tuple[Good, ...], entries(1, 10)]


class Ware(Struct, frozen=True):
    value: int
    pieces: int | None  # None for a good that never runs out
    armies: int
    luxury: bool
    price: tuple[Good, ...]


class Market(Table, frozen=True, dict=True):
    values: dict[Good, Annotated[int, between(1, 6)]]
    bank: Annotated[
        dict[Good, Annotated[int, between(3, 30)]], keyed(Good.WOOD, Good.METAL, *LUXURIES)
    ]
    armies: Annotated[dict[Good, Digit], keyed(Good.GRAIN, Good.METAL, Good.TOOL)]
    prices: Annotated[dict[Good, Goods], keyed(Good.WOOD, Good.METAL, *LUXURIES[1:])]

    @cached_property
    def goods(self) -> dict[Good, Ware]:
        return {
            good: Ware(
                self.values[good],
                self.bank.get(good),
                self.armies.get(good, 0),
                good in LUXURIES,
                self.prices.get(good, ()),
            )
            for good in Good
        }


class Yield(Struct, frozen=True):
    good: Good
    all_level: Earnings
    two_ahead: Earnings
    one_ahead: Earnings
    all_different: Earnings

    def earned(self, own: int, rivals: Iterable[int]) -> int:
        """The income for `own` workers. Having none earns nothing, but still ranks."""
        first, second, third = ranking = sorted((own, *rivals), reverse=True)
        if first == second:
            row = self.all_level if second == third else self.two_ahead
        else:
            row = self.one_ahead if second == third else self.all_different
        return row[ranking.index(own)] if own else 0


class Income(Table, frozen=True):
    boxes: Annotated[dict[Place, Yield], keyed(Place.IRRIGATION, Place.WEAVING)]


class Site(Struct, frozen=True):
    sumer: bool
    points: int
    sells: tuple[Good, ...]
    exits: tuple[Place, ...]


class Map(Table, frozen=True, dict=True):
    points: Annotated[dict[Place, Digit], keyed(*SCORED)]
    sells: Annotated[dict[Place, Annotated[tuple[Good, ...], entries(0, 4)]], keyed(*SELLERS)]

    @cached_property
    def places(self) -> dict[Place, Site]:
        return {
            at: Site(at in SUMER, self.points.get(at, 0), self.sells.get(at, ()), EXITS.get(at, ()))
            for at in Place
        }


class Empire(Struct, frozen=True, kw_only=True):
    home: Place | None = None  # None for a Sumerian empire
    armies: Annotated[int, between(2, 20)]

    @property
    def name(self) -> str:
        """As in the notation."""
        return self.home or "sumer"


class History(Table, frozen=True):
    declines: Annotated[tuple[Annotated[int, between(2, ERAS)], ...], entries(1, ERAS - 1)]
    empires: Annotated[tuple[tuple[Empire, Empire, Empire], ...], entries(ERAS)]


class Improving(Table, frozen=True):
    points: Annotated[tuple[Annotated[int, between(1, 40)], ...], entries(1 + len(LUXURIES))]


class Components(Struct, frozen=True, dict=True):
    improving: Improving
    pieces: Pieces
    market: Market
    income: Income
    map: Map
    history: History

    @cached_property
    def improvements(self) -> dict[str, tuple[int, ...]]:
        """The points for a city, by the option that chooses them."""
        return {"3-18": self.improving.points, "4-20": PUBLISHED_IMPROVEMENTS}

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


@lru_cache(maxsize=KEPT)
def components(edition: Edition) -> Components:
    return unpack("rules.after_the_flood", Components, edition, EDITION)
