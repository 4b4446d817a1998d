"""Choosing an action, and the one door to every question of the game."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.after_the_flood import cities, empires, eras, expansion, trade, workers
from rules.after_the_flood.components import Good
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.prompt import Prompt, armies, holdings
from rules.after_the_flood.state import State
from rules.contract import Choice, who
from rules.wording import counted

WORKER, ARMY = "worker", "army"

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

PASS = Choice("pass", "Pass for the rest of the era")


def question(state: State) -> str:
    return PROMPTS[state.action.stage].question(state)


def legal(state: State) -> list[Choice]:
    return PROMPTS[state.action.stage].legal(state)


def perform(state: State, words: list[str]) -> None:
    PROMPTS[state.action.stage].perform(state, words)


def _actions(state: State) -> Iterator[Choice]:
    if workers.can_place(state):
        yield Choice("place", "Place workers")
    if trade.can_trade(state):
        yield Choice("trade", "Trade")
    if cities.sites(state):
        yield Choice("build", "Move a city" if cities.all_built(state) else "Build a city")
    for empire in empires.open_to(state, state.mover):
        label = f"Start {empire.name.title()}: {armies(empires.free_armies(state, empire))}"
        yield Choice(f"start {empire.name}", label)
    if expansion.can_expand(state):
        yield Choice("expand", "Expand your empire")


def _action_choices(state: State) -> list[Choice]:
    """Passing is free, so it is not offered to someone who has just paid to act."""
    paid = any(player.passed for player in state.players)
    return [*_actions(state)] if paid else [*_actions(state), PASS]


def _available(state: State) -> str:
    player = state.player
    forces = f" and {armies(player.armies)}" if player.armies else ""
    return f"You have {counted(player.workers, 'worker')}{forces} available. {holdings(state)}"


def _choose(state: State, words: list[str]) -> None:
    action = state.action
    match words:
        case ["pay", item]:
            _discard(state, item)
            state.tell(f"{who(state.mover)} pays 1 {item} to act.")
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


def fee_items(state: State) -> list[str]:
    player = state.player
    return [*[WORKER] * bool(player.workers), *player.goods, *[ARMY] * bool(player.armies)]


def _fees(state: State) -> list[Choice]:
    items = [item for item in fee_items(state) if _can_act_without(state, item)]
    return [*(Choice(f"pay {item}", f"Act, paying 1 {item}") for item in items), PASS]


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
        lambda state: f"Someone has passed, so pay 1 item to act, or pass. {_available(state)}",
        _fees,
        _choose,
    ),
    Stage.ACTION: Prompt(
        ("place", "trade", "build", "start", "expand", "pass"),
        lambda state: f"Which action will you take? {_available(state)}",
        _action_choices,
        _choose,
    ),
    **cities.PROMPTS,
    **workers.PROMPTS,
    **trade.PROMPTS,
    **empires.PROMPTS,
    **expansion.PROMPTS,
    **eras.PROMPTS,
}
