"""What is in the box: the cards, the tiles and the map."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from typing import Annotated

from msgspec import Struct

from rules.box import unpack
from rules.contract import Edition
from rules.sets.editions import KEPT
from rules.sets.limits import Table, between, entries
from rules.taj_mahal.geography import MOST_CITIES, MOST_PROVINCES, City, CityName, Map

EDITION = 1
PLAYER_COUNTS = 3, 4, 5
PICKS = 2  # cards that a player takes from the supply


class Symbol(StrEnum):
    """In the order of the court, which is also their order on a card and in a move."""

    ELEPHANT = "elephant"
    MOGUL = "mogul"
    VIZIER = "vizier"
    GENERAL = "general"
    MONK = "monk"
    PRINCESS = "princess"


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    VIOLET = "violet"
    WHITE = "white"


SYMBOLS = tuple(Symbol)
COLOURS = tuple(Colour)
SUITS = (Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.VIOLET)


class Good(StrEnum):
    RICE = "rice"
    TEA = "tea"
    SPICE = "spice"
    GEMS = "gems"


class Special(StrEnum):
    """The four special cards, by their words in a move."""

    MOGUL = "special mogul"
    ELEPHANT = "special elephant"
    POINTS = "special points"
    COLOUR_CHANGE = "colour change"

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return _SPECIAL_SYMBOLS.get(self, ())


_SPECIAL_SYMBOLS = {Special.MOGUL: (Symbol.MOGUL,), Special.ELEPHANT: (Symbol.ELEPHANT,)}
SPECIAL_POINTS = 2

# The four courtiers. Each gives a palace and an influence tile, and two such tiles buy a special.
SPECIAL_FOR = {
    Symbol.VIZIER: Special.MOGUL,
    Symbol.GENERAL: Special.ELEPHANT,
    Symbol.MONK: Special.COLOUR_CHANGE,
    Symbol.PRINCESS: Special.POINTS,
}


class Card(Struct, frozen=True, array_like=True, gc=False):
    colour: Colour
    symbols: tuple[Symbol, ...]

    @property
    def words(self) -> str:
        """As it is named in a move."""
        return " ".join((self.colour, *self.symbols))

    @classmethod
    def named(cls, words: Sequence[str]) -> "Card":
        return cls(Colour(words[0]), tuple(map(Symbol, words[1:])))


@cache
def card_order(card: Card) -> tuple[int, ...]:
    return COLOURS.index(card.colour), *map(SYMBOLS.index, card.symbols)


class Bonus(Struct, frozen=True, omit_defaults=True, gc=False):
    """The tile on a fortress: points, a good, or else a card from the deck."""

    points: Annotated[int, between(0, 9)] = 0
    good: Good | None = None

    @property
    def is_card(self) -> bool:
        return not (self.points or self.good)


class Palace(Struct, frozen=True, array_like=True, gc=False):
    city: City
    seat: int
    crowned: bool = False


class Deal(Table, frozen=True):
    hand: Annotated[int, between(3, 10)]


class _Coloured(Struct, frozen=True):
    symbols: Annotated[tuple[Symbol, ...], entries(2)]
    copies: Annotated[int, between(1, 12)] = 1


class _White(Struct, frozen=True):
    symbols: Annotated[tuple[Symbol, ...], entries(1)]
    copies: Annotated[int, between(1, 12)] = 1


class Suits(Table, frozen=True):
    cards: Annotated[tuple[_Coloured, ...], entries(0, 24)]


class Pairings(Table, frozen=True):
    colours: Annotated[tuple[Colour, ...], entries(1, len(SUITS))]
    cards: Annotated[tuple[_Coloured, ...], entries(1, 24)]


class Whites(Table, frozen=True):
    cards: Annotated[tuple[_White, ...], entries(0, 24)]


class Capital(Table, frozen=True):
    city: CityName
    bonus: Bonus


class Bonuses(Table, frozen=True):
    tiles: Annotated[tuple[Bonus, ...], entries(0, MOST_CITIES)]


class ProvinceTiles(Table, frozen=True):
    goods: Annotated[
        tuple[Annotated[tuple[Good, ...], entries(1, 2)], ...], entries(1, MOST_PROVINCES)
    ]


class Components(Struct, frozen=True, dict=True):
    map: Map
    province_tiles: ProvinceTiles
    bonuses: Bonuses
    pairings: Annotated[tuple[Pairings, ...], entries(0, len(SUITS))]
    capital: Capital
    suits: Suits
    whites: Whites
    deal: Deal

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return deck_of(self.suits, self.pairings, self.whites)

    @cached_property
    def capital_city(self) -> City:
        """As the map spells it."""
        return self.map.city_named(self.capital.city) or self.capital.city

    @cached_property
    def fortresses(self) -> tuple[City, ...]:
        return tuple(c.name for c in self.map.cities if c.fortress or c.name == self.capital_city)

    def goods(self, visit: int) -> tuple[Good, ...]:
        """What the province tile of a visit gives."""
        return self.province_tiles.goods[visit - 1]


def deck_of(suits: Suits, pairings: Iterable[Pairings], whites: Whites) -> tuple[Card, ...]:
    cards = _printed(suits.cards, SUITS) + _printed(whites.cards, [Colour.WHITE])
    for table in pairings:
        cards += _printed(table.cards, table.colours)
    return tuple(sorted(cards, key=card_order))


def _printed(faces: Sequence[_Coloured | _White], colours: Iterable[Colour]) -> list[Card]:
    return [
        Card(colour, tuple(sorted(face.symbols, key=SYMBOLS.index)))
        for colour in colours
        for face in faces
        for _ in range(face.copies)
    ]


@lru_cache(maxsize=KEPT)
def components(edition: Edition) -> Components:
    return unpack("rules.taj_mahal", Components, edition, EDITION)
