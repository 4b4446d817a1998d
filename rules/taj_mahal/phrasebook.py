"""Every step that can be named, and what else the log and the players call it."""

from functools import cache
from itertools import combinations_with_replacement

from rules.contract import Seat
from rules.phrases import typed_form
from rules.taj_mahal.components import (
    SPECIAL_POINTS,
    SUITS,
    SYMBOLS,
    Card,
    Colour,
    Special,
    card_order,
)
from rules.taj_mahal.state import State
from rules.text import tr

LACKING = {
    "play": tr("You hold no coloured card like that."),
    "add": tr("You hold no white or special card like that."),
    "take": tr("The supply has no card like that."),
}

_PAIRS = [Card(c, pair) for c in SUITS for pair in combinations_with_replacement(SYMBOLS, 2)]


def phrasebook(state: State, typed: list[str]) -> dict[str, str]:
    book = dict(_cards())
    for city, code in _codes(state).items():
        book[f"palace {code}"] = f"build; place; {city}"
        book[f"crown {code}"] = f"build; place; palace; {city}"
    return book


def synonyms(state: State) -> dict[str, str]:
    """A city by its name, and a card with its symbols in the other order."""
    cities = {
        f"{verb} {name}": f"{verb} {code}"
        for city, code in _codes(state).items()
        for name in (typed_form(city), typed_form(city.replace("'", " ")))
        for verb in ("palace", "crown")
    }
    return cities | _turned_cards()


def _codes(state: State) -> dict[str, str]:
    provinces = (state.box.map.provinces[place] for place in state.route)
    return {
        city: code
        for visit, province in enumerate(provinces, start=1)
        for city, code in province.codes(visit).items()
    }


@cache
def _turned_cards() -> dict[str, str]:
    return {
        " ".join([verb, card.colour, *reversed(card.symbols)]): f"{verb} {card.words}"
        for card in _PAIRS
        for verb in ("play", "take")
    }


@cache
def _cards() -> dict[str, str]:
    cards = [*_PAIRS, *(Card(Colour.WHITE, (symbol,)) for symbol in SYMBOLS)]
    book = {
        "withdraw": "leave; retire; without playing",
        "add nothing": "no extra card; no card; none; alone",
    }
    for card in cards:
        colour = "; purple" if card.colour is Colour.VIOLET else ""
        book[f"play {card.words}"] = f"card; lay{colour}"
        book[f"add {card.words}"] = f"card; extra; play{colour}"
        book[f"take {card.words}"] = f"card; pick; supply{colour}"
    for special in Special:
        book[f"add {special}"] = "card; extra; play; use"
        book[f"play {special}"] = "card"
    book[f"add {Special.COLOUR_CHANGE}"] += "; color"
    book[f"add {Special.POINTS}"] += f"; {SPECIAL_POINTS}"
    return book


def at_hand(state: State, seat: Seat) -> list[str]:
    hand, codes = sorted(set(state.players[seat].hand), key=card_order), state.codes.values()
    return [
        "withdraw",
        *(f"{'add' if card.colour is Colour.WHITE else 'play'} {card.words}" for card in hand),
        "add nothing",
        *(f"add {special}" for special in state.players[seat].specials),
        *(f"{verb} {code}" for verb in ("palace", "crown") for code in codes),
        *(f"take {card.words}" for card in dict.fromkeys(state.visit.supply)),
    ]
