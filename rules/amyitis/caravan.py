"""Moving the caravan, and trading where it stops."""

from collections.abc import Sequence
from functools import cache

from rules.amyitis.components import Card, City, Good
from rules.amyitis.court import can_take
from rules.amyitis.garden import plantable
from rules.amyitis.pieces import Step
from rules.amyitis.rounds import end_action
from rules.amyitis.state import Source, State
from rules.amyitis.terraces import AREAS
from rules.contract import Choice, Seat, who
from rules.labels import offer
from rules.wording import counted, listed


def steps_to(state: State, place: int) -> int:
    """Clockwise."""
    return (place - state.caravan.at) % len(state.box.ring.cities)


def fare(state: State, seat: Seat, place: int) -> int:
    """The camels that it takes: one a step beyond the Caravaneer's free steps, and at least one."""
    free_steps = state.box.court.caravaneer_steps[state.players[seat].cards[Card.CARAVANEER]]
    return max(1, steps_to(state, place) - free_steps)


def price(state: State, city: City) -> list[Good]:
    """The goods that a city asks for what it sells. Babylon sells nothing."""
    card = state.caravan.plants.get(city.name)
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


def why_not_stop(state: State, place: int) -> str | None:
    """The caravan stops only where the active seat can complete the trade."""
    player, city = state.player, state.box.ring.cities[place]
    if not player.goods:
        return "The caravan must trade where it stops, and you have no goods."
    name = city.name.title()
    if place == state.caravan.at:
        return f"The caravan stands in {name}, and may not end where it began."
    if (camels := fare(state, state.mover, place)) > player.camels:
        return (
            f"{name} is {counted(steps_to(state, place), 'step')} on, clockwise, which "
            f"costs you {counted(camels, 'camel')}, and you have {player.camels}."
        )
    if payment(player.goods, owed := price(state, city)) is None:
        return (
            f"The caravan must trade where it stops. {name} asks for {listed(owed)}, "
            f"and you have {listed(player.goods)}."
        )
    if city.cards and not any(can_take(state, card) for card in city.cards):
        cards = listed((card.title() for card in city.cards), "or")
        return f"{name} has no {cards} of the level that you need next."
    if (card := state.caravan.plants.get(city.name)) and not plantable(state, card[0].quality):
        return f"A plant must be planted at once, and no irrigated square can take {name}'s."
    return None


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
        trade = f"sell for +{state.box.babylon.points_a_good} a good"
        if len(state.garden.cubes) < len(AREAS):
            trade += " and irrigate"
        return _journey(city.name, camels, "sell goods", trade)
    if city.cards:
        ware = "/".join([card.title() for card in city.cards if can_take(state, card)])
    else:
        ware = f"quality {state.caravan.plants[city.name][0].quality} plant"
    paid = " and ".join(payment(state.player.goods, price(state, city)) or ())
    return _journey(city.name, camels, ware, f"pay {paid} for a {ware}")


@cache
def _journey(city: str, camels: int, ware: str, trade: str) -> Choice:
    name, cost = city.title(), counted(camels, "camel")
    return offer(
        f"caravan {city}", name, ware, cost, detail=f"Go to {name} for {cost}, and {trade}"
    )


def place_of(state: State, name: str) -> int:
    return [city.name for city in state.box.ring.cities].index(name)


def travel(state: State, name: str) -> None:
    place = place_of(state, name)
    camels = fare(state, state.mover, place)
    state.player.camels -= camels
    state.caravan.at = place
    state.trade.owed = price(state, state.city)
    state.step = Step.PAYMENT if state.trade.owed else Step.SALE
    state.tell(
        f"{who(state.mover)} leads the caravan to {name.title()} for {counted(camels, 'camel')}."
    )


def why_not_pay(state: State, good: Good) -> str | None:
    """It must be the next good owed, or wine, and leave enough to pay the rest."""
    wanted, *rest = state.trade.owed
    if good not in (wanted, Good.WINE):
        return (
            f"{state.city.name.title()} asks for {wanted} now, and only wine can stand in for it."
        )
    if lack := state.player.lacks(good):
        return lack
    if payment(state.player.goods, [good, *rest]) is None:
        return f"You need your {good} in place of the {listed(rest)}."
    return None


def payment_choices(state: State) -> list[Choice]:
    wanted = state.trade.owed[0]
    labels = {wanted: f"Pay {wanted}", Good.WINE: f"Pay wine: in place of {wanted}"}
    return [
        Choice(f"pay {good}", label, deliberate=good is Good.WINE)
        for good, label in labels.items()
        if not why_not_pay(state, good)
    ]


def pay(state: State, good: Good) -> None:
    trade = state.trade
    state.player.goods.remove(good)
    trade.given.append(good)
    del trade.owed[0]
    if not trade.owed:
        trade.cards = state.city.cards
        state.step = Step.COURT if trade.cards else Step.PLANTING
        state.tell(f"{who(state.mover)} pays {listed(trade.given)}.")


def sale_choices(state: State) -> list[Choice]:
    points = state.box.babylon.points_a_good
    sales = [
        Choice(f"sell {good}", f"Sell {good}: +{points}", deliberate=good is Good.WINE)
        for good in state.player.kinds
    ]
    return sales if why_not_close(state) else [*sales, Choice("done", "Sell no more")]


def why_not_close(state: State) -> str | None:
    return None if state.trade.given else "You can stop only once you have sold a good."


def sell(state: State, good: Good) -> None:
    state.player.goods.remove(good)
    state.trade.given.append(good)
    state.award(state.mover, state.box.babylon.points_a_good, Source.BABYLON)
    if len(state.trade.given) == state.box.babylon.most_goods:
        close_sale(state)


def close_sale(state: State) -> None:
    points = len(state.trade.given) * state.box.babylon.points_a_good
    state.tell(f"{who(state.mover)} sells {listed(state.trade.given)}: +{points}.")
    if state.garden.open_areas():
        state.step = Step.FREE_IRRIGATION
    else:
        end_action(state)
