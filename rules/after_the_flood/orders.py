"""Standing orders."""

from rules.after_the_flood.view import View
from rules.contract import Order


def orders(view: View) -> list[Order]:
    if view.seat is None or view.active is None:
        return []
    era = f"during era {view.era}"
    passing = Order(
        key="pass",
        label="Pass with no bid at my next action",
        moves=("pass", "bid nothing"),
        period=view.era,
        condition=era,
    )
    improving = [
        Order(
            key="improve-always",
            label="Always improve, with every luxury",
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
            label="Improve no city in this era",
            moves=("improve nothing",),
            question="improve",
            period=view.era,
            condition=era,
        ),
    ]
    return improving if view.players[view.seat].passed else [passing, *improving]
