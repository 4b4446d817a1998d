"""The map: as its table gives it, and as the rules use it."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from math import dist
from string import ascii_lowercase
from typing import Annotated

from msgspec import Struct, field

from rules.phrases import typed_form
from rules.sets.limits import Table, between, entries, letters

MOST_CITIES = 54
MOST_PROVINCES = 12

City = str
Road = tuple[City, City]
Point = tuple[float, float]

CityName = Annotated[str, letters(14)]
Distance = Annotated[float, between(0, 10_000)]


class Side(StrEnum):
    """Clockwise."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


class Province(Struct, frozen=True):
    name: str
    cities: tuple[City, ...]

    def codes(self, visit: int) -> dict[City, str]:
        """What players call each city: the number of the province's visit, and a letter."""
        letters = zip(self.cities, ascii_lowercase, strict=False)
        return {city: f"{visit}{letter}" for city, letter in letters}


class CityEntry(Struct, frozen=True):
    name: CityName
    at: tuple[Distance, Distance]
    fortress: bool = False
    roads: Annotated[tuple[CityName, ...], entries(0, 6)] = ()


class ProvinceEntry(Struct, frozen=True):
    name: Annotated[str, letters(12)]
    # The four courtiers' palaces need a city each.
    cities: Annotated[tuple[CityEntry, ...], entries(4, 6)]
    ring: bool = True


class Map(Table, frozen=True, dict=True):
    listed: Annotated[tuple[ProvinceEntry, ...], entries(6, MOST_PROVINCES)] = field(
        name="provinces"
    )
    sea: Annotated[tuple[Side, ...], entries(0, len(Side))] = tuple(Side)

    @cached_property
    def cities(self) -> tuple[CityEntry, ...]:
        return tuple(city for province in self.listed for city in province.cities)

    @cached_property
    def provinces(self) -> tuple[Province, ...]:
        return tuple(Province(p.name, tuple(city.name for city in p.cities)) for p in self.listed)

    @cached_property
    def province_of(self) -> dict[City, Province]:
        return {city: province for province in self.provinces for city in province.cities}

    @cached_property
    def roads(self) -> tuple[Road, ...]:
        """Each once, though it be written at both its ends."""
        roads = [
            (province.cities[place - 1].name, city.name)
            for province in self.listed
            if province.ring
            for place, city in enumerate(province.cities)
        ]
        roads += [
            (city.name, end)
            for city in self.cities
            for end in map(self.city_named, city.roads)
            if end
        ]
        return tuple({frozenset(road): road for road in roads}.values())

    @cached_property
    def neighbours(self) -> dict[City, frozenset[City]]:
        return {
            city: frozenset(end for road in self.roads if city in road for end in road) - {city}
            for city in self.province_of
        }

    @cached_property
    def _spellings(self) -> dict[str, City]:
        return {typed_form(city): city for city in self.province_of}

    def city_named(self, name: str) -> City | None:
        """Whatever its letter case and accents."""
        return self._spellings.get(typed_form(name))

    def stretched(self, width: float, height: float) -> dict[City, Point]:
        """Where the cities are, if the map is stretched to just fill a box of this size."""
        xs, ys = zip(*(city.at for city in self.cities), strict=True)
        places = zip(_stretched(xs, width), _stretched(ys, height), strict=True)
        return dict(zip((city.name for city in self.cities), places, strict=True))


def _stretched(values: Sequence[float], length: float) -> list[float]:
    least, span = min(values), max(values) - min(values)
    return [length * ((value - least) / span if span else 0.5) for value in values]


def backbone(province: Province, places: Mapping[City, Point]) -> Iterator[Road]:
    """The shortest lines that join up a province's cities, be they roads or not."""
    joined, left = [province.cities[0]], list(province.cities[1:])
    while left:
        pairs = ((start, end) for start in joined for end in left)
        start, end = min(pairs, key=lambda pair: dist(places[pair[0]], places[pair[1]]))
        joined.append(end)
        left.remove(end)
        yield start, end


def cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the line from `a` to `b` crosses the one from `c` to `d`."""
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _side(a: Point, b: Point, point: Point) -> float:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
