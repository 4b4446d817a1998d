"""Trading abroad, and making tools."""

from collections.abc import Iterator

from rules.after_the_flood.components import Good, Place, heap
from rules.after_the_flood.pieces import Stage, Trade
from rules.after_the_flood.prompt import Prompt, holdings
from rules.after_the_flood.state import State
from rules.contract import Choice, Seat, who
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


def offers(state: State) -> Iterator[tuple[Place, Good]]:
    seat, extra = state.mover, has_extra_trade(state)
    for place, site in state.box.map.places.items():
        if site.sells and traders(state, seat, place):
            for good in site.sells:
                on_sale = state.in_bank(good) and (extra or not needs_sippar(state, place, good))
                if on_sale and prices(state, good):
                    yield place, good


def can_make_tool(state: State) -> bool:
    player = state.player
    return bool(player.fresh_toolmakers and player.stock[Good.METAL]) and state.in_bank(Good.TOOL)


def can_trade(state: State) -> bool:
    return can_make_tool(state) or any(offers(state))


def _question(state: State) -> str:
    return f"{'Another trade?' if state.action.begun else 'What will you buy?'} {holdings(state)}"


def _choices(state: State) -> list[Choice]:
    choices = [Choice("done", "Done trading")] if state.action.begun else []
    if can_make_tool(state):
        choices.append(Choice("make tool", "Make a tool from 1 metal"))
    for place, good in offers(state):
        name, (price, *others) = place.title(), prices(state, good)
        # A lone price is paid without a further question, so it must be seen here.
        cost = "" if others else f" for 1 {price}"
        extra = " (Sippar's extra)" * needs_sippar(state, place, good)
        choices.append(Choice(f"buy {place} {good}", f"Buy {good} in {name}{cost}{extra}", name))
    return choices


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
    return f"What will you give for 1 {wanted(state)} in {state.picked.title()}? {holdings(state)}"


def _price_choices(state: State) -> list[Choice]:
    return [Choice(f"with {price}", f"Give 1 {price}") for price in prices(state, wanted(state))]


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
    Stage.TRADE: Prompt(("buy", "make", "done"), _question, _choices, _perform),
    Stage.PRICE: Prompt(("with",), _price_question, _price_choices, _pay),
}
