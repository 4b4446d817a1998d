"""Expanding an empire: advancing, attacking, reinforcing and destroying cities."""

from collections.abc import Iterator

from rules.after_the_flood.combat import fight, hit_chance, needed, odds
from rules.after_the_flood.components import Place
from rules.after_the_flood.empires import MOST_IN_A_REGION
from rules.after_the_flood.pieces import Garrison, Stage
from rules.after_the_flood.prompt import Prompt, armies, pick, why_not_done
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


def repeat_fee(state: State, place: Place) -> int:
    """Due for each expansion after the first, but not for pressing on with an attack."""
    return REPEAT_FEE if state.action.begun and place != state.action.front else 0


def _cost(state: State, verb: str, place: Place) -> int:
    """The available armies that an expansion needs."""
    return repeat_fee(state, place) + (siege_cost(state, place) if verb == "destroy" else 1)


def _reach(state: State) -> dict[str, list[Place]]:
    """Where each kind of expansion can be tried."""
    borders, held = frontier(state), state.regions_of(state.mover)
    return {"into": borders, "attack": borders, "destroy": held, "reinforce": held}


def _why_not_within_reach(state: State, verb: str, place: Place) -> str | None:
    if verb == "into" and place in state.garrisons:
        return f"A rival holds {place.title()}, so it must be attacked."
    if verb == "attack" and place not in state.garrisons:
        return f"Nobody holds {place.title()}, so there is no army to attack."
    if verb == "destroy" and (place not in state.cities or state.has_city(state.mover, place)):
        return f"No rival has a city at {place.title()}."
    if verb == "reinforce" and state.garrisons[place].armies >= MOST_IN_A_REGION:
        return f"A region holds at most {MOST_IN_A_REGION} armies."
    if (cost := _cost(state, verb, place)) > state.player.armies:
        fee = ", counting the fee for expanding again" if repeat_fee(state, place) else ""
        return f"That needs {armies(cost)}{fee}, and you have {state.player.armies} available."
    return None


def _why_not(state: State, words: list[str]) -> str | None:
    if words == ["done"]:
        return why_not_done(state)
    verb, place = words[0], Place(words[1])
    if place in _reach(state)[verb]:
        return _why_not_within_reach(state, verb, place)
    if verb in ("destroy", "reinforce"):
        return f"You have no army in {place.title()}."
    if place in state.regions_of(state.mover):
        return f"You already hold {place.title()}."
    return f"No border or arrow leads from your empire into {place.title()}."


def _expansions(state: State) -> Iterator[tuple[str, Place]]:
    for verb, places in _reach(state).items():
        for place in places:
            if not _why_not_within_reach(state, verb, place):
                yield verb, place


def options(state: State) -> list[Choice]:
    """Every expansion that the active player can pay for, beginning with a paused attack."""
    expansions = sorted(_expansions(state), key=lambda each: each[1] != state.action.front)
    return [pick(verb, place, _label(state, verb, place)) for verb, place in expansions]


def _label(state: State, verb: str, place: Place) -> str:
    if place == state.action.front:
        return "Press on in {}: no fee"
    if verb == "attack":
        defenders = counted(state.garrisons[place].armies, "defender")
        return f"Attack {{}}: {defenders}, need {needed(state, place)}+"
    return f"{verb.title()} {{}}: {armies(_cost(state, verb, place))}"


def why_not_expand(state: State) -> str | None:
    if not state.player.empire:
        return "You have started no empire in this era."
    if not state.player.armies:
        return "Expanding needs available armies, and you have none."
    # An empire that has been driven off the map can always come back.
    if state.regions_of(state.mover) and not any(_expansions(state)):
        return "Your empire has nowhere to use the armies that it has left."
    return None


def begin(state: State) -> None:
    state.action.expanding = True
    state.action.stage = Stage.EXPAND if state.regions_of(state.mover) else Stage.HOME


def _question(state: State) -> str:
    ask = "Expand again, for a fee of 1 army?" if state.action.begun else "How will you expand?"
    return f"You have {armies(state.player.armies)} available. {ask}"


def _choices(state: State) -> list[Choice]:
    done = [] if why_not_done(state) else [Choice("done", "Done expanding", closing=True)]
    return done + options(state)


def _expand(state: State, words: list[str]) -> None:
    if words == ["done"]:
        state.end_action()
        return
    verb, place = words[0], Place(words[1])
    action, seat, name = state.action, state.mover, place.title()
    if fee := repeat_fee(state, place):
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
        for limit in _stakes(state)
    ]
    if not _why_not_risk(state, ["roll"]):
        choices.append(Choice("roll", "Roll once: decide afterwards"))
    return choices


def _stakes(state: State) -> range:
    return range(1, state.player.armies + 1)


def _why_not_risk(state: State, words: list[str]) -> str | None:
    if words == ["roll"]:
        if state.garrisons[state.picked].armies == 1:
            return "Against one defender, a single roll is the same as risking 1 army."
    elif int(words[1]) not in _stakes(state):
        return f"You can risk from 1 army up to the {state.player.armies} that you have available."
    return None


def _attack(state: State, words: list[str]) -> None:
    once = words == ["roll"]
    if fight(state, state.picked, 1 if once else int(words[1]), once=once):
        _occupy(state, state.picked)
    else:
        state.action.front = state.picked
    state.action.stage = Stage.EXPAND


PROMPTS = {
    Stage.EXPAND: Prompt(
        ("into", "attack", "destroy", "reinforce", "done"), _question, _choices, _why_not, _expand
    ),
    Stage.RISK: Prompt(("risk", "roll"), _risk_question, _limits, _why_not_risk, _attack),
}
