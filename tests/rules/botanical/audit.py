"""What the shared suite needs to know about Botanical."""

from rules.botanical.components import components
from rules.botanical.grid import covered


def check_pieces(state):
    placed = [piece.card for piece in state.pieces if state.card(piece.card).has_roots]
    held = [name for hand in state.hands for name in hand.cards]
    piled = [name for pile in state.piles.values() for name in pile]
    deck = [name for pile in components(state.edition).piles.values() for name in pile]
    assert sorted(placed + held + piled) == sorted(deck)
    cells = [cell for p in state.pieces for cell in covered(state.card(p.card).size, p.at)]
    assert len(cells) == len(set(cells))
    assert all(y >= 0 for _, y in cells)
    assert all(min(hand.paths, hand.grass, hand.redraws) >= 0 for hand in state.hands)


def change_secrets(state, seat, chance):
    """Swap each card that `seat` cannot see for one from the same pile."""
    for owner, hand in enumerate(state.hands):
        if owner not in state.side_of(seat):
            for place, name in enumerate(hand.cards):
                if (owner, name) != (state.active, state.picked):
                    pile = state.piles[state.card(name).pile]
                    pile.append(name)
                    hand.cards[place] = chance.draw(pile)
    for pile in state.piles.values():
        pile.reverse()
