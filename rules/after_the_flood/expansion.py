"""Expanding an empire: advancing, attacking, reinforcing and destroying cities."""

from rules.after_the_flood.combat import fight, hit_chance, needed, odds
from rules.after_the_flood.components import Place
from rules.after_the_flood.empires import MOST_IN_A_REGION
from rules.after_the_flood.pieces import Garrison, Stage
from rules.after_the_flood.prompt import Prompt, armies, pick
from rules.after_the_flood.state import State
from rules.contract import Choice, who
from rules.wording import counted

REPEAT_FEE = 1
SIEGE = 2
WALLED_SIEGE = 3


def frontier(state: State) -> list[Place]:
    """The regions that the active player's empire borders and does not hold."""
    held, places = state.regions_of(state.mover), state.box.map.places
    bordering = {neighbour for region in held for neighbour in places[region].exits}
    return [place for place in places if place in bordering and place not in held]


def siege_cost(state: State, place: Place) -> int:
    owner = state.cities[place].owner
    walled = state.has_city(owner, Place.SHURUPPAK) and len(state.cities_of(owner)) > 1
    return WALLED_SIEGE if walled else SIEGE


def repeat_fee(state: State) -> int:
    return REPEAT_FEE * state.action.begun


def options(state: State) -> list[Choice]:
    """Every expansion that the active player can pay for."""
    fee, paused = repeat_fee(state), state.action.front
    spare = state.player.armies - fee
    choices = []
    if paused and state.player.armies:
        choices.append(pick("attack", paused, "Press on in {}: no fee"))
    if spare < 1:
        return choices
    cost, borders = armies(fee + 1), frontier(state)
    choices += [pick("into", p, f"Into {{}}: {cost}") for p in borders if p not in state.garrisons]
    choices += [
        pick("attack", p, f"Attack {{}}: {_defenders(state, p)}, hit on {needed(state, p)}+")
        for p in borders
        if p in state.garrisons and p != paused
    ]
    held = state.regions_of(state.mover)
    choices += [
        pick("destroy", p, f"Destroy {{}}: {armies(fee + siege_cost(state, p))}")
        for p in held
        if p in state.cities
        and not state.has_city(state.mover, p)
        and siege_cost(state, p) <= spare
    ]
    choices += [
        pick("reinforce", p, f"Reinforce {{}}: {cost}")
        for p in held
        if state.garrisons[p].armies < MOST_IN_A_REGION
    ]
    return choices


def _defenders(state: State, place: Place) -> str:
    return counted(state.garrisons[place].armies, "defender")


def can_expand(state: State) -> bool:
    """An empire that has been driven off the map can always come back, while it has armies."""
    return bool(state.player.armies and (not state.regions_of(state.mover) or options(state)))


def begin(state: State) -> None:
    state.action.expanding = True
    state.action.stage = Stage.EXPAND if state.regions_of(state.mover) else Stage.HOME


def _question(state: State) -> str:
    ask = "Expand again, for a fee of 1 army?" if state.action.begun else "How will you expand?"
    return f"You have {armies(state.player.armies)} available. {ask}"


def _choices(state: State) -> list[Choice]:
    return [Choice("done", "Done expanding")] * state.action.begun + options(state)


def _expand(state: State, words: list[str]) -> None:
    if words == ["done"]:
        state.end_action()
        return
    verb, place = words[0], Place(words[1])
    action, seat, name = state.action, state.mover, place.title()
    if place != action.front and (fee := repeat_fee(state)):
        state.player.armies -= fee
        subject = f"{who(seat)} discards {armies(fee)} and"
    else:
        subject = who(seat)
    action.begun, action.front = True, None
    match verb:
        case "into":
            _occupy(state, place)
            state.tell(f"{subject} expands into {name}.")
        case "reinforce":
            _occupy(state, place)
            state.tell(f"{subject} reinforces {name}.")
        case "destroy":
            cost = siege_cost(state, place)
            state.player.armies -= cost
            owner = who(state.cities.pop(place).owner)
            state.tell(f"{subject} spends {armies(cost)} to destroy {owner}'s city at {name}.")
        case "attack":
            action.place, action.stage = place, Stage.RISK
            if subject != who(seat):
                state.tell(f"{subject} marches on {name}.")


def _occupy(state: State, place: Place) -> None:
    there = state.garrisons[place].armies if place in state.garrisons else 0
    state.garrisons[place] = Garrison(state.mover, there + 1)
    state.player.armies -= 1


def _risk_question(state: State) -> str:
    garrison, target = state.garrisons[state.picked], needed(state, state.picked)
    return (
        f"{who(garrison.owner)} holds {state.picked.title()} with {armies(garrison.armies)}. "
        f"You hit on {target}+ ({hit_chance(target):.0%}) and each miss costs an army. "
        f"How many of your {state.player.armies} will you risk?"
    )


def _limits(state: State) -> list[Choice]:
    choices = [
        Choice(f"risk {limit}", f"Risk {armies(limit)}: {odds(state, state.picked, limit)} to win")
        for limit in range(1, state.player.armies + 1)
    ]
    # Against one defender a single roll is the same as risking one army.
    if state.garrisons[state.picked].armies > 1:
        choices.append(Choice("roll", "Roll once, then decide"))
    return choices


def _attack(state: State, words: list[str]) -> None:
    once = words == ["roll"]
    if fight(state, state.picked, 1 if once else int(words[1]), once=once):
        _occupy(state, state.picked)
    else:
        state.action.front = state.picked
    state.action.stage = Stage.EXPAND


PROMPTS = {
    Stage.EXPAND: Prompt(
        ("into", "attack", "destroy", "reinforce", "done"), _question, _choices, _expand
    ),
    Stage.RISK: Prompt(("risk", "roll"), _risk_question, _limits, _attack),
}
