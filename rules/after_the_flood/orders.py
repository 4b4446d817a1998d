"""Standing orders."""

from rules.after_the_flood.view import View
from rules.contract import Order
from rules.text import tr


def orders(view: View) -> list[Order]:
    if view.seat is None or view.active is None:
        return []
    era = tr("during era {era}", era=view.era)
    passing = Order(
        key="pass",
        label=tr("Pass with no bid on my next turn"),
        moves=("pass", "bid nothing"),
        period=view.era,
        condition=era,
    )
    improving = [
        Order(
            key="improve-always",
            label=tr("Always improve, with every luxury"),
            moves=(
                *(f"improve {place}" for place in view.box.sumer),
                *(f"add {good}" for good in view.box.luxuries),
                "score",
            ),
            routine=True,
            question="improve",
        ),
        Order(
            key="improve-nothing",
            label=tr("Improve no city in this era"),
            moves=("improve nothing",),
            question="improve",
            period=view.era,
            condition=era,
        ),
    ]
    return improving if view.players[view.seat].passed else [passing, *improving]
