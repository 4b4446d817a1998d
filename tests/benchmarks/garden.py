"""How the cost of listing Botanical's placements grows with the garden."""

from rules.botanical import GAME
from rules.botanical.components import EDITION, FLAT_PATH, GRASS, UPRIGHT_PATH, components
from rules.botanical.garden import Garden
from rules.botanical.grid import Piece, remoteness
from rules.chance import Chance
from tests.benchmarks.report import cpu_seconds, report

GROUNDWORK = [FLAT_PATH, UPRIGHT_PATH, GRASS]
DECK = [card for card in components(EDITION).cards.values() if card.has_roots]
FEW, GARDENS = 40, 5


def grown(size, seed):
    """A garden of legal placements, half of them paths and grass, each near the middle."""
    chance, pieces = Chance(str(seed)), GAME.setup(1, seed).pieces
    while len(pieces) < size:
        cards = DECK if chance.below(2) else GROUNDWORK
        card = cards[chance.below(len(cards))]
        if nearest := sorted(Garden(EDITION, pieces).spots(card), key=remoteness)[:10]:
            pieces += (Piece(card.name, chance.draw(nearest)),)
    return pieces


def listing_seconds(size):
    """To survey a garden afresh, and list the spots for paths, grass and a mixed hand."""
    gardens = [grown(size, seed) for seed in range(GARDENS)]

    def list_spots():
        for pieces in gardens:
            garden = Garden(EDITION, pieces)
            for card in (*GROUNDWORK, *DECK[::12]):
                garden.spots(card)

    return cpu_seconds(list_spots) / GARDENS


def main():
    small, big = listing_seconds(FEW), listing_seconds(10 * FEW)
    report(
        "Botanical: placements, ten times the cards",
        big / small,
        "x",
        at_most=12,
        note=f"{big * 1000:.1f} ms at {10 * FEW} cards and {small * 1000:.1f} ms at {FEW}",
    )


if __name__ == "__main__":
    main()
