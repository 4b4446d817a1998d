"""Standing orders. Only the draw is routine: every later step depends on the garden."""

from rules.botanical.components import Pile
from rules.botanical.view import View
from rules.contract import Order
from rules.text import tr

_DRAWS = {
    Pile.SMALL: tr("Always draw a small plant"),
    Pile.WIDE: tr("Always draw a wide plant"),
    Pile.TALL: tr("Always draw a tall plant"),
    Pile.LARGE: tr("Always draw a large plant"),
    Pile.AMENITY: tr("Always draw an amenity"),
}


def orders(view: View) -> list[Order]:
    draws = {pile.value: _DRAWS[pile] for pile in Pile if view.piles[pile]}
    draws["path"] = tr("Always take a path and a grass")
    return [
        Order(
            key=f"draw-{word}", label=label, moves=(f"draw {word}",), routine=True, question="draw"
        )
        for word, label in draws.items()
    ]
