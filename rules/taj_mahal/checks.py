"""What a club's own components must get right, beyond each value's limits."""

# ruff: noqa: A002 (a check's parameters are named for its tables)

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import dist
from statistics import median

from rules.phrases import typed_form
from rules.sets.limits import Mistake, OwnSets, Path, advice, quoted, repeats, untypable
from rules.taj_mahal.actions import VERBS
from rules.taj_mahal.components import (
    PICKS,
    PLAYER_COUNTS,
    SUITS,
    Bonus,
    Bonuses,
    Capital,
    Colour,
    Components,
    Deal,
    Pairings,
    ProvinceTiles,
    Suits,
    Whites,
    deck_of,
)
from rules.taj_mahal.geography import MOST_CITIES, City, Map, Point, Road, backbone, cross
from rules.text import Text, sentences, tr

MOST_ROADS = 120
MOST_FACES = 14  # different cards of one colour
MOST_CARDS = 160

# Distances, on a map that is stretched to fill a board of 100 by 75.
_BOARD = 100, 75
_ONE_PLACE = 0.5
_CROWDED = 5  # the least for the usual distance between neighbours in a province
_STRAY = 3.5  # times that usual distance

_CHECK_ITS_PLACE = tr("Check its `at`.")


def _names(map: Map) -> Iterator[Mistake]:
    yield from untypable([city.name for city in map.cities], VERBS, ("map", "cities"))
    yield from repeats((typed_form(each.name) for each in map.provinces), ("map", "provinces"))


def _size(map: Map) -> Iterator[Mistake]:
    for key, held, most in (
        ("cities", len(map.cities), MOST_CITIES),
        ("roads", len(map.roads), MOST_ROADS),
    ):
        if held > most:
            yield Mistake(("map", key), _too_many(held, most))


def _roads(map: Map) -> Iterator[Mistake]:
    """A misspelt road can leave a city with none, and that is one mistake."""
    if wrong := list(_wrong_roads(map)):
        yield from wrong
        return
    for city in (city for city, ends in map.neighbours.items() if not ends):
        problem = tr("No road leads to this city. Name at least one of its neighbours.")
        yield Mistake((*_place_of(map, city), "roads"), problem)


def _wrong_roads(map: Map) -> Iterator[Mistake]:
    for city in map.cities:
        at = *_place_of(map, city.name), "roads"
        for name in city.roads:
            if (end := map.city_named(name)) is None:
                yield Mistake(at, _no_such_city(map, name))
            elif end == city.name:
                yield Mistake(at, tr("A road cannot lead from a city to itself. Remove it."))


def _positions(map: Map) -> Iterator[Mistake]:
    """A slip in a number must not pass for a strange province, or spoil the whole picture."""
    if len(map.province_of) < len(map.cities):
        return  # two cities have one name
    places = map.stretched(*_BOARD)
    lines = _lines(map, places)
    usual = median(lines.values())

    def mistakes(problems: dict[City, Text]) -> list[Mistake]:
        return [
            Mistake((*_place_of(map, city), "at"), sentences(problem, _CHECK_ITS_PLACE))
            for city, problem in problems.items()
        ]

    far = tr("This city is far from the others of its province.")
    if strays := _strays(map, places):
        # One wild number squashes the stretched map, and then sound provinces look odd too.
        as_written = _strays(map, {city.name: city.at for city in map.cities})
        yield from mistakes(dict.fromkeys(as_written or strays, far))
    elif usual < _CROWDED:
        problem = tr("The cities of each province are too close together for so large a map.")
        fix = tr("Move them apart, or move the provinces nearer to each other.")
        yield Mistake(("map", "provinces"), sentences(problem, fix))
    else:
        problems = {
            other: tr("This city is in the same place as {city}.", city=quoted(one))
            for one, other in combinations(places, 2)
            if dist(places[one], places[other]) < _ONE_PLACE
        }
        for one, other in combinations(lines, 2):
            if cross(*(places[city] for city in (*one, *other))):
                city = _most_isolated(map, places, *one, *other)
                beyond = map.province_of[(other if city in one else one)[0]].name
                problems[city] = tr(
                    "The province {name} lies between this city and the others of its province.",
                    name=quoted(beyond),
                )
        yield from mistakes(problems)


def _lines(map: Map, places: Mapping[City, Point]) -> dict[Road, float]:
    """The lines that join up each province, with their lengths."""
    lines = (line for province in map.provinces for line in backbone(province, places))
    return {line: dist(places[line[0]], places[line[1]]) for line in lines}


def _strays(map: Map, places: Mapping[City, Point]) -> list[City]:
    lines = _lines(map, places)
    longest = _STRAY * median(lines.values())
    return [_most_isolated(map, places, *line) for line in lines if lines[line] > longest > 0]


def _most_isolated(map: Map, places: Mapping[City, Point], *cities: City) -> City:
    def isolation(city: City) -> float:
        return sum(dist(places[city], places[each]) for each in map.province_of[city].cities)

    return max(cities, key=isolation)


def _capital(map: Map, capital: Capital) -> Iterator[Mistake]:
    if not map.city_named(capital.city):
        yield Mistake(("capital", "city"), _no_such_city(map, capital.city))
    yield from _one_gift(capital.bonus, ("capital", "bonus"))


def _bonuses(map: Map, capital: Capital, bonuses: Bonuses) -> Iterator[Mistake]:
    for index, tile in enumerate(bonuses.tiles):
        yield from _one_gift(tile, ("bonuses", "tiles", index))
    if seat := map.city_named(capital.city):
        needed = sum(city.fortress and city.name != seat for city in map.cities)
        if needed != len(bonuses.tiles):
            rule = tr("Each fortress on the map needs one, except the capital.")
            yield Mistake(("bonuses", "tiles"), sentences(rule, _count(len(bonuses.tiles), needed)))


def _goods(map: Map, province_tiles: ProvinceTiles) -> Iterator[Mistake]:
    if (held := len(province_tiles.goods)) != len(map.provinces):
        rule = tr("Each province on the map needs one line.")
        yield Mistake(
            ("province_tiles", "goods"), sentences(rule, _count(held, len(map.provinces)))
        )


def _cards(
    suits: Suits, pairings: Sequence[Pairings], whites: Whites, deal: Deal
) -> Iterator[Mistake]:
    for index, table in enumerate(pairings):
        at = "pairings", index, "colours"
        yield from repeats(table.colours, at)
        if Colour.WHITE in table.colours:
            yield Mistake(at, tr("White cards go under `[whites]`. Choose another colour."))
    deck, players = deck_of(suits, pairings, whites), PLAYER_COUNTS[-1]
    for suit in SUITS:
        if (faces := len({card for card in deck if card.colour is suit})) > MOST_FACES:
            rule = tr("The colour {colour} has too many different cards.", colour=quoted(suit))
            yield Mistake(("pairings", suit), sentences(rule, _too_many(faces, MOST_FACES)))
    if len(deck) < (needed := (deal.hand + PICKS) * players - 1):
        rule = tr("The deck is too small to deal the hands and the supply.")
        yield Mistake(("suits", "cards"), sentences(rule, _count(len(deck), needed)))
    elif len(deck) > MOST_CARDS:
        rule = tr("The deck is too large.")
        yield Mistake(("suits", "cards"), sentences(rule, _too_many(len(deck), MOST_CARDS)))


def _one_gift(tile: Bonus, at: Path) -> Iterator[Mistake]:
    if tile.good and tile.points:
        yield Mistake(at, tr("A bonus tile gives a good or points, not both. Remove one."))


def _place_of(map: Map, city: City) -> Path:
    return "map", "provinces", map.province_of[city].name, "cities", city


def _no_such_city(map: Map, name: str) -> Text:
    problem = tr("The map has no city {name}.", name=quoted(name))
    return sentences(problem, advice(name, map.province_of) or tr("Name one of its cities."))


def _count(held: int, needed: int) -> Text:
    problem = tr("The game needs {needed}, and here are {held}.", needed=needed, held=held)
    if held < needed:
        return sentences(problem, tr("Add {number}.", number=needed - held))
    return sentences(problem, tr("Remove {number}.", number=held - needed))


def _too_many(held: int, most: int) -> Text:
    problem = tr("There is room for {most}, and here are {held}.", most=most, held=held)
    return sentences(problem, tr("Remove {number}.", number=held - most))


OWN_SETS = OwnSets(
    Components, (_names, _size, _roads, _positions, _capital, _bonuses, _goods, _cards)
)
