"""Every step that can be named, and what else the log and the players call it."""

from itertools import product

from rules.amyitis.caravan import fare
from rules.amyitis.components import Card, Craft, Good, Row, Temple
from rules.amyitis.court import goods_on_offer
from rules.amyitis.state import State
from rules.amyitis.temples import CAMEL, TALENT
from rules.amyitis.terraces import AREAS, SQUARES
from rules.contract import Seat
from rules.phrases import is_number


def phrasebook(state: State, typed: list[str]) -> dict[str, str]:
    numbers = [word for word in typed if is_number(word)]
    groups = [*map(str, range(1, len(state.players) + 1)), *numbers]
    book = {
        "pass": "for the rest of the round; for the round",
        "done": "stop selling; finish; end the sale; sell no more",
    }
    prices = {str(number): group.price for number, group in enumerate(state.round.groups, start=1)}
    for craft, group in product(Craft, groups):
        price = f"{prices[group]} talents" if prices.get(group) else "for free"
        book[f"hire {craft} {group}"] = f"recruit; take; group; {price}"
        if craft is Craft.MERCHANT:
            book[f"hire {craft} {group}"] += "; and take a camel; for a camel"
    for verb, row, good in product(("field", "reap"), Row, Good):
        book[f"{verb} {row} {good}"] = "work; use; reap; take; row"
    for temple in Temple:
        book[f"temple {temple}"] = "enter; send; priest"
        book[f"procession {temple}"] = "lead; temple"
    for area in [*numbers, *AREAS]:
        book[f"irrigate {area}"] = "area; water"
    for number, sides in AREAS.items():
        one, other = (square.name for square in sides.between)
        book[f"irrigate {number}"] += f"; between {one} and {other}; between {other} and {one}"
    for place, city in enumerate(state.box.ring.cities):
        camels = fare(state, state.mover, place)
        book[f"caravan {city.key}"] = f"lead; move; go; travel; {camels} camels"
    for square in SQUARES:
        book[f"plant {square}"] = "square; tile"
    for gift in CAMEL, TALENT:
        book[f"gift {gift}"] = "take; choose; from Ishtar"
    book["swap nothing"] = "make no swap; no swap; with Tammouz; keep"
    for good in Good:
        book[f"pay {good}"] = "give; spend; good"
        book[f"sell {good}"] = "good"
        book[f"swap {good}"] = "give up; away; good"
        book[f"take {good}"] = "good"
        book[f"discard {good}"] = "drop; good"
    return book | _cards(state)


def _cards(state: State) -> dict[str, str]:
    """The top Caravaneer's good is no part of its move, but may be said."""
    book = {f"take {card}": "buy; card" for card in Card}
    top = goods_on_offer(state, Card.CARAVANEER)[:1]
    for good in Good:
        if good in top:
            book[f"take {Card.CARAVANEER}"] += f"; {good}"
        else:
            book[f"take {Card.CARAVANEER} {good}"] = "buy; card"
    return book


def at_hand(state: State, seat: Seat) -> list[str]:
    groups = enumerate(state.round.groups, start=1)
    hires = [f"hire {craft} {number}" for number, group in groups for craft in group.face_up]
    return ["pass", *hires, *(f"caravan {city.key}" for city in state.box.ring.cities)]
