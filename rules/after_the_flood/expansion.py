"""Expanding an empire: advancing, attacking, reinforcing and destroying cities."""

from collections.abc import Iterator
from functools import cache

from rules.after_the_flood.combat import fight, hit_chance, need, needed, odds
from rules.after_the_flood.components import Place
from rules.after_the_flood.empires import MOST_IN_A_REGION
from rules.after_the_flood.names import ARMY_ICON, PLACES, armies, city
from rules.after_the_flood.pieces import Garrison, Stage
from rules.after_the_flood.prompt import END_TURN, Prompt, cost, only_has, pick, why_not_done
from rules.after_the_flood.state import State
from rules.contract import Choice, who
from rules.labels import offer
from rules.text import Text, percent, sentences, tr, trn

REPEAT_FEE = 1
SIEGE = 2
WALLED_SIEGE = 3

_FEE = tr("Each further step in this turn has a fee of {price}.", price=armies(REPEAT_FEE))
_ROLL = offer("roll", tr("Roll once"), tr("then decide"), icon=ARMY_ICON)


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


def _why_not_within_reach(state: State, verb: str, place: Place) -> Text | None:
    name = PLACES[place]
    if verb == "into" and place in state.garrisons:
        return tr("A rival's army is in {place}, so you must attack it.", place=name)
    if verb == "attack" and place not in state.garrisons:
        return tr("There is no army to attack in {place}.", place=name)
    if verb == "destroy" and (place not in state.cities or state.has_city(state.mover, place)):
        return tr("No rival has a city in {place}.", place=name)
    if verb == "reinforce" and state.garrisons[place].armies >= MOST_IN_A_REGION:
        return tr("A region can have at most {armies}.", armies=armies(MOST_IN_A_REGION))
    if (count := _cost(state, verb, place)) > state.player.armies:
        return sentences(
            _FEE if repeat_fee(state, place) else None,
            tr("That step needs {armies}.", armies=armies(count)),
            only_has(armies(state.player.armies)),
        )
    return None


def _why_not(state: State, words: list[str]) -> Text | None:
    if words == ["done"]:
        return why_not_done(state)
    verb, place = words[0], Place(words[1])
    if place in _reach(state)[verb]:
        return _why_not_within_reach(state, verb, place)
    if verb in ("destroy", "reinforce"):
        return tr("You have no army in {place}.", place=PLACES[place])
    if place in state.regions_of(state.mover):
        return tr("You already have an army in {place}.", place=PLACES[place])
    return tr("No border or arrow leads from your empire to {place}.", place=PLACES[place])


def _expansions(state: State) -> Iterator[tuple[str, Place]]:
    for verb, places in _reach(state).items():
        for place in places:
            if not _why_not_within_reach(state, verb, place):
                yield verb, place


def options(state: State) -> list[Choice]:
    """Every expansion that the active player can pay for, beginning with a paused attack."""
    expansions = sorted(_expansions(state), key=lambda each: each[1] != state.action.front)
    return [
        _attack_on(state, place)
        if verb == "attack"
        else _step(verb, place, _cost(state, verb, place))
        for verb, place in expansions
    ]


@cache
def _step(verb: str, place: Place, count: int) -> Choice:
    """One that needs no dice. `count` is the armies that it takes, with any fee."""
    name, used = PLACES[place], tr("use {armies}", armies=armies(count))
    label, fact = {
        "into": (tr("Expand into {place}", place=name), used),
        "reinforce": (tr("Reinforce {place}", place=name), used),
        "destroy": (tr("Destroy {place}", place=name), cost(armies(count))),
    }[verb]
    return pick(verb, place, label, fact, icon=ARMY_ICON)


def _attack_on(state: State, place: Place) -> Choice:
    name = tr("Attack {place}", place=PLACES[place])
    facts = [
        need(needed(state, place)),
        trn("{count} defender", "{count} defenders", state.garrisons[place].armies),
    ]
    if fee := repeat_fee(state, place):
        facts.insert(0, cost(armies(fee)))
    elif place == state.action.front:
        name = tr("Attack {place} again", place=PLACES[place])
        facts.insert(0, tr("no fee"))
    return pick("attack", place, name, *facts, icon=ARMY_ICON)


def why_not_expand(state: State) -> Text | None:
    if not state.player.empire:
        return tr("You have not started an empire in this era.")
    if not state.player.armies:
        return tr("You have no available army to expand with.")
    # An empire that has been driven off the map can always come back.
    if state.regions_of(state.mover) and not any(_expansions(state)):
        return tr("There is no place where you can use your available armies.")
    return None


def begin(state: State) -> None:
    state.action.expanding = True
    state.action.stage = Stage.EXPAND if state.regions_of(state.mover) else Stage.HOME


def _question(state: State) -> Text:
    available = only_has(armies(state.player.armies))
    if state.action.begun:
        return sentences(available, _FEE, tr("Will you expand again?"))
    return sentences(available, tr("How will you expand?"))


def _choices(state: State) -> list[Choice]:
    return options(state) if why_not_done(state) else [END_TURN, *options(state)]


def _expand(state: State, words: list[str]) -> None:
    if words == ["done"]:
        state.end_action()
        return
    verb, place = words[0], Place(words[1])
    action, fee = state.action, repeat_fee(state, place)
    paid = fee + siege_cost(state, place) if verb == "destroy" else fee
    if told := _told(state, verb, place, paid):
        state.tell(told)
    state.player.armies -= paid
    action.begun, action.front, action.battle = True, None, None
    if verb == "attack":
        action.place, action.stage = place, Stage.RISK
    elif verb == "destroy":
        del state.cities[place]
    else:
        _occupy(state, place)


def _told(state: State, verb: str, place: Place, paid: int) -> Text | None:
    """An attack is told when its dice are rolled, so here only its fee is."""
    player, name, price = who(state.mover), PLACES[place], armies(paid)
    match verb, paid:
        case "into", 0:
            return tr("{player} expands into {place}.", player=player, place=name)
        case "into", _:
            return tr(
                "{player} pays {price} and expands into {place}.",
                player=player,
                price=price,
                place=name,
            )
        case "reinforce", 0:
            return tr("{player} reinforces {place}.", player=player, place=name)
        case "reinforce", _:
            return tr(
                "{player} pays {price} and reinforces {place}.",
                player=player,
                price=price,
                place=name,
            )
        case "destroy", _:
            return tr(
                "{player} pays {price} to destroy the city of {rival} in {place}.",
                player=player,
                price=price,
                rival=who(state.cities[place].owner),
                place=city(place),
            )
        case "attack", 0:
            return None
    return tr("{player} pays {price} to attack {place}.", player=player, price=price, place=name)


def _occupy(state: State, place: Place) -> None:
    there = state.garrisons[place].armies if place in state.garrisons else 0
    state.garrisons[place] = Garrison(state.mover, there + 1)
    state.player.armies -= 1


def _risk_question(state: State) -> Text:
    garrison, target = state.garrisons[state.picked], needed(state, state.picked)
    return sentences(
        tr(
            "{player} has {armies} in {place}.",
            player=who(garrison.owner),
            armies=armies(garrison.armies),
            place=PLACES[state.picked],
        ),
        tr(
            "You hit if two dice show {number} or more ({chance}). Each miss costs you 1 army.",
            number=target,
            chance=percent(hit_chance(target)),
        ),
        only_has(armies(state.player.armies)),
        tr("How many armies will you risk?"),
    )


def _limits(state: State) -> list[Choice]:
    choices = [_risk(limit, odds(state, state.picked, limit)) for limit in _stakes(state)]
    return choices if _why_not_risk(state, ["roll"]) else [*choices, _ROLL]


def _risk(limit: int, chance: Text) -> Choice:
    return offer(f"risk {limit}", tr("Risk {armies}", armies=armies(limit)), chance, icon=ARMY_ICON)


def _stakes(state: State) -> range:
    return range(1, state.player.armies + 1)


def _why_not_risk(state: State, words: list[str]) -> Text | None:
    if words == ["roll"]:
        if state.garrisons[state.picked].armies == 1:
            return tr("There is only one defender. To roll once, risk 1 army.")
    elif int(words[1]) not in _stakes(state):
        return tr(
            "You must risk at least 1 army, and at most {armies}.",
            armies=armies(state.player.armies),
        )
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
