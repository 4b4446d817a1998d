"""What the active seat is asked, what it may answer, and what each answer does."""

from collections.abc import Callable

from rules.amyitis import caravan, court, crafts, garden, rounds, temples
from rules.amyitis.components import Card, Craft, Good, Row, Temple
from rules.amyitis.pieces import Step
from rules.amyitis.state import State
from rules.contract import Choice
from rules.wording import counted, listed

VERBS = {
    "hire": "hire peasant 2",
    "field": "field top salt",
    "temple": "temple marduk",
    "irrigate": "irrigate 4",
    "caravan": "caravan ur",
    "pay": "pay palm",
    "plant": "plant 1c",
    "take": "take banker",
    "sell": "sell dates",
    "done": "done",
    "pass": "pass",
    "procession": "procession ishtar",
    "gift": "gift camel",
    "reap": "reap bottom barley",
    "swap": "swap nothing",
    "discard": "discard salt",
}
PASS = Choice("pass", "Pass for the rest of the round")

_QUESTIONS = {
    Step.ACTION: "Hire, move the caravan or pass? You have {talents}, {camels} and {goods}.",
    Step.PEASANT: "Which row does your Peasant work?",
    Step.PRIEST: "Which temple does your Priest enter?",
    Step.ENGINEER: "Which area does your Engineer irrigate, for +{engineer}?",
    Step.SALE: "Babylon buys one or two goods. Which do you sell?",
    Step.FREE_IRRIGATION: "Your sale comes with an irrigation, for no points. Which area?",
    Step.PAYMENT: "{city} asks for {owed}. What do you pay?",
    Step.COURT: "Which Court card do you take?",
    Step.PROCESSION: (
        "You lead the procession. Which temple gets your cube? The others get neutral ones."
    ),
    Step.ISHTAR: "You are first in Ishtar's temple. A camel or a talent?",
    Step.TAMMOUZ: "You are first in Tammouz's temple. Which row do you reap?",
    Step.SWAP: "You are second in Tammouz's temple. Swap one of your goods for another?",
    Step.SWAP_FOR: "Which good do you take in exchange?",
    Step.DISCARD: "You may keep {limit} goods, and have {goods}. Which do you discard?",
}
_CHOICES: dict[Step, Callable[[State], list[Choice]]] = {
    Step.ACTION: lambda state: [*caravan.stop_choices(state), *crafts.hire_choices(state), PASS],
    Step.PEASANT: lambda state: crafts.field_choices(state, "field"),
    Step.PRIEST: lambda state: temples.temple_choices(state, "temple"),
    Step.ENGINEER: garden.area_choices,
    Step.SALE: caravan.sale_choices,
    Step.FREE_IRRIGATION: garden.area_choices,
    Step.PAYMENT: caravan.payment_choices,
    Step.PLANTING: garden.square_choices,
    Step.COURT: court.card_choices,
    Step.PROCESSION: lambda state: temples.temple_choices(state, "procession"),
    Step.ISHTAR: lambda state: list(temples.GIFT_CHOICES),
    Step.TAMMOUZ: lambda state: crafts.field_choices(state, "reap"),
    Step.SWAP: temples.swap_choices,
    Step.SWAP_FOR: temples.swap_for_choices,
    Step.DISCARD: rounds.discard_choices,
}


def question(state: State) -> str:
    if state.step is Step.SALE and state.trade.given:
        return "Sell a second good?"
    if state.step is Step.PLANTING:
        return f"Where does your plant of quality {garden.plant_quality(state)} go?"
    player = state.player
    return _QUESTIONS[state.step].format(
        talents=counted(player.talents, "talent"),
        camels=counted(player.camels, "camel"),
        goods=", ".join(player.goods) or "no goods",
        limit=court.goods_limit(state, state.mover),
        engineer=state.box.garden.engineer_points,
        city=state.city.name.title(),
        owed=listed(state.trade.owed),
    )


def legal(state: State) -> list[Choice]:
    return _CHOICES[state.step](state)


def perform(state: State, words: list[str]) -> None:
    if state.player.passed:
        _end_of_round(state, words)
    else:
        _action(state, words)


def _action(state: State, words: list[str]) -> None:
    match words:
        case ["pass"]:
            rounds.pass_round(state)
        case ["hire", craft, group]:
            crafts.hire(state, Craft(craft), int(group))
        case ["field", row, _]:
            crafts.work_field(state, Row(row))
            rounds.end_action(state)
        case ["temple", temple]:
            temples.send_priest(state, Temple(temple))
            rounds.end_action(state)
        case ["irrigate", area]:
            garden.irrigate(state, area)
        case ["caravan", city]:
            caravan.travel(state, city)
        case ["sell", good]:
            caravan.sell(state, Good(good))
        case ["done"]:
            caravan.close_sale(state)
        case ["pay", good]:
            caravan.pay(state, Good(good))
        case ["plant", square]:
            garden.plant(state, square)
        case ["take", card, *good]:
            court.take_card(state, Card(card), *map(Good, good))
            rounds.end_action(state)


def _end_of_round(state: State, words: list[str]) -> None:
    match words:
        case ["procession", temple]:
            temples.lead_procession(state, Temple(temple))
        case ["gift", gift]:
            temples.take_gift(state, gift)
        case ["reap", row, _]:
            crafts.work_field(state, Row(row))
            temples.offer_swap(state)
        case ["swap", "nothing"]:
            temples.decline_swap(state)
        case ["swap", good]:
            temples.give_up(state, Good(good))
        case ["take", good]:
            temples.swap_for(state, Good(good))
        case ["discard", good]:
            rounds.discard(state, Good(good))
