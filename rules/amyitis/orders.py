"""Standing orders: a pass, and an answer to each question that closes a round.

Each of those questions has a verb of its own, so an order never answers for a hired craft.
"""

from rules.amyitis import names
from rules.amyitis.components import PLAIN_GOODS, TEMPLE_PRIZES, Good, Row, Temple
from rules.amyitis.temples import GIFTS
from rules.amyitis.view import View
from rules.contract import Order
from rules.text import Text, tr

_TAMMOUZ = {
    Row.TOP: tr("Ask Tammouz for wine, else top row"),
    Row.BOTTOM: tr("Ask Tammouz for wine, else bottom row"),
}


def orders(view: View) -> list[Order]:
    if view.seat is None:
        return []
    player = view.players[view.seat]
    passing = Order(
        key="pass",
        label=tr("Pass for the round"),
        moves=("pass",),
        period=view.round.number,
        condition=tr("during round {number}", number=view.round.number),
    )
    standing = [] if player.passed else [passing]
    standing += [
        _routine(
            f"procession-{temple}",
            tr("Lead the procession to {god}", god=names.TEMPLES[temple]),
            f"procession {temple}",
        )
        for temple in Temple
    ]
    standing += [
        _routine(f"ishtar-{gift}", tr("Ask Ishtar for {prize}", prize=name), f"gift {gift}")
        for gift, name in GIFTS.items()
    ]
    standing += [
        _routine(
            f"tammouz-{row}",
            _TAMMOUZ[row],
            *(f"reap {either} {Good.WINE}" for either in sorted(Row, key=lambda r: r is not row)),
            *(f"reap {row} {good}" for good in PLAIN_GOODS),
        )
        for row in Row
    ]
    if TEMPLE_PRIZES[len(view.players)] > 1:
        standing.append(_routine("no-swap", tr("Never swap with Tammouz"), "swap nothing"))
    spare_first = [*sorted(PLAIN_GOODS, key=player.goods.count, reverse=True), Good.WINE]
    discards = (f"discard {good}" for good in spare_first)
    return [*standing, _routine("discard", tr("Discard doubles first, wine last"), *discards)]


def _routine(key: str, label: Text, *moves: str) -> Order:
    return Order(key=key, label=label, moves=moves, routine=True, question=moves[0].split()[0])
