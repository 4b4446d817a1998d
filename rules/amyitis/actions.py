"""What the active seat is asked, what it may answer, and what each answer does."""

from collections.abc import Callable

from rules.amyitis import caravan, court, crafts, garden, names, rounds, temples
from rules.amyitis.components import Card, Craft, Good, Row, Temple
from rules.amyitis.pieces import Step
from rules.amyitis.state import State
from rules.contract import Choice
from rules.text import Text, sentences, tr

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
PASS = Choice("pass", tr("Pass"), detail=tr("Take no more turns in this round"))

_WHICH_ROW = tr("Which good do you take from the fields?")
_WHICH_AREA = tr("Which area do you irrigate?")
_QUESTIONS: dict[Step, Callable[[State], Text]] = {
    Step.ACTION: lambda _: tr("Do you move the caravan, hire a worker, or pass for this round?"),
    Step.PEASANT: lambda _: _WHICH_ROW,
    Step.PRIEST: lambda _: sentences(
        tr("The prizes come when the round ends, so others can still overtake you."),
        tr("Which temple does your Priest enter?"),
    ),
    Step.ENGINEER: lambda state: sentences(
        tr("Your Engineer scores {points}.", points=names.points(state.box.garden.engineer_points)),
        _WHICH_AREA,
    ),
    Step.SALE: caravan.sale_question,
    Step.FREE_IRRIGATION: lambda _: sentences(
        tr("After a sale you must irrigate, for no points."), _WHICH_AREA
    ),
    Step.PAYMENT: lambda state: sentences(
        caravan.asks_for(state.city, state.trade.owed), tr("What do you pay?")
    ),
    Step.PLANTING: lambda state: sentences(
        garden.strength(garden.plant_quality(state), state.player.cards[Card.GARDENER]),
        tr("Which square do you plant?"),
    ),
    Step.COURT: lambda _: tr("Which Court card do you take?"),
    Step.PROCESSION: lambda _: sentences(
        tr("You lead the procession: one temple gets your cube, and the others get neutral cubes."),
        tr("Which temple do you enter?"),
    ),
    Step.ISHTAR: lambda _: sentences(
        tr("You are first in the temple of Ishtar."), tr("Do you take a camel or a talent?")
    ),
    Step.TAMMOUZ: lambda _: sentences(tr("You are first in the temple of Tammouz."), _WHICH_ROW),
    Step.SWAP: lambda _: sentences(
        tr("You are second in the temple of Tammouz."),
        tr("Do you swap one of your goods for another?"),
    ),
    Step.SWAP_FOR: lambda state: tr(
        "What do you take for {goods}?", goods=names.goods(*state.trade.given)
    ),
    Step.DISCARD: rounds.discard_question,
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

_ONE_ACTION = tr("You can do that only at the start of your turn, and only until you pass.")

# For each verb but `sell`: the questions that it answers, and the rule against it at others.
_TIMES = {
    "hire": ([Step.ACTION], _ONE_ACTION),
    "caravan": ([Step.ACTION], _ONE_ACTION),
    "pass": ([Step.ACTION], tr("You cannot pass now. Finish what you have started.")),
    "field": ([Step.PEASANT], tr("You need to hire a Peasant to take a good from the fields.")),
    "temple": ([Step.PRIEST], tr("You need to hire a Priest to enter a temple.")),
    "irrigate": (
        [Step.ENGINEER, Step.FREE_IRRIGATION],
        tr("You can irrigate only when you hire an Engineer, or when you finish selling goods."),
    ),
    "pay": ([Step.PAYMENT], tr("You pay goods only when a city asks for them.")),
    "plant": ([Step.PLANTING], tr("You can plant only when you have just paid for a plant.")),
    "take": (
        [Step.COURT],
        tr("You take a Court card only when you have just bought it, or a tile gives it."),
    ),
    "done": ([Step.SALE], tr("That ends a sale of goods, and you are not selling any.")),
    "procession": (
        [Step.PROCESSION],
        tr("The last player of the round leads the procession, when everyone has passed."),
    ),
    "gift": (
        [Step.ISHTAR],
        tr("Only the first player in the temple of Ishtar chooses a prize, when the round ends."),
    ),
    "reap": (
        [Step.TAMMOUZ],
        tr("Only the first player in the temple of Tammouz takes a good, when the round ends."),
    ),
    "swap": (
        [Step.SWAP],
        tr("Only the second player in the temple of Tammouz swaps a good, when the round ends."),
    ),
    "discard": (
        [Step.DISCARD],
        tr("You discard only when the round ends and you have too many goods."),
    ),
}


def question(state: State) -> Text:
    return _QUESTIONS[state.step](state)


def legal(state: State) -> list[Choice]:
    return _CHOICES[state.step](state)


def why_not(state: State, words: list[str]) -> Text | None:
    verb, *rest = words
    if verb == "take" and rest[0] in list(Good):
        if state.step is not Step.SWAP_FOR:
            return tr("You choose a good only in a swap, after you give one of yours to Tammouz.")
        return temples.why_not_swap_for(state, Good(rest[0]))
    if verb == "sell":
        return caravan.why_not_sell(state, Good(rest[0]))
    steps, rule = _TIMES[verb]
    return _why_not_now(state, words) if state.step in steps else rule


def _why_not_now(state: State, words: list[str]) -> Text | None:
    match words:
        case ["hire", craft, group]:
            return crafts.why_not_hire(state, Craft(craft), int(group))
        case ["field" | "reap", row, good]:
            return crafts.why_not_work(state, Row(row), Good(good))
        case ["irrigate", area]:
            return garden.why_not_irrigate(state, area)
        case ["caravan", *city]:
            return caravan.why_not_stop(state, caravan.place_of(state, " ".join(city)))
        case ["swap", good] if good != "nothing":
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
        case ["caravan", *city]:
            caravan.travel(state, " ".join(city))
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
