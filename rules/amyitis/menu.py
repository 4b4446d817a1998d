"""How the choices are set out on a panel."""

from rules.amyitis import caravan, crafts
from rules.amyitis.components import Craft
from rules.amyitis.pieces import Step
from rules.amyitis.state import State
from rules.contract import Choice, Section
from rules.text import Wording
from rules.wording import counted


def menu(state: State, choices: list[Choice]) -> list[Section]:
    if state.step is not Step.ACTION:
        return []
    stops = [choice for choice in choices if choice.move.startswith("caravan")]
    hires = [choice for choice in choices if choice.move.startswith("hire")]
    cheapest: dict[str, Choice] = {}
    for hire in hires:
        cheapest.setdefault(hire.move.split()[1], hire)
    return [
        Section([_in_short(state, cheapest[craft]) for craft in Craft if craft in cheapest]),
        Section(hires if len(hires) > len(cheapest) else [], lines=0, title="Hire from any group"),
        Section(stops, lines=0, title="Move the caravan"),
        Section([Choice("pass", "Pass for the round")]),
    ]


def _in_short(state: State, hire: Choice) -> Choice:
    _, craft, group = hire.move.split()
    price = state.round.groups[int(group) - 1].price
    cost = counted(price, "talent") if price else "free"
    return Choice(hire.move, f"{craft.title()} {group}: {cost}")


def closed(state: State) -> dict[Wording, Wording]:
    if state.step is not Step.ACTION:
        return {}
    rules: dict[Wording, Wording] = {}
    if not caravan.stop_choices(state):
        ring = len(state.box.ring.cities)
        stops = ((state.caravan.at + step) % ring for step in (1, 2))
        reasons = dict.fromkeys(caravan.why_not_stop(state, place) for place in stops)
        rules["move the caravan"] = " ".join(filter(None, reasons))
    for craft in Craft:
        groups = enumerate(state.round.groups, start=1)
        numbers = [number for number, group in groups if craft in group.face_up] or [1]
        if all(reasons := dict.fromkeys(crafts.why_not_hire(state, craft, n) for n in numbers)):
            rules[f"hire the {craft.title()}"] = " ".join(filter(None, reasons))
    return rules
