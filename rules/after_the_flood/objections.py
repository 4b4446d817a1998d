"""Why a move is refused: the rule that it breaks, and the way out."""

from collections.abc import Callable
from typing import NamedTuple

from rules.after_the_flood import actions, cities, empires, expansion, trade, workers
from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.pieces import Stage
from rules.after_the_flood.prompt import armies
from rules.after_the_flood.state import State
from rules.contract import who
from rules.wording import counted, listed, spelt_out

EXAMPLES = 4


class Typed(NamedTuple):
    """What could be made out in a refused move."""

    verb: str
    words: list[str]
    place: Place | None
    good: Good | None


def objection(state: State, words: list[str]) -> str:
    verb, *rest = words
    places = [Place(name) for word in rest if (name := spelt_out(word, Place))]
    goods = [Good(name) for word in rest if (name := spelt_out(word, Good))]
    typed = Typed(verb, rest, next(iter(places), None), next(reversed(goods), None))
    stage = state.action.stage
    if verb in actions.PROMPTS[stage].verbs:
        reason = _empty(state) if verb == "done" else _REASONS[stage](state, typed)
    else:
        reason = _out_of_step(state, verb)
    moves = [f"`{choice.move}`" for choice in actions.legal(state)]
    lead = "Try, for example," if len(moves) > EXAMPLES else "You can say"
    return f"{reason} {lead} {listed(moves[:EXAMPLES], 'or')}."


def _out_of_step(state: State, verb: str) -> str:
    stage = state.action.stage
    is_action = verb in actions.PROMPTS[Stage.ACTION].verbs
    if stage == Stage.FEE and is_action:
        return "Someone has passed, so each action costs 1 good, worker or army, paid first."
    if stage == Stage.ACTION and verb == "pay":
        return "A fee is due only after someone has passed, and only once an action."
    if stage in (Stage.IMPROVE, Stage.LUXURIES) and is_action:
        return "Everyone has passed, so this era's actions are over and cities are being improved."
    if stage in (Stage.FEE, Stage.ACTION):
        if verb in ("improve", "add", "score"):
            return "Cities are improved at the end of the era, once everyone has passed."
        return f"`{verb}` belongs inside an action, so choose the action first."
    if is_action:
        return "A turn is one action, and you are in the middle of yours."
    if verb in ("hire", "equip"):
        return "Armies are hired and equipped only as their empire starts."
    return f"`{verb}` does not answer this question: {actions.question(state)}"


def _empty(state: State) -> str:
    if any(choice.move == "done" for choice in actions.legal(state)):
        return "`done` takes no other words."
    if state.action.stage == Stage.BID:
        return "You have made no bid to close."
    return "An action must change something before it is done."


def _lacking(typed: Typed) -> str:
    return f"You have no {typed.good}." if typed.good else "Name a good that you hold."


def _fee(state: State, typed: Typed) -> str:
    if typed.verb == "pass":
        return _whole_step(typed)
    item = spelt_out(next(iter(typed.words), None), [actions.WORKER, actions.ARMY, *Good])
    if item in actions.fee_items(state):
        return f"After paying 1 {item} you could take no action."
    return "The fee is one good, available worker or available army that you have."


def _whole_step(typed: Typed) -> str:
    return f"`{typed.verb}` is a step by itself, as in `{actions.VERBS[typed.verb]}`."


def _action(state: State, typed: Typed) -> str:
    if any(choice.move == typed.verb for choice in actions.legal(state)):
        return _whole_step(typed)
    match typed.verb:
        case "place":
            return "Placing needs an available worker and a good to pay with, or an unused scribe."
        case "trade":
            return "None of your traders or toolmakers can get a good with what you hold."
        case "build":
            return "Every region of Sumer has a city or a rival's army."
        case "start":
            return _start(state, typed)
        case "expand" if not state.player.empire:
            return "You have started no empire in this era."
        case "expand":
            return "Expanding needs available armies and somewhere to use them."
    return "You have paid to act, so take an action, or undo the fee to pass for free."


def _start(state: State, typed: Typed) -> str:
    if state.player.empire:
        return "Each player starts only one empire in an era."
    rising = {empire.name: empire for empire in state.box.empires(state.era)}
    name = spelt_out(next(iter(typed.words), None), rising)
    if name is None:
        return f"This era's empires are {listed(name.title() for name in rising)}."
    for seat in state.founders:
        if state.players[seat].empire == rising[name]:
            return f"{who(seat)} has already started {name.title()}."
    if empires.has_claim(state, state.mover, rising[name]):
        return "`start` takes only the empire's name."
    return f"To start {name.title()} you need a worker there, and no rival may have more."


def _site(state: State, typed: Typed) -> str:
    if typed.place is None or typed.place not in state.box.sumer:
        return "Cities are built only in the nine regions of Sumer."
    if typed.place in state.cities:
        return f"{typed.place.title()} already has a city."
    if typed.place in cities.sites(state):
        return "Name one region."
    return f"A rival's army in {typed.place.title()} stops you from building there."


def _workers(state: State, typed: Typed) -> str:
    if typed.verb == "move":
        if not state.action.scribes:
            return "You have no scribe ready: each works once an era, and not as it is placed."
        return "A scribe moves a worker that you have on the board or in `stock`."
    if state.action.crew:
        return "An action pays for workers in one place only."
    return (
        "You can send as many workers as the value of one of your goods, and you have "
        f"{counted(state.player.workers, 'worker')} available."
    )


def _workplace(state: State, typed: Typed) -> str:
    if state.action.stage == Stage.ERRAND and typed.place and typed.place == state.action.place:
        return "A scribe must move the worker somewhere else, unless it is a used toolmaker."
    if typed.place == Place.SCRIBES:
        return f"You may have at most {workers.MOST_SCRIBES} scribes, counting used ones."
    return "Workers go to one of the four boxes or to a region outside Sumer."


def _wage(state: State, typed: Typed) -> str:
    if typed.good and state.player.stock[typed.good]:
        most = counted(state.box.value(typed.good), "worker")
        return f"1 {typed.good} pays for at most {most}."
    return _lacking(typed)


def _trade(state: State, typed: Typed) -> str:
    if typed.verb == "make":
        if not state.in_bank(Good.TOOL):
            return "The bank has no tools left."
        return "Making a tool needs 1 metal and a toolmaker that has not worked in this era."
    good = typed.good
    if good is None:
        return "Name the region and the good that you buy there."
    sellers = [place for place, site in state.box.map.places.items() if good in site.sells]
    if not sellers:
        return f"No region sells {good}."
    if not state.in_bank(good):
        return f"The bank has no {good} left."
    if not trade.prices(state, good):
        return f"1 {good} costs 1 {trade.price_list(state, good)}, and you have none of them."
    if typed.place is None or typed.place not in sellers:
        return f"You need a trader where {good} is sold: {listed(map(str.title, sellers), 'or')}."
    return _seller(state, typed.place)


def _seller(state: State, place: Place) -> str:
    if state.rival_garrison(state.mover, place):
        return f"A rival's army in {place.title()} stops your workers from trading there."
    if not trade.traders(state, state.mover, place):
        return f"You have no worker or army in {place.title()}."
    return "In one action each trader trades once, and each region sells one of each of its goods."


def _price(state: State, typed: Typed) -> str:
    good = trade.wanted(state)
    if typed.good in state.box.market.goods[good].price:
        return _lacking(typed)
    return f"1 {good} costs 1 {trade.price_list(state, good)}."


def _muster(state: State, typed: Typed) -> str:
    if typed.verb == "hire" and typed.good and state.player.stock[typed.good]:
        if state.box.market.goods[typed.good].armies:
            return f"An empire has at most {armies(state.box.pieces.armies)}."
        return "Only grain, metal and tools hire armies."
    return _lacking(typed)


def _home(state: State, typed: Typed) -> str:
    home = empires.own_empire(state).home
    return f"Your empire enters the map {f'at {home.title()}' if home else 'in Sumer'}."


def _expansion(state: State, typed: Typed) -> str:
    if (place := typed.place) is None:
        return "Name a region."
    name, held = place.title(), place in state.regions_of(state.mover)
    cost = 1
    if typed.verb in ("into", "attack"):
        if held:
            return f"You already hold {name}."
        if place not in expansion.frontier(state):
            return f"No border or arrow leads from your empire into {name}."
        if (place in state.garrisons) != (typed.verb == "attack"):
            return "You `attack` a region that a rival holds, and go `into` an empty one."
    elif not held:
        return f"You have no army in {name}."
    elif typed.verb == "destroy":
        if place not in state.cities or state.has_city(state.mover, place):
            return f"No rival has a city at {name}."
        cost = expansion.siege_cost(state, place)
    elif state.garrisons[place].armies == empires.MOST_IN_A_REGION:
        return f"A region holds at most {armies(empires.MOST_IN_A_REGION)}."
    fee = expansion.repeat_fee(state)
    return (
        f"That needs {armies(cost + fee)}{', counting the fee for expanding again' * fee}, "
        f"and you have {state.player.armies} available."
    )


def _risk(state: State, typed: Typed) -> str:
    if typed.verb == "roll":
        return "`roll` makes a single roll against two defenders. Against one, that is `risk 1`."
    return f"You can risk from 1 army up to the {state.player.armies} that you have available."


def _luxury(state: State, typed: Typed) -> str:
    if typed.good in state.action.spent:
        return "A city takes at most one of each luxury."
    if typed.good in state.box.luxuries:
        return _lacking(typed)
    return f"The luxuries that a city can take are {listed(state.box.luxuries)}."


_REASONS: dict[Stage, Callable[[State, Typed], str]] = {
    Stage.FEE: _fee,
    Stage.ACTION: _action,
    Stage.SITE: _site,
    Stage.OLD_CITY: lambda state, typed: "You can move only a city of your own.",
    Stage.WORKERS: _workers,
    Stage.WORKPLACE: _workplace,
    Stage.WAGE: _wage,
    Stage.ERRAND: _workplace,
    Stage.TRADE: _trade,
    Stage.PRICE: _price,
    Stage.MUSTER: _muster,
    Stage.HOME: _home,
    Stage.STATION: lambda state, typed: "An empire enters with 1 or 2 of its available armies.",
    Stage.EXPAND: _expansion,
    Stage.RISK: _risk,
    Stage.BID: lambda state, typed: _lacking(typed),
    Stage.IMPROVE: lambda state, typed: "You can improve only your own cities, and each just once.",
    Stage.LUXURIES: _luxury,
}
