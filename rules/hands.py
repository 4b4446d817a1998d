"""Where a game keeps its hidden cards, so that a plan can suppose who holds which."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules.contract import BaseState, Seat

S = TypeVar("S", bound=BaseState)
Card = Any  # as the game has them


@dataclass(frozen=True, kw_only=True)
class Hands(Generic[S]):
    """The lists that these give are the state's own."""

    hand: Callable[[S, Seat], list[Card]]
    hidden: Callable[[S, Seat], Sequence[list[Card]]]  # the piles and hands that a seat cannot see
    deck: Callable[[S], Sequence[Card]]  # every card in the game
    named: Callable[[str], Card | None]  # the card that a move takes from the hand
    back: Callable[[S, Card], object] = lambda state, card: None  # what all can see of it

    def is_secret(self, state: S, viewer: Seat) -> bool:
        """Whether the mover's hand is hidden from a seat."""
        return any(pile is self.hand(state, state.mover) for pile in self.hidden(state, viewer))

    def suppose(self, state: S, viewer: Seat, moves: Sequence[str]) -> str | None:
        """Swap the cards that some moves need into the mover's hand, from those that are hidden.

        Nothing that the viewer sees is changed. Returns the first move whose card cannot be there.
        """
        hand, missing = self.hand(state, state.mover), []
        spare = list(hand)
        for move in moves:
            if (card := self.named(move)) in spare:
                spare.remove(card)
            elif card is not None:
                missing.append((move, card))
        piles = [pile for pile in self.hidden(state, viewer) if pile is not hand]
        for move, card in missing:
            source = next((pile for pile in piles if card in pile), None)
            alike = [each for each in spare if self.back(state, each) == self.back(state, card)]
            if source is None or not alike:
                return move
            spare.remove(alike[0])
            hand[hand.index(alike[0])], source[source.index(card)] = card, alike[0]
        return None
