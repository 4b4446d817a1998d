"""What each good, place and piece is called, and its icon."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from rules.after_the_flood.components import Empire, Good, Place
from rules.text import Text, Wording, layout, listed, tr, trc, trn

WORKER_ICON, SCRIBE_ICON = "flood_worker", "flood_scribe"
ARMY_ICON, EMPIRE_ICON, CITY_ICON = "flood_army", "flood_empire", "flood_city"

# The available pieces, in a move and among the regions of a picture.
WORKER, ARMY = "worker", "army"

# Translators: Place names are written on the map, so keep them short. Sentences use them with no
# article, after "in", "to" and "from". If your language cannot do that, recast the sentence.
SUMER = tr("Sumer")

PLACES = {
    Place.IRRIGATION: trc("box for workers", "Irrigation"),
    Place.WEAVING: trc("box for workers", "Weaving"),
    Place.TOOLMAKERS: trc("box for workers", "Toolmakers"),
    Place.SCRIBES: trc("box for workers", "Scribes"),
    Place.DILMUN: tr("Dilmun"),
    Place.MITTANI: tr("Mittani"),
    Place.AMORITES: tr("Amorites"),
    Place.EGYPT: tr("Egypt"),
    Place.KASSITES: tr("Kassites"),
    Place.HITTITES: tr("Hittites"),
    Place.ELAM: tr("Elam"),
    Place.CHALDEA: tr("Chaldea"),
    Place.ASSYRIA: tr("Assyria"),
    Place.GUTI: tr("Guti"),
    Place.AKKAD: tr("Akkad"),
    Place.ISIN: tr("Isin"),
    Place.LARSA: tr("Larsa"),
    Place.SIPPAR: tr("Sippar"),
    Place.BABYLON: tr("Babylon"),
    Place.NIPPUR: tr("Nippur"),
    Place.SHURUPPAK: tr("Shuruppak"),
    Place.URUK: tr("Uruk"),
    Place.UR: tr("Ur"),
    Place.ERIDU: tr("Eridu"),
    Place.UMMA: tr("Umma"),
    Place.LAGASH: tr("Lagash"),
}

GOODS = {
    Good.GRAIN: trc("kind of good", "grain"),
    Good.TEXTILE: trc("kind of good", "textiles"),
    Good.WOOD: trc("kind of good", "wood"),
    Good.METAL: trc("kind of good", "metal"),
    Good.TOOL: trc("kind of good", "tools"),
    Good.OIL: trc("kind of good", "oil"),
    Good.GOLD: trc("kind of good", "gold"),
    # Translators: Lapis lazuli, the blue stone.
    Good.LAPIS: trc("kind of good", "lapis"),
}

GOOD_ICONS = {good: f"flood_{good}" for good in Good}


def empire_name(empire: Empire) -> Text:
    return PLACES[empire.home] if empire.home else SUMER


def empire_region(era: int, empire: Empire) -> str:
    """Its name among the regions of a picture. The same empire can rise in two eras."""
    return f"empire-{era}-{empire.name}"


def stall_region(place: Place, good: Good) -> str:
    """The same, for one good as one place sells it."""
    return f"{place}-{good}"


@cache
def amount(good: Good, count: int = 1) -> Text:
    return {
        Good.GRAIN: trn("{count} grain", "{count} grain", count),
        Good.TEXTILE: trn("{count} textile", "{count} textiles", count),
        Good.WOOD: trn("{count} wood", "{count} wood", count),
        Good.METAL: trn("{count} metal", "{count} metal", count),
        Good.TOOL: trn("{count} tool", "{count} tools", count),
        Good.OIL: trn("{count} oil", "{count} oil", count),
        Good.GOLD: trn("{count} gold", "{count} gold", count),
        Good.LAPIS: trn("{count} lapis", "{count} lapis", count),
    }[good].with_icon(GOOD_ICONS[good])


def heap(goods: Iterable[Good]) -> Text:
    """`2 grain and 1 tool`. One kind needs no list, which keeps the log small."""
    amounts = [amount(good, count) for good, count in Counter(goods).items()]
    return amounts[0] if len(amounts) == 1 else listed(amounts)


@cache
def workers(count: int) -> Text:
    return trn("{count} worker", "{count} workers", count).with_icon(WORKER_ICON)


@cache
def scribes(count: int) -> Text:
    return trn("{count} scribe", "{count} scribes", count).with_icon(SCRIBE_ICON)


def toolmakers(count: int) -> Text:
    return trn("{count} toolmaker", "{count} toolmakers", count).with_icon(WORKER_ICON)


@cache
def armies(count: int) -> Text:
    return trn("{count} army", "{count} armies", count).with_icon(ARMY_ICON)


def city(place: Place) -> Text:
    return PLACES[place].with_icon(CITY_ICON)


def points(count: int) -> Text:
    return trn("{count} point", "{count} points", count)


def plus_points(count: int) -> Text:
    return trn("+{count} point", "+{count} points", count)


@cache
def worth(value: int) -> Text:
    # Translators: A good's value, which counts for workers, bids and equipment. Keep it short.
    return tr("value {value}", value=value)


def left_in_bank(good: Good, count: int) -> Text:
    return tr("The bank has {goods} left.", goods=amount(good, count))


def started(founder: str, empire: Empire) -> Text:
    return tr("{player} has already started {empire}.", player=founder, empire=empire_name(empire))


def era(number: int) -> Text:
    return tr("Era {era}", era=number)


def entry(name: Wording, items: Wording) -> Text:
    """One line of a table in words."""
    return tr("{name}: {items}.", name=name, items=items)


def noted(name: Wording, note: Wording) -> Text:
    return layout("{name} ({note})", name=name, note=note)
