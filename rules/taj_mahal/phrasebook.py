"""Every step that can be named, and what else the log and the players call it."""

from functools import cache
from itertools import combinations_with_replacement

from rules.contract import Seat
from rules.taj_mahal.components import SUITS, SYMBOLS, Card, Colour, Special, card_order
from rules.taj_mahal.state import State


def phrasebook(state: State, typed: list[str]) -> dict[str, str]:
    book = dict(_cards())
    for visit, place in enumerate(state.route, start=1):
        for city, code in state.box.map.provinces[place].codes(visit).items():
            book[f"palace {code}"] = f"build; place; {city}"
            book[f"crown {code}"] = f"build; place; palace; {city}"
    return book


@cache
def _cards() -> dict[str, str]:
    pairs = list(combinations_with_replacement(SYMBOLS, 2))
    cards = [Card(colour, pair) for colour in SUITS for pair in pairs]
    cards += [Card(Colour.WHITE, (symbol,)) for symbol in SYMBOLS]
    book = {
        "withdraw": "leave; retire; without playing",
        "add nothing": "no extra card; none; alone",
    }
    for card in cards:
        colour = "; purple" if card.colour is Colour.VIOLET else ""
        book[f"play {card.words}"] = f"card; lay{colour}"
        book[f"add {card.words}"] = f"card; extra; play{colour}"
        book[f"take {card.words}"] = f"card; pick; supply{colour}"
    for special in Special:
        book[f"add {special}"] = f"card; extra; play; use; {special.called}"
        book[f"play {special}"] = f"card; {special.called}"
    book[f"add {Special.COLOUR_CHANGE}"] += "; color"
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
