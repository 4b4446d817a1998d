"""How the choices are set out on a panel. A button pays with the cheapest good that will do."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.after_the_flood import actions, empires, trade, workers
from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.scoring import improvement_points
from rules.after_the_flood.state import State
from rules.contract import Choice, Section
from rules.game import clone
from rules.labels import offer, run
from rules.text import Wording

SECOND_THOUGHTS = {"with": "Or pay for that with", "station": "Or change that"}

_BOXES = (Place.IRRIGATION, Place.WEAVING, Place.TOOLMAKERS, Place.SCRIBES)
_ACTIONS = {"place": "send workers", "trade": "trade", "build": "build", "expand": "expand"}


def menu(state: State, choices: list[Choice]) -> list[Section]:
    match state.action.stage:
        case Stage.FEE:
            fees = Section(_with_verb(choices, "pay"), lines=2, title="Pay with anything else")
            return [fees, Section(_with_verb(choices, "pass"))]
        case Stage.ACTION:
            return _actions(state, choices)
        case Stage.WORKERS:
            crews = _crews(choices)
            return [
                Section(crews),
                Section(_with_verb(choices, "move"), 0 if crews else 3, "Use a scribe"),
                Section(_with_verb(choices, "done")),
            ]
        case Stage.WORKPLACE:
            wage = f"with {workers.wages(state, state.action.crew)[0]}"
            paid = [replace(choice, move=run(choice.move, wage)) for choice in choices]
            return _destinations(paid)
        case Stage.ERRAND:
            return _destinations(choices)
        case Stage.WAGE | Stage.PRICE:
            return [Section([_good(state, choice) for choice in choices], lines=4)]
        case Stage.TRADE:
            trades = [_at_its_price(state, choice) for choice in choices]
            return [Section(trades, lines=4, title="Any trade")]
        case Stage.MUSTER:
            return [
                Section(_with_verb(choices, "hire")),
                Section(_with_verb(choices, "equip"), lines=0, title="Equip your armies"),
                Section([_marching(state, choices[0])]),
            ]
        case Stage.LUXURIES:
            return [Section([*_every_luxury(state, choices), *choices], lines=4)]
    return []


def closed(state: State) -> dict[Wording, Wording]:
    if state.action.stage is not Stage.ACTION:
        return {}
    empires = state.box.empires(state.era)
    names = _ACTIONS | {f"start {e.name}": f"start {e.name.title()}" for e in empires}
    if state.player.empire:
        names = _ACTIONS | {f"start {state.player.empire.name}": "start another empire"}
    rules = {name: actions.why_not(state, move.split()) for move, name in names.items()}
    return {name: rule for name, rule in rules.items() if rule}


def _actions(state: State, choices: list[Choice]) -> list[Section]:
    """An action that is a run of like steps is begun by its first."""
    opened = {}
    for opener in {choice.move for choice in choices}.intersection(actions.OPENERS.values()):
        actions.perform(after := clone(state), [opener])
        opened[opener] = actions.legal(after)

    def begun_by(opener: str, steps: Iterable[Choice]) -> list[Choice]:
        return [replace(step, move=run(opener, step.move), spot="") for step in steps]

    placings, trades = opened.get("place", []), opened.get("trade", [])
    return [
        Section(begun_by("place", _crews(placings))),
        Section(begun_by("place", _with_verb(placings, "move")), lines=0, title="Use a scribe"),
        Section(begun_by("trade", (_at_its_price(state, t) for t in trades)), 0, "Trade"),
        Section(begun_by("expand", opened.get("expand", [])), 0, "Expand your empire"),
        Section([choice for choice in choices if choice.move not in opened]),
    ]


def _destinations(choices: list[Choice]) -> list[Section]:
    """The picture counts the workers, so a box's button need only say what they do."""
    boxes = [choice for choice in choices if choice.spot.lower() in _BOXES or not choice.spot]
    return [
        Section([replace(box, name=box.label.partition(",")[0]) for box in boxes]),
        Section([choice for choice in choices if choice not in boxes], 0, "To a region"),
    ]


def _marching(state: State, march: Choice) -> Choice:
    """An empire that enters its home unopposed leaves one army there."""
    home = empires.own_empire(state).home
    if home is None or home in state.garrisons:
        return march
    return offer(run(march.move, f"at {home}", "station 1"), march.name, "station 1")


def _with_verb(choices: list[Choice], verb: str) -> list[Choice]:
    return [choice for choice in choices if choice.move.split()[0] == verb]


def _crews(choices: list[Choice]) -> list[Choice]:
    """The first says what is sent, so the rest need not."""
    return [
        Choice(crew.move, "Send 1 worker" if crew.move == "send 1" else crew.move.capitalize())
        for crew in _with_verb(choices, "send")
    ]


def _good(state: State, payment: Choice) -> Choice:
    good = Good(payment.move.split()[1])
    return replace(payment, name=good.title(), facts=(f"value {state.box.value(good)}",))


def _at_its_price(state: State, choice: Choice) -> Choice:
    verb, *rest = choice.move.split()
    if verb != "buy":
        return choice
    place, good = Place(rest[0]), Good(rest[1])
    price = min(trade.prices(state, good), key=state.box.value)
    facts = (
        [f"1 {price}", "Sippar's extra"]
        if trade.needs_sippar(state, place, good)
        else [f"for 1 {price}"]
    )
    name = choice.label.partition(":")[0]
    return offer(run(choice.move, f"with {price}"), name, *facts, spot=choice.spot)


def _every_luxury(state: State, choices: list[Choice]) -> list[Choice]:
    moves = [choice.move for choice in _with_verb(choices, "add")]
    if len(moves) < 2:
        return []
    points = improvement_points(state, len(state.action.spent) + len(moves))
    goods = ", ".join(move.split()[1] for move in moves)
    return [offer(run(*moves), f"Add {goods}", f"+{points}")]
