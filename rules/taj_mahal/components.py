"""What is in the box: the cards, the tiles and the map."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache, cached_property
from string import ascii_lowercase

from msgspec import Struct

from rules.box import Origin, unpack
from rules.contract import Edition

EDITION = 1

City = str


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

    points: int = 0
    good: Good | None = None

    @property
    def is_card(self) -> bool:
        return not (self.points or self.good)


class Palace(Struct, frozen=True, array_like=True, gc=False):
    city: City
    seat: int
    crowned: bool = False


class Province(Struct, frozen=True):
    name: str
    cities: tuple[City, ...]

    def codes(self, visit: int) -> dict[City, str]:
        """What players call each city: the number of the province's visit, and a letter."""
        letters = zip(self.cities, ascii_lowercase, strict=False)
        return {city: f"{visit}{letter}" for city, letter in letters}


class Map(Struct, frozen=True, dict=True):
    origin: Origin
    provinces: tuple[Province, ...]
    fortresses: tuple[City, ...]
    border_roads: tuple[tuple[City, City], ...]

    @cached_property
    def roads(self) -> tuple[tuple[City, City], ...]:
        rings = [
            (province.cities[place - 1], city)
            for province in self.provinces
            for place, city in enumerate(province.cities)
        ]
        return (*rings, *self.border_roads)

    @cached_property
    def province_of(self) -> dict[City, Province]:
        return {city: province for province in self.provinces for city in province.cities}

    @cached_property
    def neighbours(self) -> dict[City, frozenset[City]]:
        return {
            city: frozenset(end for road in self.roads if city in road for end in road) - {city}
            for city in self.province_of
        }


class _Deal(Struct, frozen=True):
    origin: Origin
    hand: int
    picks: int


class _Face(Struct, frozen=True):
    symbols: tuple[Symbol, ...]
    copies: int = 1


class _Cards(Struct, frozen=True):
    origin: Origin
    cards: tuple[_Face, ...]

    def printed_in(self, *colours: Colour) -> list[Card]:
        faces = [face.symbols for face in self.cards for _ in range(face.copies)]
        return [Card(colour, symbols) for colour in colours for symbols in faces]


class _Pairings(_Cards, frozen=True):
    colours: tuple[Colour, ...]


class _Capital(Struct, frozen=True):
    origin: Origin
    city: City
    bonus: Bonus


class _Bonuses(Struct, frozen=True):
    origin: Origin
    tiles: tuple[Bonus, ...]


class _ProvinceTiles(Struct, frozen=True):
    origin: Origin
    goods: tuple[tuple[Good, ...], ...]


class Components(Struct, frozen=True, dict=True):
    deal: _Deal
    suits: _Cards
    pairings: tuple[_Pairings, ...]
    whites: _Cards
    capital: _Capital
    bonuses: _Bonuses
    province_tiles: _ProvinceTiles
    map: Map

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        cards = self.suits.printed_in(*SUITS) + self.whites.printed_in(Colour.WHITE)
        for pairings in self.pairings:
            cards += pairings.printed_in(*pairings.colours)
        return tuple(sorted(cards, key=card_order))

    def goods(self, visit: int) -> tuple[Good, ...]:
        """What the province tile of a visit gives."""
        return self.province_tiles.goods[visit - 1]


@cache
def components(edition: Edition) -> Components:
    return unpack("rules.taj_mahal", Components, edition, EDITION)
