"""Leaving a visit: claiming rewards, building, scoring and taking cards."""

from rules.contract import who
from rules.taj_mahal.components import SPECIAL_FOR, Card, City, Good, Palace, Symbol
from rules.taj_mahal.court import rewards_led
from rules.taj_mahal.scoring import built_here, goods_points, links, palace_points
from rules.taj_mahal.state import Source, State, Withdrawal
from rules.taj_mahal.visits import pass_turn
from rules.wording import counted, listed


def rewards_in_words(rewards: list[Symbol]) -> str:
    """`the Vizier and the Monk`, or with a longer list `the Vizier, General and Monk`."""
    names = [reward.title() for reward in rewards]
    return f"the {listed(names)}" if len(names) > 2 else listed(f"the {name}" for name in names)


def free_cities(state: State) -> list[City]:
    """Where a palace may go. A crown palace does not take up its city."""
    taken = {palace.city for palace in state.palaces if not palace.crowned}
    return [city for city in state.province.cities if city not in taken]


def withdraw(state: State) -> None:
    seat, visit = state.mover, state.visit
    display, won = visit.displays[seat], rewards_led(visit, seat)
    tiles = [reward for reward in won if reward in SPECIAL_FOR]
    display.withdrawn = True
    visit.claimed.update(dict.fromkeys(won, seat))
    state.players[seat].tiles += tiles
    visit.withdrawal = Withdrawal(
        palaces=len(tiles), crown=Symbol.MOGUL in won, blind_cards=0 if display.cards else 1
    )
    outcome = f"and wins {rewards_in_words(won)}" if display.cards else "without playing"
    state.tell(f"{who(seat)} withdraws {outcome}.")
    _settle_once_built(state, visit.withdrawal)


def build_palace(state: State, withdrawal: Withdrawal, city: City) -> None:
    seat = state.mover
    withdrawal.palaces -= 1
    state.palaces.append(Palace(city, seat))
    built = f"{who(seat)} builds a palace at {city} ({state.codes[city]})"
    bonus = state.bonuses.pop(city, None)
    if bonus is None:
        state.tell(f"{built}.")
    elif bonus.good:
        state.tell(f"{built} and gains {bonus.good}: +{_gain(state, bonus.good)}.")
    elif bonus.points:
        state.award(seat, bonus.points, Source.BONUS_TILES)
        state.tell(f"{built} and takes its bonus: +{bonus.points}.")
    else:
        withdrawal.blind_cards += 1
        state.tell(f"{built} and earns a card.")
    _settle_once_built(state, withdrawal)


def build_crown_palace(state: State, withdrawal: Withdrawal, city: City) -> None:
    withdrawal.crown = False
    state.palaces.append(Palace(city, state.mover, crowned=True))
    state.tell(f"{who(state.mover)} builds the crown palace at {city} ({state.codes[city]}).")
    _settle_once_built(state, withdrawal)


def take_card(state: State, withdrawal: Withdrawal, card: Card) -> None:
    seat, supply = state.mover, state.visit.supply
    supply.remove(card)
    state.players[seat].hand.append(card)
    withdrawal.taken.append(card)
    if len(withdrawal.taken) == state.box.deal.picks or not supply:
        state.tell(f"{who(seat)} takes {listed(map(str, withdrawal.taken))}.")
        pass_turn(state)


def _settle_once_built(state: State, withdrawal: Withdrawal) -> None:
    """Score, draw and clear the table. The discards come last, so they cannot be drawn again."""
    if withdrawal.building:
        return
    seat, display = state.mover, state.visit.displays[state.mover]
    if state.visit.claimed.get(Symbol.ELEPHANT) == seat:
        goods = state.box.goods(state.visit.number)
        state.tell(f"{who(seat)} gains the province's {listed(goods)}: +{_gain(state, *goods)}.")
    _score_palaces(state)
    if cards := state.draw(withdrawal.blind_cards):
        state.players[seat].hand += cards
        state.tell(
            f"{who(seat)} draws {counted(len(cards), 'card')} from the deck.",
            f"{who(seat)} draws {listed(map(str, cards))} from the deck.",
            (seat,),
        )
    withdrawal.blind_cards = 0
    state.discards += display.cards
    display.cards, display.specials, display.suit = [], [], None
    if not state.visit.supply:
        pass_turn(state)


def _gain(state: State, *goods: Good) -> int:
    player = state.players[state.mover]
    points = goods_points(player.goods, goods)
    player.goods += goods
    state.award(state.mover, points, Source.GOODS)
    return points


def _score_palaces(state: State) -> None:
    seat = state.mover
    if cities := built_here(state, seat):
        linked = links(state, seat)
        points = palace_points(linked, cities)
        state.award(seat, points, Source.PALACES)
        others = sorted({name for city in cities for name in linked[city]})
        chain = f", linked to {listed(others)}" if others else ""
        state.tell(f"{who(seat)} scores for building in {state.province.name}{chain}: +{points}.")
