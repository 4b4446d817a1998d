"""What goods, palaces and a last hand are worth."""

from collections.abc import Iterable, Sequence

from rules.contract import Seat
from rules.taj_mahal.components import SUITS, Colour, Good
from rules.taj_mahal.geography import City
from rules.taj_mahal.state import Player, State


def goods_points(held: Sequence[Good], gained: Iterable[Good]) -> int:
    """Each good scores the number of its kind held once it has arrived."""
    goods, points = list(held), 0
    for good in gained:
        goods.append(good)
        points += goods.count(good)
    return points


def links(state: State, seat: Seat) -> dict[City, set[str]]:
    """For each city of this visit, the other provinces to which `seat`'s palaces would link it."""
    land, here = state.box.map, state.province.cities
    owned = {palace.city for palace in state.palaces if palace.seat == seat}.difference(here)
    linked = {}
    for start in here:
        reached: set[City] = set()
        frontier = owned & land.neighbours[start]
        while frontier:
            reached |= frontier
            frontier = {end for city in frontier for end in land.neighbours[city] & owned} - reached
        linked[start] = {land.province_of[city].name for city in reached}
    return linked


def built_here(state: State, seat: Seat) -> list[City]:
    here = state.province.cities
    return [palace.city for palace in state.palaces if palace.seat == seat and palace.city in here]


def palace_points(linked: dict[City, set[str]], cities: Sequence[City]) -> int:
    """One for building in this province at all, and one for each province linked to it."""
    return 1 + len({name for city in cities for name in linked[city]}) if cities else 0


def hand_points(player: Player) -> int:
    """One for each white or special card, and one for each card of the longest suit."""
    colours = [card.colour for card in player.hand]
    return colours.count(Colour.WHITE) + len(player.specials) + max(map(colours.count, SUITS))
