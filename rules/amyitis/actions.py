"""What the active seat is asked, what it may answer, and what each answer does."""

from collections.abc import Callable

from rules.amyitis import caravan, court, crafts, garden, rounds, temples
from rules.amyitis.components import Card, Craft, Good, Row, Temple
from rules.amyitis.pieces import Step
from rules.amyitis.state import State
from rules.contract import Choice
from rules.wording import listed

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
    Step.ACTION: "Hire, move the caravan or pass?",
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

# For each verb, the questions that it answers, and the rule that keeps it from the others.
_TIMES = {
    "hire": ([Step.ACTION], "You can hire only at the start of a turn, before you have passed."),
    "caravan": (
        [Step.ACTION],
        "You can move the caravan only at the start of a turn, before you have passed.",
    ),
    "pass": ([Step.ACTION], "You pass in place of an action. What is begun must be finished."),
    "field": ([Step.PEASANT], "It takes a Peasant to work a field."),
    "temple": ([Step.PRIEST], "It takes a Priest to enter a temple."),
    "irrigate": (
        [Step.ENGINEER, Step.FREE_IRRIGATION],
        "It takes an Engineer, or a finished sale in Babylon, to irrigate.",
    ),
    "pay": ([Step.PAYMENT], "You pay only what a city asks when you lead the caravan there."),
    "plant": ([Step.PLANTING], "You can plant only what you have just bought and paid for."),
    "take": ([Step.COURT], "A card comes from a Court city or a tile, once it is paid for."),
    "sell": (
        [Step.SALE],
        "You can sell only on leading the caravan to Babylon, two goods at most.",
    ),
    "done": ([Step.SALE], "That ends a sale in Babylon, and you are not making one."),
    "procession": (
        [Step.PROCESSION],
        "The last player in turn order leads the procession, once all have passed.",
    ),
    "gift": ([Step.ISHTAR], "Whoever is first in Ishtar's temple picks a gift when a round ends."),
    "reap": ([Step.TAMMOUZ], "Whoever is first in Tammouz's temple reaps when a round ends."),
    "swap": ([Step.SWAP], "Whoever is second in Tammouz's temple swaps once, when a round ends."),
    "discard": ([Step.DISCARD], "You discard only when a round ends with you over your limit."),
}


def question(state: State) -> str:
    if state.step is Step.SALE and state.trade.given:
        return "Sell a second good?"
    if state.step is Step.PLANTING:
        return f"Where does your plant of quality {garden.plant_quality(state)} go?"
    player = state.player
    return _QUESTIONS[state.step].format(
        goods=", ".join(player.goods) or "no goods",
        limit=court.goods_limit(state, state.mover),
        engineer=state.box.garden.engineer_points,
        city=state.city.name.title(),
        owed=listed(state.trade.owed),
    )


def legal(state: State) -> list[Choice]:
    return _CHOICES[state.step](state)


def why_not(state: State, words: list[str]) -> str | None:
    verb, *rest = words
    if verb == "take" and rest[0] in list(Good):
        if state.step is not Step.SWAP_FOR:
            return "You choose a good only in Tammouz's swap, once you have given one up."
        return temples.why_not_swap_for(state, Good(rest[0]))
    steps, rule = _TIMES[verb]
    return _why_not_now(state, words) if state.step in steps else rule


def _why_not_now(state: State, words: list[str]) -> str | None:
    match words:
        case ["hire", craft, group]:
            return crafts.why_not_hire(state, Craft(craft), int(group))
        case ["field" | "reap", row, good]:
            return crafts.why_not_work(state, Row(row), Good(good))
        case ["irrigate", area]:
            return garden.why_not_irrigate(state, area)
        case ["caravan", city]:
            return caravan.why_not_stop(state, caravan.place_of(state, city))
        case ["sell" | "swap", good] if good != "nothing":
            return state.player.lacks(Good(good))
        case ["done"]:
            return caravan.why_not_close(state)
        case ["pay", good]:
            return caravan.why_not_pay(state, Good(good))
        case ["plant", square]:
            return garden.why_not_plant(state, square, garden.plant_quality(state))
        case ["take", card, *goods]:
            return court.why_not_take(state, Card(card), *map(Good, goods))
        case ["discard", good]:
            return rounds.why_not_discard(state, Good(good))
    return None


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
