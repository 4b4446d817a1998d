"""The improvements that a seat could still trade its way to in this era."""

from collections.abc import Sequence
from functools import lru_cache

from rules.after_the_flood.components import Good, Place, components
from rules.after_the_flood.scoring import WOOD_TO_IMPROVE
from rules.after_the_flood.state import State
from rules.contract import Edition, Seat

NOTHING: frozenset[Good] = frozenset()


def on_sale(state: State, seat: Seat) -> frozenset[Good]:
    """What a seat's traders could buy, if it had the price."""
    placed, goods = state.players[seat].placed, set[Good]()
    for place, sold in _markets(state.edition):
        garrison = state.garrisons.get(place)
        if garrison.owner == seat if garrison else placed[place]:
            goods.update(sold)
    return frozenset(goods.difference(good for good, left in state.bank.items() if not left))


@lru_cache(maxsize=8)
def _markets(edition: Edition) -> list[tuple[Place, tuple[Good, ...]]]:
    places = components(edition).map.places
    return [(place, site.sells) for place, site in places.items() if site.sells]


@lru_cache(maxsize=8)
def _paid_with(edition: Edition) -> dict[Good, Sequence[Good]]:
    """What each good is best got for. A tool is made from metal, so never buys it."""
    prices = components(edition).market.prices
    basic = [good for good in prices[Good.METAL] if good in (Good.GRAIN, Good.TEXTILE)]
    return {**prices, Good.METAL: basic, Good.TOOL: [Good.METAL]}


class _Basket:
    def __init__(
        self, edition: Edition, amounts: tuple[int, ...], on_sale: frozenset[Good], toolmakers: int
    ) -> None:
        self.paid_with, self.stock = _paid_with(edition), dict(zip(Good, amounts, strict=True))
        self.on_sale, self.toolmakers, self.trades = on_sale, toolmakers, 0

    def take(self, good: Good) -> bool:
        """Set one of a good aside, from stock or by trading for it."""
        if self.stock[good]:
            self.stock[good] -= 1
            return True
        if not (self.toolmakers if good is Good.TOOL else good in self.on_sale):
            return False
        prices = sorted(self.paid_with[good], key=lambda price: not self.stock[price])
        if not any(map(self.take, prices)):
            return False
        self.toolmakers -= good is Good.TOOL
        self.trades += 1
        return True


@lru_cache(maxsize=8192)
def within_reach(
    edition: Edition, amounts: tuple[int, ...], on_sale: frozenset[Good], toolmakers: int
) -> tuple[tuple[int, ...], int]:
    """How many luxuries each of the next few improvements could have, and the trades needed."""
    basket, luxuries = _Basket(edition, amounts, on_sale, toolmakers), components(edition).luxuries
    sets: list[int] = []
    while len(sets) < 3 and all(basket.take(Good.WOOD) for _ in range(WOOD_TO_IMPROVE)):
        held_first = sorted(luxuries, key=lambda good: not basket.stock[good])
        sets.append(sum(map(basket.take, held_first)))
    return tuple(sets), basket.trades
