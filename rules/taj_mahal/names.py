"""What each thing is called, and the short facts that labels and pictures share."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from rules.sets.limits import shown_name
from rules.taj_mahal.components import (
    EDITION,
    SPECIAL_POINTS,
    Bonus,
    Card,
    Colour,
    Good,
    Special,
    Symbol,
    components,
)
from rules.taj_mahal.geography import City, Province
from rules.text import Text, Wording, layout, listed, tr, trc, trn

PALACE_ICON, CROWN_ICON = "taj_palace", "taj_crown"

SYMBOLS = {
    Symbol.ELEPHANT: tr("Elephant"),
    # Translators: the emperor of India.
    Symbol.MOGUL: tr("Mogul"),
    Symbol.VIZIER: tr("Vizier"),
    Symbol.GENERAL: trc("army", "General"),
    Symbol.MONK: tr("Monk"),
    Symbol.PRINCESS: tr("Princess"),
}
COLOURS = {
    Colour.RED: trc("colour", "red"),
    Colour.YELLOW: trc("colour", "yellow"),
    Colour.GREEN: trc("colour", "green"),
    Colour.VIOLET: trc("colour", "violet"),
    Colour.WHITE: trc("colour", "white"),
}
GOODS = {
    Good.RICE: tr("Rice"),
    Good.TEA: tr("Tea"),
    Good.SPICE: tr("Spice"),
    Good.GEMS: tr("Gems"),
}
_SPECIALS = {
    Special.MOGUL: trc("card", "special Mogul"),
    Special.ELEPHANT: trc("card", "special Elephant"),
    Special.POINTS: trc("card", "special +{points}", points=SPECIAL_POINTS),
    Special.COLOUR_CHANGE: trc("card", "colour change"),
}

_MAP = components(EDITION).map
_PLACES = {*_MAP.province_of, *(each.name for each in _MAP.provinces)}


def icon(thing: Symbol | Colour | Good | Special) -> str:
    return f"taj_{thing.replace(' ', '_')}"


def card_icon(face: Card | Special) -> str:
    return icon(face.colour if isinstance(face, Card) else face)


@cache
def card(face: Card | Special) -> Text:
    """`red Elephant+Monk`."""
    name = _coloured(face.colour, symbols(face)) if isinstance(face, Card) else _SPECIALS[face]
    return name.with_icon(card_icon(face))


def _coloured(colour: Colour, symbols: Text) -> Text:
    match colour:
        case Colour.RED:
            # Translators: a card, such as Elephant+Monk. Be brief, and put the colour where it
            # need not agree with the symbols.
            return trc("card", "red {symbols}", symbols=symbols)
        case Colour.YELLOW:
            return trc("card", "yellow {symbols}", symbols=symbols)
        case Colour.GREEN:
            return trc("card", "green {symbols}", symbols=symbols)
        case Colour.VIOLET:
            return trc("card", "violet {symbols}", symbols=symbols)
        case Colour.WHITE:
            return trc("card", "white {symbols}", symbols=symbols)


def symbols(face: Card) -> Text:
    first, *second = (SYMBOLS[symbol] for symbol in face.symbols)
    return layout("{a}+{b}", a=first, b=second[0]) if second else first


def each_card(faces: Iterable[Card | Special]) -> Text:
    return listed(map(card, faces))


def cards(count: int) -> Text:
    return trn("{count} card", "{count} cards", count)


def special_cards(count: int) -> Text:
    return trn("{count} special card", "{count} special cards", count)


@cache
def rewards(*won: Symbol) -> Text:
    return listed(SYMBOLS[reward].with_icon(icon(reward)) for reward in won)


@lru_cache(maxsize=64)
def good(kind: Good, count: int = 1) -> Text:
    match kind:
        case Good.RICE:
            name = trn("{count} rice", "{count} rice", count)
        case Good.TEA:
            name = trn("{count} tea", "{count} tea", count)
        case Good.SPICE:
            name = trn("{count} spice", "{count} spice", count)
        case Good.GEMS:
            name = trn("{count} gem", "{count} gems", count)
    return name.with_icon(icon(kind))


@lru_cache(maxsize=64)
def goods(*held: Good) -> Text:
    """`1 rice and 1 tea`."""
    return listed(good(kind, count) for kind, count in Counter(held).items())


def tiles(courtier: Symbol, count: int) -> Text:
    # Translators: the courtier is a Vizier, a General, a Monk or a Princess.
    return trn(
        "{count} {courtier} tile", "{count} {courtier} tiles", count, courtier=SYMBOLS[courtier]
    )


def palaces(count: int) -> Text:
    return trn("{count} palace", "{count} palaces", count)


def points(count: int) -> Text:
    return trn("{count} point", "{count} points", count)


def bonus(tile: Bonus) -> Text:
    if tile.good:
        return good(tile.good)
    return points(tile.points) if tile.points else cards(1)


@lru_cache(maxsize=64)
def province(place: Province) -> Text:
    return shown_name(place.name, _PLACES)


@lru_cache(maxsize=1024)
def city(place: City, code: str) -> Text:
    return layout("{code} {name}", code=code, name=shown_name(place, _PLACES))


def plus(count: int) -> Text:
    return trn("+{count} point", "+{count} points", count)


def get(things: Wording) -> Text:
    return tr("get {things}", things=things)
