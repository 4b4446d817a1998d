"""What comes in the box, as typed values."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

from rules.box import Origin, unpack

EDITION = 1


class Good(StrEnum):
    BARLEY = "barley"
    DATES = "dates"
    PALM = "palm"
    SALT = "salt"
    WINE = "wine"


PLAIN_GOODS: tuple[Good, ...] = tuple(good for good in Good if good is not Good.WINE)


class Craft(StrEnum):
    PEASANT = "peasant"
    PRIEST = "priest"
    ENGINEER = "engineer"
    MERCHANT = "merchant"


class Row(StrEnum):
    TOP = "top"
    BOTTOM = "bottom"


class Temple(StrEnum):
    ISHTAR = "ishtar"
    MARDUK = "marduk"
    TAMMOUZ = "tammouz"


class Card(StrEnum):
    """The kinds of Court card."""

    BANKER = "banker"
    CARAVANEER = "caravaneer"
    PALACE = "palace"
    GARDENER = "gardener"


class City(Struct, frozen=True):
    """Babylon wants nothing in particular, and any other city without cards sells plants."""

    key: str  # as it is typed
    name: str
    wants: Good | None = None
    cards: tuple[Card, ...] = ()


class Plant(Struct, frozen=True):
    """One face of a Plant card."""

    quality: int
    extra: Good | None = None  # paid besides the city's own good


PlantCard = tuple[Plant, Plant]  # the face that is up comes first


class Tile(Struct, frozen=True, omit_defaults=True):
    quality: int
    points: int
    camels: int = 0
    talents: int = 0
    cards: tuple[Card, ...] = ()  # the planter takes one of these


class Favour(Struct, frozen=True):
    tiles: int
    points: int


class Table(Struct, frozen=True):
    origin: Origin


class Start(Table, frozen=True):
    talents: int
    camels: int


class Crafts(Table, frozen=True):
    group: int
    decks: dict[int, dict[Craft, int]]


class Fields(Table, frozen=True):
    rows: dict[Row, tuple[Good, ...]]


class Temples(Table, frozen=True):
    spaces: int
    prizes: dict[int, int]
    marduk: tuple[int, ...]


class Court(Table, frozen=True):
    caravaneer_steps: tuple[int, ...]
    caravaneer_goods: tuple[int, ...]
    banker_talents: tuple[int, ...]
    banker_points: tuple[int, ...]
    palace_points: tuple[int, ...]


class Supply(Table, frozen=True):
    gardeners: dict[int, int]
    lines: dict[int, dict[Card, tuple[int, ...]]]


class Babylon(Table, frozen=True):
    points_a_good: int
    most_goods: int


class Ring(Table, frozen=True):
    cities: tuple[City, ...]

    @property
    def market(self) -> City:
        """The city that buys goods."""
        return next(city for city in self.cities if not city.wants)


class Plants(Table, frozen=True):
    dealt: tuple[PlantCard, ...]
    fixed: dict[str, PlantCard]


class Floors(Table, frozen=True):
    engineer_points: int
    qualities: dict[int, int]
    unused: dict[int, tuple[str, ...]]


class Tiles(Table, frozen=True):
    summit: Tile
    others: tuple[Tile, ...]


class Ending(Table, frozen=True):
    tiles_left: dict[int, int]
    points_a_good: int
    favours: dict[int, tuple[Favour, ...]]


class Stalemate(Table, frozen=True):
    idle_rounds: int
    last_round: int


class Components(Struct, frozen=True):
    start: Start
    crafts: Crafts
    fields: Fields
    temples: Temples
    court: Court
    supply: Supply
    babylon: Babylon
    ring: Ring
    plants: Plants
    garden: Floors
    tiles: Tiles
    ending: Ending
    stalemate: Stalemate


@cache
def components(edition: int) -> Components:
    return unpack("rules.amyitis", Components, edition, EDITION)
