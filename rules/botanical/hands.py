"""Where the hidden cards are."""

from rules.botanical.components import components
from rules.botanical.state import State
from rules.contract import Seat
from rules.hands import Hands


def _hidden(state: State, viewer: Seat) -> list[list[str]]:
    rivals = [seat for seat in state.seats if seat not in state.side_of(viewer)]
    return [*state.piles.values(), *(state.hands[seat].cards for seat in rivals)]


def _named(move: str) -> str | None:
    verb, _, name = move.partition(" ")
    return name if verb in ("plant", "build") else None


HANDS = Hands[State](
    hand=lambda state, seat: state.hands[seat].cards,
    hidden=_hidden,
    deck=lambda state: [name for pile in components(state.edition).piles.values() for name in pile],
    named=_named,
    back=lambda state, name: state.card(name).pile,
)
