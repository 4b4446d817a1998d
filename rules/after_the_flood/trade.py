"""Trading abroad, and making tools."""

from collections.abc import Iterator

from rules.after_the_flood.components import Good, Place, heap
from rules.after_the_flood.pieces import Stage, Trade
from rules.after_the_flood.prompt import Prompt, lacking, why_not_done
from rules.after_the_flood.state import State
from rules.contract import Choice, Seat, who
from rules.labels import offer
from rules.wording import listed


def traders(state: State, seat: Seat, place: Place) -> int:
    """Any army stops all workers from trading, and trades itself."""
    if garrison := state.garrisons.get(place):
        return garrison.armies if garrison.owner == seat else 0
    return state.players[seat].placed[place]


def needs_sippar(state: State, place: Place, good: Good) -> bool:
    """Whether this good has been bought here in this action, or every trader here has traded."""
    bought = [t.good for t in state.action.trades if t.place == place and not t.extra]
    return good in bought or len(bought) == traders(state, state.mover, place)


def has_extra_trade(state: State) -> bool:
    used = any(trade.extra for trade in state.action.trades)
    return state.has_city(state.mover, Place.SIPPAR) and not used


def prices(state: State, good: Good) -> list[Good]:
    stock = state.player.stock
    return [price for price in state.box.market.goods[good].price if stock[price]]


def why_not_buy(state: State, place: Place, good: Good) -> str | None:
    places = state.box.map.places
    if good not in places[place].sells:
        if sellers := [name.title() for name, site in places.items() if good in site.sells]:
            return f"You can buy {good} only in {listed(sellers, 'or')}."
        return f"No region sells {good}."
    if not traders(state, state.mover, place):
        if place in state.garrisons:
            return f"A rival's army in {place.title()} stops your workers from trading there."
        return f"You have no worker or army in {place.title()}."
    if not state.in_bank(good):
        return f"The bank has no {good} left."
    if needs_sippar(state, place, good) and not has_extra_trade(state):
        return "In one action each trader trades once, and each region sells one of each good."
    if not prices(state, good):
        return f"1 {good} costs 1 {price_list(state, good)}, and you have none of them."
    return None


def offers(state: State) -> Iterator[tuple[Place, Good]]:
    seat = state.mover
    for place, site in state.box.map.places.items():
        if site.sells and traders(state, seat, place):
            yield from ((place, good) for good in site.sells if not why_not_buy(state, place, good))


def why_not_make(state: State) -> str | None:
    if not state.player.fresh_toolmakers:
        return "Making a tool needs a toolmaker of yours that has not worked in this era."
    if not state.player.stock[Good.METAL]:
        return "A tool is made from 1 metal, and you have none."
    return None if state.in_bank(Good.TOOL) else "The bank has no tools left."


def can_make_tool(state: State) -> bool:
    return not why_not_make(state)


def why_not_trade(state: State) -> str | None:
    if not can_make_tool(state) and not any(offers(state)):
        return "None of your traders or toolmakers can get a good now."
    return None


def _question(state: State) -> str:
    return "Another trade?" if state.action.begun else "What will you buy?"


def _choices(state: State) -> list[Choice]:
    choices = [] if why_not_done(state) else [Choice("done", "Done trading", closing=True)]
    if can_make_tool(state):
        choices.append(Choice("make tool", "Make a tool from 1 metal"))
    for place, good in offers(state):
        name, move = place.title(), f"buy {place} {good}"
        # A lone price is paid without a further question, so it must be seen here.
        facts = [f"for 1 {listed(prices(state, good), 'or')}"]
        if needs_sippar(state, place, good):
            facts.append("Sippar's extra")
        choices.append(offer(move, f"Buy {good} in {name}", *facts, spot=name))
    return choices


def _why_not(state: State, words: list[str]) -> str | None:
    if words[0] == "buy":
        return why_not_buy(state, Place(words[1]), Good(words[2]))
    return why_not_make(state) if words[0] == "make" else why_not_done(state)


def _perform(state: State, words: list[str]) -> None:
    action = state.action
    match words:
        case ["buy", place, good]:
            action.place, action.good, action.stage = Place(place), Good(good), Stage.PRICE
        case ["make", _]:
            state.player.used_toolmakers += 1
            _exchange(state, Trade(Place.TOOLMAKERS, Good.TOOL, Good.METAL))
        case ["done"]:
            _report(state)
            state.end_action()


def wanted(state: State) -> Good:
    assert state.action.good is not None
    return state.action.good


def _price_question(state: State) -> str:
    return f"What will you give for 1 {wanted(state)} in {state.picked.title()}?"


def _price_choices(state: State) -> list[Choice]:
    return [Choice(f"with {price}", f"Give 1 {price}") for price in prices(state, wanted(state))]


def _why_not_pay(state: State, words: list[str]) -> str | None:
    good, price = wanted(state), Good(words[1])
    if price in state.box.market.goods[good].price:
        return lacking(state, price)
    return f"1 {good} costs 1 {price_list(state, good)}."


def _pay(state: State, words: list[str]) -> None:
    place, good = state.picked, wanted(state)
    _exchange(state, Trade(place, good, Good(words[1]), needs_sippar(state, place, good)))


def _exchange(state: State, trade: Trade) -> None:
    state.spend(trade.price)
    state.gain(trade.good)
    action = state.action
    action.trades.append(trade)
    action.place = action.good = None
    action.begun, action.stage = True, Stage.TRADE


def _report(state: State) -> None:
    for place in dict.fromkeys(trade.place for trade in state.action.trades):
        here = [trade for trade in state.action.trades if trade.place == place]
        given, got = heap(t.price for t in here), heap(t.good for t in here)
        if place == Place.TOOLMAKERS:
            state.tell(f"{who(state.mover)} makes {got} from {given}.")
        else:
            state.tell(f"{who(state.mover)} trades {given} for {got} in {place.title()}.")


def price_list(state: State, good: Good) -> str:
    return listed(state.box.market.goods[good].price, "or")


PROMPTS = {
    Stage.TRADE: Prompt(("buy", "make", "done"), _question, _choices, _why_not, _perform),
    Stage.PRICE: Prompt(("with",), _price_question, _price_choices, _why_not_pay, _pay),
}
