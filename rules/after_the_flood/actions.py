"""Choosing an action, and the one door to every question of the game."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.after_the_flood import cities, empires, eras, expansion, trade, workers
from rules.after_the_flood.components import Good
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.prompt import Prompt, armies, lacking
from rules.after_the_flood.state import State
from rules.contract import Choice, who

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

OPENERS = {
    **dict.fromkeys(("send", "move"), "place"),
    **dict.fromkeys(("buy", "make"), "trade"),
    **dict.fromkeys(("into", "attack", "destroy", "reinforce"), "expand"),
}

PASS = Choice("pass", "Pass for the era")
PLACE = Choice("place", "Place workers", detail="Pay a good to send workers, and use your scribes")
TRADE = Choice("trade", "Trade", detail="Buy goods where you have traders, and make tools")


def question(state: State) -> str:
    return PROMPTS[state.action.stage].question(state)


def legal(state: State) -> list[Choice]:
    return PROMPTS[state.action.stage].legal(state)


def why_not(state: State, words: list[str]) -> str | None:
    prompt = PROMPTS[state.action.stage]
    return prompt.why_not(state, words) if words[0] in prompt.verbs else _ill_timed(state, words[0])


def perform(state: State, words: list[str]) -> None:
    PROMPTS[state.action.stage].perform(state, words)


def _ill_timed(state: State, verb: str) -> str:
    """Why a step is no answer to the present question."""
    stage = state.action.stage
    is_action = verb in PROMPTS[Stage.ACTION].verbs
    if stage == Stage.FEE and (is_action or verb in OPENERS):
        return "Someone has passed, so each action costs 1 good, worker or army, paid first."
    if stage == Stage.ACTION and verb == "pay":
        return "A fee is due only after someone has passed, and only once an action."
    if stage in (Stage.IMPROVE, Stage.LUXURIES) and is_action:
        return "Everyone has passed, so this era's actions are over and cities are being improved."
    if stage in (Stage.FEE, Stage.ACTION):
        if verb in ("improve", "add", "score"):
            return "Cities are improved at the end of the era, once everyone has passed."
        closed = verb in OPENERS and _why_not_act(state, [OPENERS[verb]])
        return closed or "That step belongs inside an action, so choose the action first."
    if is_action:
        return "A turn is one action, and you are in the middle of yours."
    if verb in ("hire", "equip"):
        return "Armies are hired and equipped only as their empire starts."
    return f"That step does not answer this question: {question(state)}"


def _why_not_act(state: State, words: list[str]) -> str | None:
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
        return "You have paid to act, so take an action, or undo the fee to pass for free."
    return None


def _actions(state: State) -> Iterator[Choice]:
    if not workers.why_not_place(state):
        yield PLACE
    if not trade.why_not_trade(state):
        yield TRADE
    if not cities.why_not_build(state):
        yield Choice("build", "Move a city" if cities.all_built(state) else "Build a city")
    for empire in empires.open_to(state, state.mover):
        label = f"Start {empire.name.title()}: {armies(empires.free_armies(state, empire))}"
        yield Choice(f"start {empire.name}", label)
    if not expansion.why_not_expand(state):
        yield Choice("expand", "Expand your empire")


def _action_choices(state: State) -> list[Choice]:
    return [*_actions(state)] if _why_not_act(state, ["pass"]) else [*_actions(state), PASS]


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


def _why_not_pay(state: State, item: str) -> str | None:
    player = state.player
    if item in (WORKER, ARMY):
        if not (player.workers if item == WORKER else player.armies):
            return f"You have no available {item}."
    elif lack := lacking(state, Good(item)):
        return lack
    if not _can_act_without(state, item):
        return f"After paying 1 {item} you could take no action."
    return None


def _fees(state: State) -> list[Choice]:
    items = [item for item in (WORKER, *state.player.goods, ARMY) if not _why_not_pay(state, item)]
    return [*(Choice(f"pay {item}", f"Pay 1 {item} to act") for item in items), PASS]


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
        lambda state: "Someone has passed. Will you pay 1 item to act, or pass?",
        _fees,
        lambda state, words: _why_not_pay(state, words[1]) if words[0] == "pay" else None,
        _choose,
    ),
    Stage.ACTION: Prompt(
        ("place", "trade", "build", "start", "expand", "pass"),
        lambda state: "Which action will you take?",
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
