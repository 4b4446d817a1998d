"""How the choices are set out on a panel. A button pays with the cheapest good that will do."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.after_the_flood import actions, empires, eras, trade, workers
from rules.after_the_flood.components import BOXES, Good
from rules.after_the_flood.names import ARMY_ICON, PLACES, amount, armies, empire_region
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.prompt import cost
from rules.after_the_flood.state import State
from rules.contract import Choice, Section
from rules.game import clone
from rules.labels import offer, run
from rules.text import Wording, tr, trn

SECOND_THOUGHTS = {"with": tr("Or pay with another good:"), "station": tr("Or change that:")}

_SEND_OR_MOVE = tr("Send or move workers")


def menu(state: State, choices: list[Choice]) -> list[Section]:
    match state.action.stage:
        case Stage.FEE:
            fees = Section(_with_verb(choices, "pay"), 2, tr("Pay with something else"))
            return [fees, Section(_with_verb(choices, "pass"))]
        case Stage.ACTION:
            return _actions(state, choices)
        case Stage.SITE:
            return [_one_line(choices, actions.BUILD.name)]
        case Stage.WORKERS:
            return [Section(choices, 3, _SEND_OR_MOVE)]
        case Stage.WORKPLACE:
            wage = workers.cheapest_wage(state, state.action.crew)
            return _destinations([_waged(choice, wage) for choice in choices])
        case Stage.ERRAND:
            return _destinations(choices)
        case Stage.WAGE | Stage.PRICE:
            return [Section(choices, 4)]
        case Stage.TRADE:
            return [Section(_priced(state, choices), 4, actions.TRADE.name)]
        case Stage.MUSTER:
            return [
                Section(_with_verb(choices, "hire")),
                _one_line(_with_verb(choices, "equip"), tr("Equip your armies")),
                Section([_marching(state, choices[0])]),
            ]
        case Stage.HOME | Stage.EXPAND | Stage.RISK:
            return [Section(choices, 3)]
        case Stage.LUXURIES:
            return [Section([*_every_luxury(state, choices), *choices], 4)]
    return []


def closed(state: State) -> dict[Wording, Wording]:
    if state.action.stage is not Stage.ACTION:
        return {}
    main = (actions.PLACE, actions.TRADE, actions.BUILD, actions.EXPAND)
    names = {choice.move: choice.name for choice in main}
    if own := state.player.empire:
        names[f"start {own.name}"] = tr("Start another empire")
    else:
        starts = (empires.founding(state.era, e, e.armies) for e in state.box.empires(state.era))
        names |= {choice.move: choice.name for choice in starts}
    rules = {name: actions.why_not(state, move.split()) for move, name in names.items()}
    return {name: rule for name, rule in rules.items() if rule}


def _actions(state: State, choices: list[Choice]) -> list[Section]:
    """Each action is begun by its first step, and takes one line of the panel."""
    sections = []
    for opener in choices:
        if opener.move in ("place", "trade", "build", "expand"):
            actions.perform(after := clone(state), [opener.move])
            steps = actions.legal(after)
            if opener.move == "trade":
                steps = _priced(after, steps)
            title = _SEND_OR_MOVE if after.action.scribes else opener.name
            sections.append(_one_line([_begun_by(opener, step) for step in steps], title))
    return [
        *sections,
        _one_line(_with_verb(choices, "start"), tr("Start an empire")),
        Section(_with_verb(choices, "pass")),
    ]


def _begun_by(opener: Choice, step: Choice) -> Choice:
    """It picks its place on the map, but is not marked there: nearly every place would be."""
    return replace(step, move=run(opener.move, step.move), spot="", targets=step.regions[:1])


def _one_line(choices: Sequence[Choice], title: Wording) -> Section:
    """A list, or a button if there is only one choice."""
    return Section(choices, None if len(choices) == 1 else 0, title)


def _waged(choice: Choice, wage: Good) -> Choice:
    """A region is in a list, where its detail says what it is for."""
    facts = *(choice.facts if choice.spot in BOXES else ()), cost(amount(wage))
    return replace(choice, move=run(choice.move, f"with {wage}"), facts=facts)


def _destinations(choices: list[Choice]) -> list[Section]:
    boxes = [choice for choice in choices if choice.spot in BOXES]
    others = [choice for choice in choices if choice.spot not in BOXES]
    return [Section(boxes), Section(others, 0, tr("Send somewhere else"))]


def _marching(state: State, march: Choice) -> Choice:
    """An empire that enters its home unopposed leaves one army there."""
    empire = empires.own_empire(state)
    if empire.home is None or empire.home in state.garrisons:
        return march
    return offer(
        run(march.move, f"at {empire.home}", "station 1"),
        tr("Enter {place} with {armies}", place=PLACES[empire.home], armies=armies(1)),
        icon=ARMY_ICON,
        targets=(empire.home.value, empire_region(state.era, empire)),
    )


def _with_verb(choices: Iterable[Choice], verb: str) -> list[Choice]:
    return [choice for choice in choices if choice.move.split()[0] == verb]


def _priced(state: State, choices: list[Choice]) -> list[Choice]:
    """Each purchase, paid for."""
    paid = {}
    for place, good in trade.offers(state):
        price = min(trade.prices(state, good), key=state.box.value)
        choice = trade.purchase(place, good, (price,), trade.needs_sippar(state, place, good))
        paid[choice.move] = replace(choice, move=run(choice.move, f"with {price}"))
    return [paid.get(choice.move, choice) for choice in choices]


def _every_luxury(state: State, choices: list[Choice]) -> list[Choice]:
    moves = [choice.move for choice in _with_verb(choices, "add")]
    if len(moves) < 2:
        return []
    name = trn("Add {count} luxury", "Add {count} luxuries", len(moves))
    return [offer(run(*moves), name, eras.gain_from(state, len(moves)))]
