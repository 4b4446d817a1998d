"""How the choices are set out on a panel."""

from msgspec.structs import replace

from rules.amyitis import actions, caravan, crafts, names
from rules.amyitis.components import Craft
from rules.amyitis.pieces import Step
from rules.amyitis.state import State
from rules.contract import Choice, Section
from rules.text import Text, Wording, sentences, tr

_MOVE_THE_CARAVAN = tr("Move the caravan")
_LINES_UNDER_THE_GARDENS = 3


def menu(state: State, choices: list[Choice]) -> list[Section]:
    if state.step in (Step.ENGINEER, Step.FREE_IRRIGATION, Step.PLANTING):
        return [Section(choices, _LINES_UNDER_THE_GARDENS)]
    if state.step is not Step.ACTION:
        return []
    stops = [choice for choice in choices if choice.move.startswith("caravan")]
    hires = [choice for choice in choices if choice.move.startswith("hire")]
    cheapest: dict[str, Choice] = {}
    for hire in hires:
        cheapest.setdefault(hire.move.split()[1], hire)
    buttons = [_in_short(state, craft, cheapest[craft]) for craft in Craft if craft in cheapest]
    return [
        Section(stops, lines=0, title=_MOVE_THE_CARAVAN),
        Section([*buttons, actions.PASS]),
        Section(hires if len(hires) > len(cheapest) else [], 0, tr("Hire from any group")),
    ]


def _in_short(state: State, craft: Craft, hire: Choice) -> Choice:
    """Two that cost nothing share a line."""
    price = state.round.groups[int(hire.move.split()[2]) - 1].price
    return replace(hire, name=_hire(craft), facts=(crafts.cost(price),) if price else ())


def _hire(craft: Craft) -> Text:
    return tr("Hire {worker}", worker=names.WORKERS[craft])


def closed(state: State) -> dict[Wording, Wording]:
    if state.step is not Step.ACTION:
        return {}
    rules: dict[Wording, Wording] = {}
    if not caravan.stop_choices(state):
        ring = len(state.box.ring.cities)
        stops = ((state.caravan.at + step) % ring for step in (1, 2))
        reasons = dict.fromkeys(caravan.why_not_stop(state, place) for place in stops)
        rules[_MOVE_THE_CARAVAN] = sentences(*reasons)
    for craft in Craft:
        groups = enumerate(state.round.groups, start=1)
        numbers = [number for number, group in groups if craft in group.face_up] or [1]
        if all(reasons := dict.fromkeys(crafts.why_not_hire(state, craft, n) for n in numbers)):
            rules[_hire(craft)] = sentences(*reasons)
    return rules
