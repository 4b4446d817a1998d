"""The standing order that a player can leave."""

from rules.contract import Choice, Order
from rules.taj_mahal.actions import pick
from rules.taj_mahal.components import Symbol
from rules.taj_mahal.view import View


def orders(view: View) -> list[Order]:
    if view.seat is None or view.players[view.seat].withdrawn:
        return []
    return [
        Order(
            key="withdraw",
            label="Withdraw at my next turn",
            moves=("withdraw",),
            follow_ups=(*_sites(view), *map(pick, dict.fromkeys(view.supply))),
            period=view.visit,
            condition=f"during visit {view.visit}",
        )
    ]


def _sites(view: View) -> list[Choice]:
    """Wherever the player might build: rivals who withdraw first can leave them in the lead."""
    codes = view.province.codes(view.visit)
    taken = {palace.city for palace in view.palaces if not palace.crowned}
    sites = []
    for city, code in codes.items():
        if city not in taken:
            bonus = f": {view.bonuses[city]}" if city in view.bonuses else ""
            sites.append(Choice(f"palace {code}", f"Palace {code} {city}{bonus}", code))
    if Symbol.MOGUL not in view.claimed:
        sites += [Choice(f"crown {code}", f"Crown {code} {c}", code) for c, code in codes.items()]
    return sites
