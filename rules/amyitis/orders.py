"""Standing orders: a pass, and an answer to each question that closes a round.

Each of those questions has a verb of its own, so an order never answers for a hired craft.
"""

from rules.amyitis.components import PLAIN_GOODS, Good, Row, Temple
from rules.amyitis.temples import CAMEL, TALENT
from rules.amyitis.view import View
from rules.contract import Order


def orders(view: View) -> list[Order]:
    if view.seat is None:
        return []
    player = view.players[view.seat]
    passing = Order(
        key="pass",
        label="Pass for the rest of the round",
        moves=("pass",),
        period=view.round.number,
        condition=f"during round {view.round.number}",
    )
    standing = [] if player.passed else [passing]
    standing += [
        _routine(f"procession-{temple}", f"Procession: {temple.title()}", f"procession {temple}")
        for temple in Temple
    ]
    standing += [
        _routine(f"ishtar-{gift}", f"Ishtar: take the {gift}", f"gift {gift}")
        for gift in (CAMEL, TALENT)
    ]
    standing += [
        _routine(
            f"tammouz-{row}",
            f"Tammouz: wine, or else the {row} row",
            *(f"reap {either} {Good.WINE}" for either in sorted(Row, key=lambda r: r is not row)),
            *(f"reap {row} {good}" for good in PLAIN_GOODS),
        )
        for row in Row
    ]
    if view.box.temples.prizes[len(view.players)] > 1:
        standing.append(_routine("no-swap", "Tammouz: never swap", "swap nothing"))
    spare_first = [*sorted(PLAIN_GOODS, key=player.goods.count, reverse=True), Good.WINE]
    discards = (f"discard {good}" for good in spare_first)
    return [*standing, _routine("discard", "Discard my commonest goods, wine last", *discards)]


def _routine(key: str, label: str, *moves: str) -> Order:
    return Order(key=key, label=label, moves=moves, routine=True, question=moves[0].split()[0])
