"""What comes in the box, as typed values."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated, TypeVar

from msgspec import Struct

from rules.box import unpack
from rules.contract import Edition
from rules.phrases import typed_form
from rules.sets.editions import KEPT
from rules.sets.limits import Table, between, entries, keyed, letters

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


PLAYER_COUNTS = (2, 3, 4)
GROUP = 3  # workers
QUALITIES = {1: 1, 2: 2, 3: 3, 4: 3}  # that each floor needs
TEMPLE_PRIZES = {2: 1, 3: 2, 4: 2}  # by the number of players
MOST_CITIES = 9

T = TypeVar("T")
ByPlayers = Annotated[dict[int, T], keyed(*PLAYER_COUNTS)]
Few = Annotated[int, between(0, 9)]
Some = Annotated[int, between(1, 9)]
Points = Annotated[int, between(0, 30)]
Quality = Annotated[int, between(1, 3)]
Copies = Annotated[int, between(0, 4)]


class City(Struct, frozen=True):
    """Babylon wants nothing in particular, and any other city without cards sells plants."""

    name: Annotated[str, letters(14)]
    wants: Good | None = None
    cards: Annotated[tuple[Card, ...], entries(0, 2)] = ()

    @property
    def key(self) -> str:
        return typed_form(self.name)

    @property
    def sells_plants(self) -> bool:
        return self.wants is not None and not self.cards


class Plant(Struct, frozen=True):
    """One face of a Plant card."""

    quality: Quality
    extra: Good | None = None  # paid besides the city's own good


PlantCard = tuple[Plant, Plant]  # the face that is up comes first


class Tile(Struct, frozen=True, omit_defaults=True):
    quality: Quality
    points: Points
    camels: Annotated[int, between(0, 2)] = 0
    talents: Annotated[int, between(0, 4)] = 0
    cards: Annotated[tuple[Card, ...], entries(0, len(Card))] = ()  # the planter takes one


class Favour(Struct, frozen=True):
    tiles: Annotated[int, between(1, 16)]
    points: Points


class Start(Table, frozen=True):
    talents: Few
    camels: Few


class Crafts(Table, frozen=True):
    decks: ByPlayers[dict[Craft, Few]]


class Fields(Table, frozen=True):
    rows: dict[Row, Annotated[tuple[Good, ...], entries(2, 5)]]


class Temples(Table, frozen=True):
    spaces: Annotated[int, between(2, 4)]
    marduk: tuple[Some, Some]


class Court(Table, frozen=True):
    """By level, from having no card."""

    caravaneer_steps: tuple[Few, Few, Few]
    caravaneer_goods: tuple[Some, Some, Some]
    banker_talents: tuple[Few, Few, Few, Few]
    banker_points: tuple[Few, Few, Few, Few]
    palace_points: Annotated[tuple[Points, ...], entries(2, 7)]


class Supply(Table, frozen=True):
    gardeners: ByPlayers[Copies]
    lines: ByPlayers[
        Annotated[
            dict[Card, Annotated[tuple[Copies, ...], entries(1, 6)]],
            keyed(Card.CARAVANEER, Card.BANKER, Card.PALACE),
        ]
    ]


class Babylon(Table, frozen=True):
    points_a_good: Some
    most_goods: Annotated[int, between(2, 4)]


class Ring(Table, frozen=True):
    cities: Annotated[tuple[City, ...], entries(5, MOST_CITIES)]

    @property
    def market(self) -> City:
        """The city that buys goods."""
        return next(city for city in self.cities if not city.wants)


class Plants(Table, frozen=True):
    dealt: Annotated[tuple[PlantCard, ...], entries(0, 12)]
    fixed: dict[str, PlantCard] = {}  # by city


class Floors(Table, frozen=True):
    engineer_points: Some


class Tiles(Table, frozen=True):
    summit: Tile
    others: Annotated[tuple[Tile, ...], entries(15, 40)]


class Ending(Table, frozen=True):
    tiles_left: ByPlayers[Annotated[int, between(0, 8)]]
    points_a_good: Annotated[int, between(1, 3)]
    favours: ByPlayers[Annotated[tuple[Favour, ...], entries(1, 3)]]


class Stalemate(Table, frozen=True):
    idle_rounds: Annotated[int, between(2, 5)]
    last_round: Annotated[int, between(10, 60)]


class Components(Struct, frozen=True):
    ring: Ring
    plants: Plants
    tiles: Tiles
    supply: Supply
    crafts: Crafts
    stalemate: Stalemate
    start: Start
    fields: Fields
    temples: Temples
    court: Court
    babylon: Babylon
    garden: Floors
    ending: Ending


@lru_cache(maxsize=KEPT)
def components(edition: Edition) -> Components:
    return unpack("rules.amyitis", Components, edition, EDITION)
