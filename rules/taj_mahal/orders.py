"""The standing order that a player can leave."""

from rules.contract import Choice, Order
from rules.taj_mahal.actions import pick
from rules.taj_mahal.components import Symbol
from rules.taj_mahal.sites import site_choice
from rules.taj_mahal.view import View
from rules.text import tr


def orders(view: View) -> list[Order]:
    if view.seat is None or view.players[view.seat].withdrawn:
        return []
    return [
        Order(
            key="withdraw",
            label=tr("Withdraw at my next turn"),
            moves=("withdraw",),
            follow_ups=(*_sites(view), *map(pick, dict.fromkeys(view.supply))),
            period=view.visit,
            condition=tr("during visit {number}", number=view.visit),
        )
    ]


def _sites(view: View) -> list[Choice]:
    """Wherever the player might build: rivals who withdraw first can leave them in the lead."""
    codes = view.province.codes(view.visit)
    taken = {palace.city for palace in view.palaces if not palace.crowned}
    sites = [
        site_choice("palace", code, view.bonuses.get(city))
        for city, code in codes.items()
        if city not in taken
    ]
    if Symbol.MOGUL not in view.claimed:
        sites += [site_choice("crown", code, None) for code in codes.values()]
    return sites
