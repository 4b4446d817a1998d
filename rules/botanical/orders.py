"""Standing orders. Only the draw is routine: every later step depends on the garden."""

from rules.botanical.components import Pile
from rules.botanical.view import View
from rules.contract import Order


def orders(view: View) -> list[Order]:
    draws = {pile.value: pile.card for pile in Pile if view.piles[pile]}
    draws["path"] = "a path and a grass"
    return [
        Order(
            key=f"draw-{word}",
            label=f"Always draw {what}",
            moves=(f"draw {word}",),
            routine=True,
            question="draw",
        )
        for word, what in draws.items()
    ]
