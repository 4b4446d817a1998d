"""Choosing an action, and the one door to every question of the game."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from rules.after_the_flood import cities, empires, eras, expansion, names, trade, workers
from rules.after_the_flood.components import Good
from rules.after_the_flood.names import ARMY, WORKER
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.prompt import Prompt, give, lacking, only_has, pay
from rules.after_the_flood.state import State
from rules.contract import Choice, who
from rules.labels import offer
from rules.text import Text, sentences, tr, trc

VERBS = {
    "build": "build at ur",
    "at": "at ur",
    "from": "from umma",
    "place": "place send 3 to egypt with oil, done",
    "send": "send 3",
    "to": "to egypt",
    "with": "with grain",
    "move": "move elam",
    "trade": "trade buy mittani wood with grain, done",
    "buy": "buy egypt gold",
    "make": "make tool",
    "start": "start akkad",
    "hire": "hire metal",
    "equip": "equip gold",
    "station": "station 1",
    "expand": "expand into umma, done",
    "into": "into umma",
    "attack": "attack nippur",
    "risk": "risk 3",
    "roll": "roll",
    "reinforce": "reinforce ur",
    "destroy": "destroy uruk",
    "pay": "pay worker",
    "pass": "pass bid nothing",
    "bid": "bid grain",
    "improve": "improve ur",
    "add": "add gold",
    "score": "score",
    "done": "done",
}

OPENERS = {
    **dict.fromkeys(("send", "move"), "place"),
    **dict.fromkeys(("buy", "make"), "trade"),
    **dict.fromkeys(("into", "attack", "destroy", "reinforce"), "expand"),
}

PASS = Choice("pass", tr("Pass for this era"))
PLACE = Choice("place", tr("Send workers"), icon=names.WORKER_ICON)
TRADE = Choice("trade", trc("verb", "Trade"))
BUILD = Choice("build", tr("Build a city"), icon=names.CITY_ICON)
REBUILD = Choice("build", tr("Move a city"), icon=names.CITY_ICON)
EXPAND = Choice("expand", tr("Expand your empire"), icon=names.ARMY_ICON)

_FEE = tr("Someone has passed, so each action now has a fee: 1 good, worker or army.")


def question(state: State) -> Text:
    return PROMPTS[state.action.stage].question(state)


def legal(state: State) -> list[Choice]:
    return PROMPTS[state.action.stage].legal(state)


def why_not(state: State, words: list[str]) -> Text | None:
    prompt = PROMPTS[state.action.stage]
    return prompt.why_not(state, words) if words[0] in prompt.verbs else _ill_timed(state, words[0])


def perform(state: State, words: list[str]) -> None:
    PROMPTS[state.action.stage].perform(state, words)


def _ill_timed(state: State, verb: str) -> Text:
    """Why a step is no answer to the present question."""
    stage = state.action.stage
    is_action = verb in PROMPTS[Stage.ACTION].verbs
    if stage == Stage.FEE and (is_action or verb in OPENERS):
        return sentences(_FEE, tr("Pay it first."))
    if stage == Stage.ACTION and verb == "pay":
        return tr("You pay a fee only after someone has passed, and only once for each action.")
    if stage in (Stage.IMPROVE, Stage.LUXURIES) and is_action:
        return tr("Everyone has passed, so there are no more actions in this era.")
    if stage in (Stage.FEE, Stage.ACTION):
        if verb in ("improve", "add", "score"):
            return tr("You improve cities at the end of the era, after everyone has passed.")
        closed = _why_not_act(state, [OPENERS[verb]]) if verb in OPENERS else None
        return closed or tr("That step is part of an action. Choose the action first.")
    if is_action:
        return tr("You have already begun an action, and a turn has only one.")
    if verb in ("hire", "equip"):
        return tr("You can hire and equip armies only when you start an empire.")
    return sentences(tr("That step does not answer the question."), question(state))


def _why_not_act(state: State, words: list[str]) -> Text | None:
    match words:
        case ["place"]:
            return workers.why_not_place(state)
        case ["trade"]:
            return trade.why_not_trade(state)
        case ["build"]:
            return cities.why_not_build(state)
        case ["start", name]:
            return empires.why_not_start(state, name)
        case ["expand"]:
            return expansion.why_not_expand(state)
    if any(player.passed for player in state.players):
        return tr("You have paid the fee, so take an action. To pass, undo the fee first.")
    return None


def _actions(state: State) -> Iterator[Choice]:
    if not workers.why_not_place(state):
        yield PLACE
    if not trade.why_not_trade(state):
        yield TRADE
    if not cities.why_not_build(state):
        yield REBUILD if cities.all_built(state) else BUILD
    for empire in empires.open_to(state, state.mover):
        yield empires.founding(state.era, empire, empires.free_armies(state, empire))
    if not expansion.why_not_expand(state):
        yield EXPAND


def _action_choices(state: State) -> list[Choice]:
    return [*_actions(state)] if _why_not_act(state, ["pass"]) else [*_actions(state), PASS]


def _choose(state: State, words: list[str]) -> None:
    action = state.action
    match words:
        case ["pay", item]:
            _discard(state, item)
            state.tell(
                tr("{player} pays a fee of {price}.", player=who(state.mover), price=_one(item))
            )
            action.stage = Stage.ACTION
        case ["place"]:
            action.scribes, action.stage = state.player.fresh_scribes, Stage.WORKERS
        case ["trade"]:
            action.stage = Stage.TRADE
        case ["build"]:
            action.stage = Stage.SITE
        case ["start", name]:
            empires.start(state, name)
        case ["expand"]:
            expansion.begin(state)
        case ["pass"]:
            state.player.passed, action.stage = True, Stage.BID


def _why_not_pay(state: State, item: str) -> Text | None:
    player = state.player
    if item in (WORKER, ARMY):
        if not (player.workers if item == WORKER else player.armies):
            return only_has(names.workers(0) if item == WORKER else names.armies(0))
    elif lack := lacking(state, Good(item)):
        return lack
    if not _can_act_without(state, item):
        return tr("If you pay {price}, you cannot take any action.", price=_one(item))
    return None


def _fees(state: State) -> list[Choice]:
    items = [item for item in (WORKER, *state.player.goods, ARMY) if not _why_not_pay(state, item)]
    return [*map(_fee, items), PASS]


@cache
def _fee(item: str) -> Choice:
    one = _one(item)
    if item in (WORKER, ARMY):
        return offer(f"pay {item}", pay(one), icon=one.icon, targets=(item,))
    return give("pay", Good(item), pay(one))


def _one(item: str) -> Text:
    if item in (WORKER, ARMY):
        return names.workers(1) if item == WORKER else names.armies(1)
    return names.amount(Good(item))


def _can_act_without(state: State, item: str) -> bool:
    players = list(state.players)
    players[state.mover] = replace(state.player, stock=dict(state.player.stock))
    trial = replace(state, players=players, bank=dict(state.bank))
    _discard(trial, item)
    return any(_actions(trial))


def _discard(state: State, item: str) -> None:
    player = state.player
    if item == WORKER:
        player.workers -= 1
        player.reserve += 1
    elif item == ARMY:
        player.armies -= 1
    else:
        state.spend(Good(item))


PROMPTS = {
    Stage.FEE: Prompt(
        ("pay", "pass"),
        lambda state: sentences(_FEE, tr("Will you pay the fee, or pass?")),
        _fees,
        lambda state, words: _why_not_pay(state, words[1]) if words[0] == "pay" else None,
        _choose,
    ),
    Stage.ACTION: Prompt(
        ("place", "trade", "build", "start", "expand", "pass"),
        lambda state: tr("Which action will you take?"),
        _action_choices,
        _why_not_act,
        _choose,
    ),
    **cities.PROMPTS,
    **workers.PROMPTS,
    **trade.PROMPTS,
    **empires.PROMPTS,
    **expansion.PROMPTS,
    **eras.PROMPTS,
}
