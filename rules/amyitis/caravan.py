"""Moving the caravan, and trading where it stops."""

from collections.abc import Sequence

from rules.amyitis.components import Card, City, Good
from rules.amyitis.court import can_take
from rules.amyitis.garden import plantable
from rules.amyitis.pieces import Step
from rules.amyitis.rounds import end_action
from rules.amyitis.state import Source, State
from rules.contract import Choice, Seat, who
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


def wares(state: State, city: City) -> list[str]:
    """What the active seat could get from a city and put to use."""
    if city.cards:
        return [card.title() for card in city.cards if can_take(state, card)]
    return ["a plant"] if plantable(state, state.caravan.plants[city.name][0].quality) else []


def stop_choices(state: State) -> list[Choice]:
    """The cities within reach whose trade can be completed, nearest first."""
    player, cities = state.player, state.box.ring.cities
    choices = []
    for step in range(1, len(cities)):
        place = (state.caravan.at + step) % len(cities)
        camels, city = fare(state, state.mover, place), cities[place]
        if camels > player.camels or not player.goods:
            break
        journey = f"{city.name.title()}, {counted(camels, 'camel')}"
        if not city.wants:
            label = f"{journey}: sell, +{state.box.babylon.points_a_good} a good"
        elif (paid := payment(player.goods, price(state, city))) and (got := wares(state, city)):
            label = f"{journey}, {' + '.join(paid)}: {'/'.join(got)}"
        else:
            continue
        choices.append(Choice(f"caravan {city.name}", label))
    return choices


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


def payment_choices(state: State) -> list[Choice]:
    """The next good owed, or wine in its place, if the rest can still be paid afterwards."""
    wanted, *rest = state.trade.owed
    choices = []
    for good, label in (wanted, f"Pay {wanted}"), (Good.WINE, f"Pay wine in place of {wanted}"):
        if payment(state.player.goods, [good, *rest]) and good in state.player.goods:
            choices.append(Choice(f"pay {good}", label, deliberate=good is Good.WINE))
    return choices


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
    return [*sales, Choice("done", "Sell no more")] if state.trade.given else sales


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
