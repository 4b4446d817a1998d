"""What a club's own values must get right, beyond each one's limits."""

from collections import Counter
from collections.abc import Iterator

from rules.after_the_flood.components import (
    EXITS,
    SUMER,
    Components,
    Good,
    History,
    Improving,
    Income,
    Map,
    Market,
    Pieces,
    Place,
)
from rules.after_the_flood.empires import BABYLON_ARMIES
from rules.sets.limits import Mistake, OwnSets, Path, not_rising, quoted, repeats, too_few
from rules.text import either, sentences, tr

PLAYERS = 3
MOST_SELLERS = 4  # of one good, that the market's picture has room for

_PRODUCTS = {Place.IRRIGATION: Good.GRAIN, Place.WEAVING: Good.TEXTILE}


def _improving(improving: Improving) -> Iterator[Mistake]:
    return not_rising(improving.points, ("improving", "points"))


def _start(pieces: Pieces, market: Market) -> Iterator[Mistake]:
    for good, count in Counter(pieces.first_goods).items():
        if good in market.bank:
            yield from too_few(market.bank[good], PLAYERS * count, ("market", "bank", good))
    yield from repeats(pieces.first_jobs, ("pieces", "first_jobs"))
    yield from _among(pieces.first_jobs, (*_PRODUCTS, Place.TOOLMAKERS), ("pieces", "first_jobs"))


def _prices(market: Market) -> Iterator[Mistake]:
    """Trade leads only up the list of goods, or a match could go round in circles for ever."""
    goods = list(Good)
    for good, prices in market.prices.items():
        at = "market", "prices", good
        yield from repeats(prices, at)
        yield from _among(prices, (*dict.fromkeys([*goods[: goods.index(good)], Good.TOOL]),), at)


def _sellers(market: Market, map: Map) -> Iterator[Mistake]:  # noqa: A002
    for place, goods in map.sells.items():
        at = "map", "sells", place
        yield from repeats(goods, at)
        yield from _among(goods, tuple(market.prices), at)
        if len(goods) > 2 and place is not Place.DILMUN:
            yield Mistake(at, sentences(tr("This region has room for 2 goods."), tr("Remove one.")))
    for good in market.prices:
        if not 1 <= sum(good in goods for goods in map.sells.values()) <= MOST_SELLERS:
            problem = tr(
                "From 1 to {most} places must sell {good}.", most=MOST_SELLERS, good=quoted(good)
            )
            yield Mistake(("map", "sells"), problem)


def _income(income: Income) -> Iterator[Mistake]:
    for place, table in income.boxes.items():
        at = "income", "boxes", place
        yield from _among((table.good,), (_PRODUCTS[place],), (*at, "good"))
        for key, level in (
            ("all_level", (0, 1, 2)),
            ("two_ahead", (0, 1)),
            ("one_ahead", (1, 2)),
        ):
            if len({getattr(table, key)[rank] for rank in level}) > 1:
                yield Mistake((*at, key), tr("Give players who are level the same number."))


def _empires(history: History, pieces: Pieces) -> Iterator[Mistake]:
    yield from not_rising(history.declines, ("history", "declines"))
    homes = tuple(place for place in EXITS if place not in SUMER)
    for era, empires in enumerate(history.empires):
        at = "history", "empires", era
        yield from repeats((empire.name for empire in empires), at)
        yield from _among(tuple(e.home for e in empires if e.home), homes, (*at, "home"))
    largest = max(empire.armies for empires in history.empires for empire in empires)
    yield from too_few(pieces.armies, largest + BABYLON_ARMIES, ("pieces", "armies"))


def _among(words: tuple[str, ...], allowed: tuple[str, ...], at: Path) -> Iterator[Mistake]:
    for word in words:
        if word not in allowed:
            problem = tr("The game can't use {value} here.", value=quoted(word))
            fix = tr("Write {words}.", words=either(map(quoted, allowed)))
            yield Mistake(at, sentences(problem, fix))


OWN_SETS = OwnSets(Components, (_improving, _start, _prices, _sellers, _income, _empires))
