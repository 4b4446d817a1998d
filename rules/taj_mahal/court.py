"""The contest for the six rewards: who may play what, and who leads."""

from rules.contract import Seat
from rules.taj_mahal.components import SYMBOLS, Card, Symbol
from rules.taj_mahal.state import Display, Visit


def influence(display: Display) -> list[Symbol]:
    """Every symbol that a player has on the table."""
    shown = [symbol for card in display.cards for symbol in card.symbols]
    return shown + [symbol for special in display.specials for symbol in special.symbols]


def margins(visit: Visit, seat: Seat) -> dict[Symbol, int]:
    """For each unclaimed reward, how far `seat` is ahead of the best rival who is still in."""
    mine = influence(visit.displays[seat])
    rivals = [influence(visit.displays[other]) for other in visit.still_in if other != seat]
    return {
        symbol: mine.count(symbol) - max([0] + [shown.count(symbol) for shown in rivals])
        for symbol in SYMBOLS
        if symbol not in visit.claimed
    }


def rewards_led(visit: Visit, seat: Seat) -> list[Symbol]:
    """What `seat` would win by withdrawing now. A tie wins nothing."""
    if visit.displays[seat].withdrawn:
        return []
    return [symbol for symbol, margin in margins(visit, seat).items() if margin > 0]


def follows_suit(display: Display, card: Card) -> bool:
    return display.suit is None or card.colour is display.suit
