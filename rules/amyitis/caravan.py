"""Moving the caravan, and trading where it stops."""

from collections.abc import Sequence
from functools import lru_cache

from rules.amyitis import names, regions
from rules.amyitis.components import Card, City, Good
from rules.amyitis.court import can_take
from rules.amyitis.garden import plantable
from rules.amyitis.pieces import Step
from rules.amyitis.rounds import end_action
from rules.amyitis.state import Source, State
from rules.amyitis.terraces import AREAS
from rules.contract import Choice, Seat, who
from rules.labels import offer
from rules.text import Text, either, listed, sentences, tr


def steps_to(state: State, place: int) -> int:
    """Clockwise."""
    return (place - state.caravan.at) % len(state.box.ring.cities)


def fare(state: State, seat: Seat, place: int) -> int:
    """The camels that it takes: one a step beyond the Caravaneer's free steps, and at least one."""
    free_steps = state.box.court.caravaneer_steps[state.players[seat].cards[Card.CARAVANEER]]
    return max(1, steps_to(state, place) - free_steps)


def price(state: State, city: City) -> list[Good]:
    """The goods that a city asks for what it sells. Babylon sells nothing."""
    card = state.caravan.plants.get(city.key)
    return [good for good in (city.wants, card[0].extra if card else None) if good]


def payment(goods: Sequence[Good], owed: Sequence[Good]) -> list[Good] | None:
    """How these goods would pay with as little wine as may be, or None if they cannot."""
    left, paid = list(goods), []
    for wanted in owed:
        good = wanted if wanted in left else Good.WINE
        if good not in left:
            return None
        left.remove(good)
        paid.append(good)
    return paid


def asks_for(city: City, goods: Sequence[Good]) -> Text:
    return tr("{city} asks for {goods}.", city=names.city(city), goods=names.goods(*goods))


def why_not_stop(state: State, place: int) -> Text | None:
    """The caravan stops only where the active seat can complete the trade."""
    player, city = state.player, state.box.ring.cities[place]
    if not player.goods:
        return tr("You must trade where the caravan stops, and you have no goods.")
    if place == state.caravan.at:
        return tr("The caravan is in {city}, and must go to another city.", city=names.city(city))
    if (camels := fare(state, state.mover, place)) > player.camels:
        return tr(
            "The way to {city} costs {price}, and you have {number}.",
            city=names.city(city),
            price=names.camels(camels),
            number=player.camels,
        )
    if payment(player.goods, owed := price(state, city)) is None:
        return _cannot_pay(city, tuple(owed), tuple(player.goods))
    if city.cards and not any(can_take(state, card) for card in city.cards):
        return tr("{city} has no card left of the level that you need.", city=names.city(city))
    if (card := state.caravan.plants.get(city.key)) and not plantable(state, card[0].quality):
        return tr(
            "No square with water can take the plant from {city}, and you must plant it at once.",
            city=names.city(city),
        )
    return None


@lru_cache(maxsize=1024)
def _cannot_pay(city: City, owed: tuple[Good, ...], held: tuple[Good, ...]) -> Text:
    return tr(
        "{city} asks for {price}, and you have {goods}.",
        city=names.city(city),
        price=names.goods(*owed),
        goods=names.goods(*held),
    )


def stop_choices(state: State) -> list[Choice]:
    """Nearest first."""
    player, at, ring = state.player, state.caravan.at, len(state.box.ring.cities)
    # No journey is longer than this, so the rest of the ring need not be asked about.
    reach = player.camels + state.box.court.caravaneer_steps[player.cards[Card.CARAVANEER]]
    places = [(at + step) % ring for step in range(1, min(reach, ring) + 1) if player.goods]
    return [_stop_choice(state, place) for place in places if not why_not_stop(state, place)]


def _stop_choice(state: State, place: int) -> Choice:
    city, camels = state.box.ring.cities[place], fare(state, state.mover, place)
    if not city.wants:
        irrigates = len(state.garden.cubes) < len(AREAS)
        return _to_sell(city, camels, state.box.babylon.points_a_good, irrigates)
    paid = tuple(payment(state.player.goods, price(state, city)) or ())
    if city.cards:
        return _to_buy(city, camels, paid, tuple([c for c in city.cards if can_take(state, c)]))
    return _to_buy(city, camels, paid, state.caravan.plants[city.key][0].quality)


@lru_cache(maxsize=256)
def _to_sell(city: City, camels: int, points: int, irrigates: bool) -> Choice:
    facts = [names.pay(names.camels(camels)), *market_facts(points, irrigates)]
    return _journey(city, *facts)


@lru_cache(maxsize=1024)
def _to_buy(
    city: City, camels: int, paid: tuple[Good, ...], ware: tuple[Card, ...] | int
) -> Choice:
    cost = listed([names.camels(camels), *names.each_good(paid)])
    return _journey(city, names.pay(cost), names.get(ware_name(ware)))


def _journey(city: City, *facts: Text) -> Choice:
    name, targets = tr("Go to {city}", city=names.city(city)), (regions.city(city),)
    return offer(f"caravan {city.key}", name, *facts, icon=names.CAMEL_ICON, targets=targets)


def market_facts(points: int, irrigates: bool = True) -> list[Text]:
    selling = tr("sell goods for {points} each", points=names.points(points))
    return [selling, tr("irrigate an area")] if irrigates else [selling]


def ware_name(ware: tuple[Card, ...] | int) -> Text:
    """One of some cards, or a plant of some quality."""
    return names.plant(ware) if isinstance(ware, int) else either(names.CARDS[c] for c in ware)


def place_of(state: State, key: str) -> int:
    return [city.key for city in state.box.ring.cities].index(key)


def travel(state: State, key: str) -> None:
    place = place_of(state, key)
    camels = fare(state, state.mover, place)
    state.player.camels -= camels
    state.caravan.at = place
    state.trade.owed = price(state, state.city)
    state.step = Step.PAYMENT if state.trade.owed else Step.SALE
    state.tell(
        tr(
            "{player} moves the caravan to {city} for {price}.",
            player=who(state.mover),
            city=names.city(state.city),
            price=names.camels(camels),
        )
    )


def why_not_pay(state: State, good: Good) -> Text | None:
    """It must be the next good owed, or wine, and leave enough to pay the rest."""
    wanted, *rest = state.trade.owed
    if good not in (wanted, Good.WINE):
        return sentences(asks_for(state.city, [wanted]), tr("Only wine can replace another good."))
    if lack := state.player.lacks(good):
        return lack
    if payment(state.player.goods, [good, *rest]) is None:
        return tr("Keep that good, because you need it to pay {goods}.", goods=names.goods(*rest))
    return None


def payment_choices(state: State) -> list[Choice]:
    wanted = state.trade.owed[0]
    goods = [good for good in dict.fromkeys((wanted, Good.WINE)) if not why_not_pay(state, good)]
    return [_payment_choice(state.mover, good, wanted) for good in goods]


@lru_cache(maxsize=256)
def _payment_choice(seat: Seat, good: Good, wanted: Good) -> Choice:
    return Choice(
        f"pay {good}",
        tr("Pay {good}", good=names.good(good)),
        facts=() if good is wanted else (tr("instead of {good}", good=names.good(wanted)),),
        deliberate=good is Good.WINE,
        icon=names.icon(good),
        targets=(regions.held(seat, good),),
    )


def pay(state: State, good: Good) -> None:
    trade = state.trade
    state.player.goods.remove(good)
    trade.given.append(good)
    del trade.owed[0]
    if not trade.owed:
        trade.cards = state.city.cards
        state.step = Step.COURT if trade.cards else Step.PLANTING
        state.tell(names.pays(state.mover, names.goods(*trade.given)))


def sale_question(state: State) -> Text:
    if state.trade.given:
        return tr("Do you sell another good?")
    most = names.any_goods(state.box.babylon.most_goods)
    return sentences(
        tr("{city} buys up to {goods}.", city=names.city(state.city), goods=most),
        tr("Which good do you sell?"),
    )


def why_not_sell(state: State, good: Good) -> Text | None:
    if state.step is Step.SALE:
        return state.player.lacks(good)
    return tr(
        "You can sell only when you have just moved the caravan to {city}, and only {goods}.",
        city=names.city(state.box.ring.market),
        goods=names.any_goods(state.box.babylon.most_goods),
    )


def sale_choices(state: State) -> list[Choice]:
    sales = [
        Choice(
            f"sell {good}",
            tr("Sell {good}", good=names.good(good)),
            facts=(names.plus(state.box.babylon.points_a_good),),
            deliberate=good is Good.WINE,
            icon=names.icon(good),
            targets=(regions.held(state.mover, good),),
        )
        for good in state.player.kinds
    ]
    return sales if why_not_close(state) else [*sales, Choice("done", tr("Stop selling"))]


def why_not_close(state: State) -> Text | None:
    return None if state.trade.given else tr("You must sell at least one good.")


def sell(state: State, good: Good) -> None:
    state.player.goods.remove(good)
    state.trade.given.append(good)
    state.award(state.mover, state.box.babylon.points_a_good, Source.BABYLON)
    if len(state.trade.given) == state.box.babylon.most_goods:
        close_sale(state)


def close_sale(state: State) -> None:
    points = len(state.trade.given) * state.box.babylon.points_a_good
    state.tell(
        tr(
            "{player} sells {goods} for {points}.",
            player=who(state.mover),
            goods=names.goods(*state.trade.given),
            points=names.points(points),
        )
    )
    if state.garden.open_areas():
        state.step = Step.FREE_IRRIGATION
    else:
        end_action(state)
