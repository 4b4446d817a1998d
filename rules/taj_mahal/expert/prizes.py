"""Roughly what the rewards of this visit are worth to a seat, in points."""

from functools import lru_cache
from typing import NamedTuple

from rules.contract import Edition, Seat
from rules.taj_mahal.components import SPECIAL_FOR, Good, Symbol, components
from rules.taj_mahal.geography import City
from rules.taj_mahal.scoring import goods_points
from rules.taj_mahal.state import State
from rules.taj_mahal.strategy import HORIZON, LATER_GOOD, SPECIAL_A_VISIT

LATER_LINK = 0.5  # the chance of making a link that lies open
BONUS_CARD = 0.9
FIRST_TILE = 0.3  # of the special that a pair would buy
SECOND_TILE = 0.7


class Prizes(NamedTuple):
    rewards: dict[Symbol, float]  # each as if it were the only one won
    palaces: dict[City, float]  # the free cities, best first
    crowns: dict[City, float]


def cities_of(state: State, seat: Seat) -> frozenset[City]:
    return frozenset([palace.city for palace in state.palaces if palace.seat == seat])


@lru_cache(maxsize=2048)
def reach(edition: Edition, cities: frozenset[City]) -> dict[City, frozenset[str]]:
    """For each city beside these palaces, the provinces to which they would link it."""
    land, left = components(edition).map, set(cities)
    linked: dict[City, frozenset[str]] = {}
    while left:
        chain = [left.pop()]
        for city in chain:
            chain += land.neighbours[city] & left
            left -= land.neighbours[city]
        provinces = frozenset([land.province_of[city].name for city in chain])
        for beside in {end for city in chain for end in land.neighbours[city]}:
            linked[beside] = linked.get(beside, provinces) | provinces
    return linked


@lru_cache(maxsize=2048)
def links_ahead(
    edition: Edition, cities: frozenset[City], ahead: tuple[int, ...]
) -> tuple[int, ...]:
    """The best link that these palaces offer in each of the provinces ahead."""
    linked, provinces = reach(edition, cities), components(edition).map.provinces
    return tuple(
        max([len(linked.get(city, ())) for city in provinces[place].cities]) for place in ahead
    )


@lru_cache(maxsize=64)
def goods_ahead(edition: Edition, visits_done: int) -> dict[Good, int]:
    tiles = components(edition).province_tiles.goods[visits_done:]
    return {good: sum(tile.count(good) for tile in tiles) for good in Good}


@lru_cache(maxsize=2048)
def _sites(
    edition: Edition, cities: frozenset[City], here: int, ahead: tuple[int, ...]
) -> dict[City, float]:
    """What one more palace would add in each city of this visit, now and later."""
    sites = components(edition).map.provinces[here].cities
    linked = reach(edition, cities.difference(sites))
    built = cities.intersection(sites)
    already = {name for city in built for name in linked.get(city, ())}
    later = sum(links_ahead(edition, cities, ahead))
    return {
        city: len(linked.get(city, frozenset()) - already)
        + LATER_LINK * (sum(links_ahead(edition, cities | {city}, ahead)) - later)
        for city in sites
    }


def prizes(state: State, seat: Seat) -> Prizes:
    number, player = state.visit.number, state.players[seat]
    later, ahead = goods_ahead(state.edition, number), tuple(state.route[number:])
    crowns = _sites(state.edition, cities_of(state, seat), state.route[number - 1], ahead)

    def worth(*goods: Good) -> float:
        return goods_points(player.goods, goods) + LATER_GOOD * sum([later[g] for g in goods])

    palaces = dict(crowns)
    for palace in state.palaces[-len(crowns) - 1 :]:
        if not palace.crowned:
            palaces.pop(palace.city, None)
    for city in palaces:
        if bonus := state.bonuses.get(city):
            palaces[city] += worth(bonus.good) if bonus.good else bonus.points or BONUS_CARD
    palaces = dict(sorted(palaces.items(), key=lambda site: -site[1]))
    rewards = {
        Symbol.ELEPHANT: worth(*state.box.goods(number)),
        Symbol.MOGUL: 1 + max(crowns.values()),
    }
    palace_worth = 1 + next(iter(palaces.values()), 0)
    for courtier, special in SPECIAL_FOR.items():
        share = SECOND_TILE if courtier in player.tiles else FIRST_TILE
        gain = 0 if special in player.specials else SPECIAL_A_VISIT[special]
        rewards[courtier] = palace_worth + share * gain * min(len(ahead), HORIZON)
    return Prizes(rewards, palaces, crowns)
