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
    best = dict.fromkeys(SYMBOLS, 0)
    for other, display in enumerate(visit.displays):
        if other != seat and display.cards and not display.withdrawn:
            shown = influence(display)
            for symbol in shown:
                best[symbol] = max(best[symbol], shown.count(symbol))
    mine = influence(visit.displays[seat])
    return {
        symbol: mine.count(symbol) - most
        for symbol, most in best.items()
        if symbol not in visit.claimed
    }


def rewards_led(visit: Visit, seat: Seat) -> list[Symbol]:
    """What `seat` would win by withdrawing now. A tie wins nothing."""
    if visit.displays[seat].withdrawn:
        return []
    return [symbol for symbol, margin in margins(visit, seat).items() if margin > 0]


def follows_suit(display: Display, card: Card) -> bool:
    return display.suit is None or card.colour is display.suit
