"""What each thing is called, and the short facts that labels and pictures share."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from rules.amyitis.components import EDITION, Card, City, Craft, Good, Row, Temple, Tile, components
from rules.contract import Seat, who
from rules.sets.limits import shown_name
from rules.text import Text, Wording, listed, series, tr, trc, trn

CAMEL_ICON, TALENT_ICON = "amyitis_camel", "amyitis_talent"
WATER_ICON, TILE_ICON = "amyitis_water", "amyitis_tile"

GOODS = {
    Good.BARLEY: tr("Barley"),
    Good.DATES: trc("fruit", "Dates"),
    Good.PALM: trc("plant", "Palm"),
    Good.SALT: tr("Salt"),
    Good.WINE: tr("Wine"),
}
WORKERS = {
    Craft.PEASANT: tr("Peasant"),
    Craft.PRIEST: tr("Priest"),
    Craft.ENGINEER: tr("Engineer"),
    Craft.MERCHANT: tr("Merchant"),
}
CARDS = {
    Card.BANKER: tr("Banker"),
    # Translators: someone who leads a caravan.
    Card.CARAVANEER: tr("Caravaneer"),
    Card.PALACE: trc("Amyitis", "Palace"),
    Card.GARDENER: tr("Gardener"),
}
TEMPLES = {Temple.ISHTAR: tr("Ishtar"), Temple.MARDUK: tr("Marduk"), Temple.TAMMOUZ: tr("Tammouz")}
ROWS = {Row.TOP: tr("top row"), Row.BOTTOM: tr("bottom row")}

# Most lines of the log name one of a thing, which is half as much to store without its plural.
_ONE_GOOD = {
    Good.BARLEY: tr("1 barley"),
    Good.DATES: trc("fruit", "1 date"),
    Good.PALM: trc("plant", "1 palm"),
    Good.SALT: tr("1 salt"),
    Good.WINE: tr("1 wine"),
}

_CITIES = {place.name for place in components(EDITION).ring.cities}

FREE = trc("price", "free")
ANY_CARD = tr("any Court card")


def icon(thing: Good | Craft | Card | Temple) -> str:
    return f"amyitis_{thing}"


def city(place: City) -> Text:
    return shown_name(place.name, _CITIES)


def temple(god: Temple) -> Text:
    return TEMPLES[god].with_icon(icon(god))


def card(kind: Card, level: int) -> Text:
    """Gardeners have a number in place of a level."""
    if kind is Card.GARDENER:
        return trn("{count} Gardener", "{count} Gardeners", level).with_icon(icon(kind))
    return tr("{card} level {level}", card=CARDS[kind], level=level).with_icon(icon(kind))


@lru_cache(maxsize=64)
def good(kind: Good, count: int = 1) -> Text:
    match kind:
        case Good.BARLEY:
            name = trn("{count} barley", "{count} barley", count)
        case Good.DATES:
            # Translators: the fruit.
            name = trn("{count} date", "{count} dates", count)
        case Good.PALM:
            # Translators: the tree.
            name = trn("{count} palm", "{count} palms", count)
        case Good.SALT:
            name = trn("{count} salt", "{count} salt", count)
        case Good.WINE:
            name = trn("{count} wine", "{count} wine", count)
    return (_ONE_GOOD[kind] if count == 1 else name).with_icon(icon(kind))


def each_good(held: Iterable[Good]) -> list[Text]:
    return [good(kind, count) for kind, count in Counter(held).items()]


@lru_cache(maxsize=256)
def goods(*held: Good) -> Text:
    """`2 salt and 1 wine`."""
    return listed(each_good(held))


def any_goods(count: int) -> Text:
    # Translators: barley, dates, palms, salt or wine.
    return trn("{count} good", "{count} goods", count)


@lru_cache(maxsize=64)
def camels(count: int) -> Text:
    name = tr("1 camel") if count == 1 else trn("{count} camel", "{count} camels", count)
    return name.with_icon(CAMEL_ICON)


@lru_cache(maxsize=64)
def talents(count: int) -> Text:
    # Translators: the coin of Babylon.
    name = tr("1 talent") if count == 1 else trn("{count} talent", "{count} talents", count)
    return name.with_icon(TALENT_ICON)


def points(count: int) -> Text:
    return trn("{count} point", "{count} points", count)


def tiles(count: int) -> Text:
    return trn("{count} tile", "{count} tiles", count)


def spaces(count: int) -> Text:
    # Translators: a distance on the board. One space is from one city to the next.
    return trn("{count} space", "{count} spaces", count)


def plant(quality: int) -> Text:
    return tr("a plant of quality {quality}", quality=quality).with_icon(TILE_ICON)


def stock_on(tile: Tile) -> list[Text]:
    """The camels and talents that come with it."""
    stock = (camels, tile.camels), (talents, tile.talents)
    return [name(count) for name, count in stock if count]


def pay(things: Wording) -> Text:
    # Translators: a cost, after the colon of a label.
    return tr("pay {things}", things=things)


def get(things: Wording) -> Text:
    # Translators: a gain, after the colon of a label.
    return tr("get {things}", things=things)


def plus(count: int) -> Text:
    return trn("+{count} point", "+{count} points", count)


def take(thing: Wording) -> Text:
    return tr("Take {thing}", thing=thing)


def entry(name: Wording, *facts: Wording) -> Text:
    """`Name: fact, fact.`"""
    return trc("legend", "{name}: {meaning}.", name=name, meaning=series(facts))


def pays(seat: Seat, things: Wording) -> Text:
    return tr("{player} pays {things}.", player=who(seat), things=things)
