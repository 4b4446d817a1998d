"""Trading abroad, and making tools."""

from collections.abc import Iterator
from functools import cache

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.names import (
    GOOD_ICONS,
    GOODS,
    PLACES,
    amount,
    heap,
    left_in_bank,
    stall_region,
)
from rules.after_the_flood.pieces import Stage, Trade
from rules.after_the_flood.prompt import (
    END_TURN,
    Prompt,
    cost,
    lacking,
    payment,
    payment_question,
    why_not_done,
)
from rules.after_the_flood.state import State
from rules.contract import Choice, Seat, who
from rules.labels import offer
from rules.text import Text, either, sentences, tr

_MAKE_TOOL = offer(
    "make tool",
    tr("Make a tool"),
    cost(amount(Good.METAL)),
    icon=GOOD_ICONS[Good.TOOL],
    targets=(Place.TOOLMAKERS.value, stall_region(Place.TOOLMAKERS, Good.TOOL)),
)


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


def why_not_buy(state: State, place: Place, good: Good) -> Text | None:
    if good not in state.box.map.places[place].sells:
        if sellers := [PLACES[each] for each in state.box.sellers(good)]:
            return tr(
                "You can buy {good} only in {places}.", good=GOODS[good], places=either(sellers)
            )
        return tr("You cannot buy {good} in any region.", good=GOODS[good])
    if not traders(state, state.mover, place):
        if place in state.garrisons:
            return tr(
                "You cannot trade in {place}, because a rival's army is there.", place=PLACES[place]
            )
        return tr("You have no worker or army in {place}.", place=PLACES[place])
    if not state.in_bank(good):
        return left_in_bank(good, 0)
    if needs_sippar(state, place, good) and not has_extra_trade(state):
        return tr(
            "In one action, each worker or army trades once, "
            "and each region sells one of each good."
        )
    if not prices(state, good):
        return sentences(_price_rule(state, good), tr("You cannot pay that."))
    return None


def _price_rule(state: State, good: Good) -> Text:
    price = either([amount(each) for each in state.box.market.goods[good].price])
    return tr("The price of {goods} is {price}.", goods=amount(good), price=price)


def offers(state: State) -> Iterator[tuple[Place, Good]]:
    seat = state.mover
    for place, site in state.box.map.places.items():
        if site.sells and traders(state, seat, place):
            yield from ((place, good) for good in site.sells if not why_not_buy(state, place, good))


def why_not_make(state: State) -> Text | None:
    if not state.player.fresh_toolmakers:
        return tr("To make a tool, you need a toolmaker who has not worked in this era.")
    if not state.player.stock[Good.METAL]:
        return tr("To make a tool, you need 1 metal.")
    return None if state.in_bank(Good.TOOL) else left_in_bank(Good.TOOL, 0)


def can_make_tool(state: State) -> bool:
    return not why_not_make(state)


def why_not_trade(state: State) -> Text | None:
    if not can_make_tool(state) and not any(offers(state)):
        return tr("None of your workers or armies can buy or make a good now.")
    return None


def _question(state: State) -> Text:
    return tr("Will you trade again?") if state.action.begun else tr("What will you buy?")


def _choices(state: State) -> list[Choice]:
    choices = [] if why_not_done(state) else [END_TURN]
    if can_make_tool(state):
        choices.append(_MAKE_TOOL)
    for place, good in offers(state):
        choices.append(
            purchase(place, good, tuple(prices(state, good)), needs_sippar(state, place, good))
        )
    return choices


@cache
def purchase(place: Place, good: Good, price: tuple[Good, ...], extra: bool) -> Choice:
    """A lone price is paid without a further question, so it must be seen here."""
    facts = [cost(either(map(amount, price)))]
    if extra:
        facts.append(tr("uses Sippar"))
    return offer(
        f"buy {place} {good}",
        tr("Buy {good} in {place}", good=GOODS[good], place=PLACES[place]),
        *facts,
        spot=place.value,
        icon=GOOD_ICONS[good],
        targets=(place.value, stall_region(place, good)),
    )


def _why_not(state: State, words: list[str]) -> Text | None:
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


def _price_question(state: State) -> Text:
    return payment_question(amount(wanted(state)), state.picked)


def _price_choices(state: State) -> list[Choice]:
    return [payment(price, state.box.value(price)) for price in prices(state, wanted(state))]


def _why_not_pay(state: State, words: list[str]) -> Text | None:
    good, price = wanted(state), Good(words[1])
    if price in state.box.market.goods[good].price:
        return lacking(state, price)
    return _price_rule(state, good)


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
        player = who(state.mover)
        if place == Place.TOOLMAKERS:
            state.tell(
                tr("{player} makes {goods} from {price}.", player=player, goods=got, price=given)
            )
        else:
            state.tell(
                tr(
                    "{player} trades {price} for {goods} in {place}.",
                    player=player,
                    price=given,
                    goods=got,
                    place=PLACES[place],
                )
            )


PROMPTS = {
    Stage.TRADE: Prompt(("buy", "make", "done"), _question, _choices, _why_not, _perform),
    Stage.PRICE: Prompt(("with",), _price_question, _price_choices, _why_not_pay, _pay),
}
