"""Where the hidden cards are."""

from rules.contract import Seat
from rules.hands import Hands
from rules.taj_mahal.components import COLOURS, Card
from rules.taj_mahal.state import State


def _hidden(state: State, viewer: Seat) -> list[list[Card]]:
    return [state.deck, *(state.players[seat].hand for seat in state.seats if seat != viewer)]


def _named(move: str) -> Card | None:
    verb, *words = move.split()
    return Card.named(words) if verb in ("play", "add") and words[0] in COLOURS else None


HANDS = Hands[State](
    hand=lambda state, seat: state.players[seat].hand,
    hidden=_hidden,
    deck=lambda state: state.box.deck,
    named=_named,
)
